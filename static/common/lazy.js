/** Loads a module when it is first needed. */

let failures = 0;

/**
 * A browser remembers that an import failed, so each new try asks for it at a new address.
 * @param {string} address as `import.meta.resolve` gives it
 */
export const loadModule = (address) =>
  import(failures ? `${address}?${failures}` : address).catch((error) => {
    failures++;
    throw error;
  });
