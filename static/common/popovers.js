/** Places menus by their buttons, closes them, and shows a term's definition. */

import { ask, explain } from "./api.js";
import { byId, find, findAll, html, setText, within } from "./dom.js";
import { setUpKeypad } from "./keypad.js";
import { morph } from "./morph.js";
import { announce } from "./notices.js";

const GAP = 6;

/**
 * Under the anchor, or over it where there is more room. CSS anchors are not yet in Firefox ESR.
 * @param {HTMLElement} popover
 * @param {Element} anchor
 */
function place(popover, anchor) {
  const box = anchor.getBoundingClientRect();
  const [above, below] = [box.top - 2 * GAP, innerHeight - box.bottom - 2 * GAP];
  const under = below >= popover.scrollHeight || below >= above;
  const left = Math.min(box.left, document.documentElement.clientWidth - popover.offsetWidth - GAP);
  popover.style.setProperty("--left", `${Math.max(GAP, left)}px`);
  popover.style.setProperty("--top", under ? `${box.bottom + GAP}px` : "auto");
  popover.style.setProperty("--bottom", under ? "auto" : `${innerHeight - box.top + GAP}px`);
  popover.style.setProperty("--room", `${under ? below : above}px`);
}

/**
 * Closes the open popovers, apart from one that holds the element or that the element opens.
 * @param {Element | null} [element]
 */
export function closePopovers(element) {
  const opened = element?.closest("[popovertarget]")?.getAttribute("popovertarget");
  for (const popover of findAll(":popover-open", HTMLElement)) {
    if (!popover.contains(element ?? null) && popover.id !== opened) popover.hidePopover();
  }
}

/**
 * A menu may fill most of a small screen, so there it has a heading with a Close button.
 * @param {HTMLElement} menu
 */
function addHead(menu) {
  const close = html("button", { type: "button" }, "Close");
  close.addEventListener("click", () => menu.hidePopover());
  menu.prepend(html("p", { class: "menu-head ends" }, html("strong", {}, menu.ariaLabel ?? ""), close));
}

export function setUpPopovers() {
  setUpKeypad();
  // Safari on iOS 17 to 18.2 does not close a popover on a tap outside it.
  addEventListener("pointerup", ({ target, pointerType }) => {
    if (pointerType !== "mouse" && target instanceof Element) closePopovers(target);
  });
  for (const button of findAll("[popovertarget]", HTMLButtonElement)) {
    const menu = byId(button.getAttribute("popovertarget") ?? "");
    addHead(menu);
    // The menu has no size until it is open, so it is placed just before its first paint.
    menu.addEventListener("beforetoggle", () => requestAnimationFrame(() => place(menu, button)));
  }

  const definition = byId("definition");
  document.addEventListener("click", (event) => {
    const term = within(event, ".define");
    if (!term) return;
    const { name = "", definition: meaning = "" } = term.dataset;
    definition.replaceChildren(html("strong", {}, name), " ", meaning);
    // Outside the open menu or dialog, the definition would close the menu or be blocked by the dialog.
    definition.hidePopover();
    (term.closest("[popover], dialog") ?? document.body).append(definition);
    definition.showPopover();
    place(definition, term);
    announce(`${name}: ${meaning}`);
  });
  document.addEventListener("focusin", () => definition.hidePopover());
  addEventListener("scroll", () => definition.hidePopover(), true);

  find("[data-opens=help]", HTMLElement).addEventListener("click", () =>
    ask("ui/glossary").then(
      (markup) => morph(byId("glossary"), markup),
      (error) => setText(byId("glossary"), explain(error)),
    ),
  );
  for (const opener of findAll("[data-opens]", HTMLButtonElement)) {
    const dialog = find(`#${opener.dataset.opens}`, HTMLDialogElement);
    opener.addEventListener("click", () => dialog.showModal());
  }
}
