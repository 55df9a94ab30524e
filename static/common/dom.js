/** Small helpers for the DOM. They insert users' text as text, never as HTML. */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 * @returns {T[]}
 */
export function findAll(selector, type, root = document) {
  return [...root.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? element : []));
}

/**
 * The event's target, or its nearest ancestor, that matches.
 * @param {Event} event
 * @param {string} selector
 */
export function within(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return found instanceof HTMLElement || found instanceof MathMLElement ? found : null;
}

/** @typedef {Record<string, string | number | boolean>} Attributes false leaves an attribute out */

/**
 * Writes only what differs, since every write costs the browser a style pass.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "boolean") element.toggleAttribute(name, value);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent === text) return;
  // A new text node would need a new style and a new box, so the present one is reused.
  const { firstChild, lastChild } = node;
  if (text && firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else node.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/**
 * A value that the template put in a JSON script element.
 * @param {string} id
 */
export const embedded = (id) => JSON.parse(byId(id).textContent ?? "");

/** @param {string} name a variable of the stylesheet, such as "--fit" */
export const styleValue = (name) => getComputedStyle(document.body).getPropertyValue(name).trim();

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Whether a key press belongs to a field, and so is no shortcut.
 * @param {Event} event
 */
export const isTyping = (event) =>
  Boolean(within(event, "textarea, select, input:not([type=checkbox], [type=radio], [type=file])"));

/** @param {KeyboardEvent} event whose key this gives, with letters in lower case; "" if Ctrl, Cmd or Alt is down */
export function shortcutKey({ key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return "";
  return key.length === 1 ? key.toLowerCase() : key;
}

/**
 * Makes a function that says whether its arguments differ, by identity, from those of its last call.
 * @returns {(...values: unknown[]) => boolean}
 */
export function changeDetector() {
  /** @type {unknown[] | null} */
  let last = null;
  return (...values) => {
    const changed = last?.length !== values.length || values.some((value, i) => value !== last?.[i]);
    last = values;
    return changed;
  };
}

/**
 * Replaces a select's options, unless it has them already.
 * @param {HTMLSelectElement} select
 * @param {[value: string | number, label: string][]} choices
 */
export function setOptions(select, choices) {
  const present = [...select.options].map(({ value, textContent }) => [value, textContent]);
  if (JSON.stringify(present) === JSON.stringify(choices.map((choice) => choice.map(String)))) return;
  select.replaceChildren(...choices.map(([value, label]) => new Option(label, String(value))));
}
