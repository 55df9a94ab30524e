/** Puts the server's HTML in place while keeping focus, scroll positions and drawn figures. */

/**
 * @param {Element} target
 * @param {string} markup from our own templates, which escape users' text
 */
export function morph(target, markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  morphChildren(target, template.content);
}

/**
 * @param {Node} target
 * @param {Node} source
 */
function morphChildren(target, source) {
  const wanted = [...source.childNodes];
  wanted.forEach((next, index) => {
    const present = target.childNodes[index];
    if (!present) target.appendChild(next);
    else if (!sameKind(present, next)) present.replaceWith(next);
    else if (present instanceof Element && next instanceof Element) morphElement(present, next);
    else if (present.nodeValue !== next.nodeValue) present.nodeValue = next.nodeValue;
  });
  while (target.childNodes.length > wanted.length) target.lastChild?.remove();
}

/** @param {Node} node */
const isFigure = (node) => node instanceof Element && node.hasAttribute("data-figure");

/**
 * @param {Node} a
 * @param {Node} b
 */
const sameKind = (a, b) => a.nodeName === b.nodeName && isFigure(a) === isFigure(b);

/**
 * @param {Element} present
 * @param {Element} next
 */
function morphElement(present, next) {
  for (const { name, value } of next.attributes) {
    if (present.getAttribute(name) !== value) present.setAttribute(name, value);
  }
  if (isFigure(present)) return;
  for (const name of present.getAttributeNames()) {
    if (!next.hasAttribute(name) && name !== "open") present.removeAttribute(name);
  }
  if (present instanceof HTMLInputElement && next instanceof HTMLInputElement) {
    present.checked = next.checked;
    if (present !== document.activeElement) present.value = next.value;
  }
  const chosen = next instanceof HTMLSelectElement ? next.value : "";
  morphChildren(present, next);
  if (present instanceof HTMLSelectElement) present.value = chosen;
}
