/** Whether a press closes something: a menu, a definition, a list of choices, or typing. Such a press changes no data. */

import { within } from "../../common/dom.js";
import { fieldInUse } from "../../scene/fields.js";

/** @type {Element | null} A select whose list was opened. Only new browsers can say whether it still is. */
let openList = null;
let unsavedTyping = false;
let closing = false;
let lastPressWasOnTop = false;

/** Whether a press of the mouse would now close something. */
export const somethingIsOpen = () =>
  Boolean(openList || unsavedTyping || document.querySelector(":popover-open"));

/** Whether the latest press closed something. */
export const pressCloses = () => closing;

export function watchClosingPresses() {
  let followsClosing = false;
  addEventListener(
    "pointerdown",
    (event) => {
      followsClosing = closing || lastPressWasOnTop;
      lastPressWasOnTop = Boolean(within(event, "[popover], dialog, .notice"));
      // A touch outside a field closes the on-screen keyboard.
      closing = somethingIsOpen() || (event.pointerType === "touch" && Boolean(fieldInUse()));
      const list = within(event, "select");
      openList = list === openList ? null : list;
      // After a touch, the browser would leave the field too late or not at all, and its text would be lost.
      if (within(event, ".area, #bowl-pad")) fieldInUse()?.blur();
    },
    true,
  );
  // The second half of a double click lands on whatever the first half uncovered.
  addEventListener("mousedown", (event) => {
    closing ||= event.detail > 1 && followsClosing;
  });
  addEventListener("input", ({ target }) => {
    unsavedTyping = target === fieldInUse();
  });
  addEventListener("keyup", () => {
    openList = null;
  });
  for (const type of ["change", "focusout"]) {
    addEventListener(type, ({ target }) => {
      unsavedTyping = false;
      if (target === openList) openList = null;
    });
  }
}
