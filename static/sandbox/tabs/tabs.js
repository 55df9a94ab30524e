/** The tabs. All are closed at first, and pressing the open one closes it. */

import { byId, find, findAll, setAttributes } from "../../common/dom.js";

/** A phone on its side has no room for the masthead and the toolbar above a tab. */
const lowScreen = matchMedia("(height < 500px)");

/** @param {import("../../scene/store.js").Store} store */
export function setUpTabs(store) {
  const tabs = findAll("[role=tab]", HTMLButtonElement, byId("tabs"));

  /** @param {string | null} tab */
  function open(tab) {
    store.adjust((scene) => ({ ...scene, tab }));
    // On a phone it is the page that scrolls, and each tab opens at its start.
    scrollTo(0, tab && lowScreen.matches ? byId("workspace").offsetTop : 0);
  }

  for (const tab of tabs) {
    tab.addEventListener("click", () => open(store.scene.tab === tab.name ? null : tab.name));
    tab.addEventListener("keydown", (event) => {
      const offered = tabs.filter(({ offsetWidth }) => offsetWidth);
      const previous = offered.indexOf(tab) - 1;
      const next = (previous + 2) % offered.length;
      const target = {
        ArrowLeft: previous,
        ArrowUp: previous,
        ArrowRight: next,
        ArrowDown: next,
        Home: 0,
        End: -1,
      }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      offered.at(target)?.focus();
    });
  }
  byId("see-plane").addEventListener("click", () => {
    const goToPlane = () => document.getElementById("plane")?.scrollIntoView({ block: "nearest" });
    if (store.scene.tab === "inference") return goToPlane();
    find("[data-served=inference]", HTMLElement).addEventListener("shown", goToPlane, { once: true });
    open("inference");
  });
  byId("close-tab").addEventListener("click", () => {
    tabs.find(({ name }) => name === store.scene.tab)?.focus();
    open(null);
  });

  store.watch(["tab"], (scene) => {
    setAttributes(byId("workspace"), { "data-tab": scene.tab ?? false });
    byId("panels").scrollTop = 0;
    for (const tab of tabs) {
      setAttributes(tab, { "aria-selected": String(tab.name === scene.tab) });
      byId(`panel-${tab.name}`).hidden = tab.name !== scene.tab;
    }
  });
}
