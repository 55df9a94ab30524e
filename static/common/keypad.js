/** A phone's number keypad has no minus, and an iPhone's has no Enter. This puts those keys just above it. */

import { byId, within } from "./dom.js";

const touchScreen = matchMedia("(pointer: coarse)");

function numberFieldInUse() {
  const field = document.activeElement;
  return touchScreen.matches && field instanceof HTMLInputElement && field.inputMode === "decimal"
    ? field
    : null;
}

export function setUpKeypad() {
  const keys = byId("keypad");
  const next = byId("keypad-next");

  // The keyboard covers the page without resizing it. Only the visual viewport says where it begins.
  function place() {
    const field = numberFieldInUse()?.getBoundingClientRect();
    if (!field || !visualViewport) return;
    // A frame in another page is not told about the keyboard, so there the keys stand on top of the field.
    const edge = window === top ? visualViewport.offsetTop + visualViewport.height : field.top;
    keys.style.top = `${edge}px`;
    const overlap = field.bottom - (edge - keys.offsetHeight);
    if (window === top && overlap > 0) scrollBy(0, overlap);
  }

  function show() {
    const field = numberFieldInUse();
    // Outside an open dialog or menu, the keys would be blocked by it or would close it.
    const home = field?.closest("dialog, [popover], main");
    if (home && keys.parentElement !== home) home.append(keys);
    keys.hidden = !field;
    next.hidden = field?.enterKeyHint !== "next";
    place();
  }

  document.addEventListener("focusin", show);
  // If something else takes the focus, focusin follows. A late timer would then undo an Enter.
  document.addEventListener("focusout", ({ relatedTarget }) => relatedTarget || setTimeout(show));
  // Where the keyboard has an Enter key, that ends the typing. A press on the field takes it up again.
  document.addEventListener("keyup", ({ key }) => {
    if (key === "Enter" && numberFieldInUse()?.enterKeyHint !== "next") keys.hidden = true;
  });
  document.addEventListener("click", (event) => within(event, "input") && show());
  visualViewport?.addEventListener("resize", place);
  visualViewport?.addEventListener("scroll", place);

  // The field must keep the focus, or the keyboard would close.
  keys.addEventListener("mousedown", (event) => event.preventDefault());
  keys.addEventListener("click", (event) => {
    const { types, act } = within(event, "button")?.dataset ?? {};
    const field = numberFieldInUse();
    // Unlike setting the value, this counts as typing, so the field reports a change when it is left.
    if (types) document.execCommand("insertText", false, types);
    if (act === "next") field?.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    if (act === "done") field?.blur();
  });
}
