/** Lists the numbers and buttons' labels that are cut off, and the controls that overlap. Tests evaluate this file. */

window.layoutFaults = () => {
  const SLACK = 1.5;
  const root = document.querySelector("dialog[open]") ?? document.body;
  const nameOf = (element) => element.id || element.ariaLabel || element.textContent.trim().slice(0, 40);
  const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ancestry(element).every((one) => getComputedStyle(one).clipPath === "none");

  /** The element and its ancestors, up to the first that floats over the page. */
  function layerOf(element) {
    const all = ancestry(element);
    const top = all.findIndex((one) => ["fixed", "sticky"].includes(getComputedStyle(one).position));
    return top < 0 ? all.slice(0, -2) : all.slice(0, top + 1);
  }

  function isCut(box, element) {
    for (const one of layerOf(element)) {
      const { overflowX, overflowY } = getComputedStyle(one);
      const edge = one.getBoundingClientRect();
      const beside = box.left < edge.left - SLACK || box.right > edge.right + SLACK;
      const below = box.bottom > edge.bottom + box.height / 4;
      // The equation and the four numbers must be whole without scrolling.
      if (one.matches("#equation, .readouts dd")) return beside || below;
      if (one.matches("button") && beside) return true;
      if (overflowX === "auto") return false;
      if (overflowX !== "visible" && beside) return true;
      if (overflowY === "auto") return false;
      if (overflowY !== "visible" && below) return true;
    }
    return box.left < -SLACK || box.right > innerWidth + SLACK;
  }

  function cutTexts() {
    const found = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      // A title in the list of recent work is shortened on purpose.
      const matters =
        /\d/.test(data) || (data.trim() && parentElement.closest("button:not([data-act=open])"));
      if (!matters || parentElement.closest(".js-plotly-plot") || !isShown(parentElement)) continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      const holder = parentElement.closest("svg")?.parentElement ?? parentElement;
      if ([...range.getClientRects()].some((box) => isCut(box, holder))) found.push(`cut: ${data.trim()}`);
    }
    return found;
  }

  /** The part of a control that its scrolling ancestors let show. */
  function visibleBox(control) {
    const boxes = layerOf(control)
      .filter((one) => one === control || getComputedStyle(one).overflow !== "visible")
      .map((one) => one.getBoundingClientRect());
    return intersection(boxes);
  }

  function intersection(boxes) {
    const [left, top] = ["left", "top"].map((side) => Math.max(...boxes.map((box) => box[side])));
    const [right, bottom] = ["right", "bottom"].map((side) => Math.min(...boxes.map((box) => box[side])));
    return { left, top, right, bottom };
  }

  function overlaps() {
    // A defined word reaches under its neighbours on purpose, to be a large enough target.
    const selector = ":is(button, a, input, select, summary):not(.define, #focus-targets *)";
    const controls = [...root.querySelectorAll(selector)].filter(isShown).map((control) => ({
      control,
      box: visibleBox(control),
      // Menus, notices and bars lie over the page on purpose. An embed's menus share the toolbar's row.
      layer: control.matches(".menus > *")
        ? layerOf(document.querySelector("#workspace")).at(-1)
        : layerOf(control).at(-1),
    }));
    return controls.flatMap((one, index) =>
      controls.slice(0, index).flatMap((other) => {
        const { left, top, right, bottom } = intersection([one.box, other.box]);
        const overlap = one.layer === other.layer && right - left > SLACK && bottom - top > SLACK;
        return overlap ? [`overlap: ${nameOf(other.control)} and ${nameOf(one.control)}`] : [];
      }),
    );
  }

  const sideways = document.documentElement.scrollWidth > document.documentElement.clientWidth;
  return [...cutTexts(), ...overlaps(), ...(sideways ? ["the page scrolls sideways"] : [])];
};
