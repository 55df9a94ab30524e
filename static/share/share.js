/** @param {import("../sandbox.js").Sandbox} _sandbox */
export function setUpShare(_sandbox) {}
