/** The key to whatever is on the stage. */

import { html, setText, svg } from "../common/dom.js";
import { ADORNMENTS, circle, GROUP_SHAPES } from "./shapes.js";

/** @typedef {{role: string, label: string, shape?: string}} Entry */

/** @param {Entry} entry */
function sample({ role, shape }) {
  if (role === "high_leverage") return ADORNMENTS[role](11, -3, 3);
  if (role === "changed") return ADORNMENTS[role](5, 12, 0);
  if (role in ADORNMENTS) return ADORNMENTS[role](11, 7, role === "outlier" ? 1.5 : -3);
  if (role.startsWith("point")) return (GROUP_SHAPES[Number(role.at(-1))] ?? circle)(11, 7, 4.5);
  if (shape === "area" || role === "squares") return "M4 1h14v12h-14z";
  return shape === "dots" ? "M11 7h0" : "M1 7h20";
}

/**
 * @param {HTMLElement} list
 * @param {Entry[]} entries
 */
export function paintLegend(list, entries) {
  const roles = entries.map(({ role }) => role).join();
  if (list.dataset.roles !== roles) {
    list.dataset.roles = roles;
    const key = (/** @type {Entry} */ entry) =>
      svg(
        "svg",
        { viewBox: "0 0 22 14", "aria-hidden": "true" },
        svg("path", { class: entry.role, d: sample(entry) }),
      );
    list.replaceChildren(...entries.map((entry) => html("li", {}, key(entry), html("span"))));
  }
  entries.forEach(({ label }, i) => {
    setText(list.children[i].children[1], label);
  });
}
