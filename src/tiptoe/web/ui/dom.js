/** Builds elements. Text always goes in as text, so nothing that a user types can become markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Point & {width: number, height: number}} Box A box, with `x` and `y` at its centre. */

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice("on".length), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value != null) node.setAttribute(name, String(value));
  }
  node.append(...present(children));
  return node;
}

/** @param {Child[]} children */
export function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * `el("button", {class: "round", onclick: go}, "Go")`
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  // A bdi holds what a user typed, which a browser's page translation must leave alone.
  const own = tag === "bdi" ? { translate: "no" } : {};
  return fill(document.createElement(tag), { ...own, ...attributes }, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} classes
 * @param {Child[]} children
 */
export function div(classes, ...children) {
  return el("div", { class: classes }, ...children);
}

/**
 * @template {HTMLElement} E
 * @param {AbortSignal} over
 * @param {HTMLElement} parent
 * @param {E} node
 */
export function showUntil(over, parent, node) {
  if (over.aborted) return node;
  parent.append(node);
  over.addEventListener("abort", () => node.remove());
  return node;
}

/**
 * Sets an element down in its parent. Its width becomes its `em`, so that its insides scale with it.
 * @param {HTMLElement} node
 * @param {Box} box
 */
export function place(node, { x, y, width, height }) {
  Object.assign(node.style, {
    position: "absolute",
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
    fontSize: `${width}px`,
  });
  return node;
}

/**
 * @param {Point} centre
 * @param {number} side
 * @returns {Box}
 */
export function square({ x, y }, side) {
  return { x, y, width: side, height: side };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** @type {(value: number, least: number, most: number) => number} */
export const within = (value, least, most) => Math.min(most, Math.max(least, value));

/** @param {number} count */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/** For tying a label or a list to its control. */
export function uniqueId() {
  return `id-${Math.random().toString(36).slice(2)}`;
}
