/** The buttons and form fields that the pages share. */

import { picture } from "./art.js";
import { el } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * A round picture button. Its label is for screen readers and a hovering mouse.
 * @param {string} icon
 * @param {string} label
 * @param {() => unknown} [onclick]
 */
export function roundButton(icon, label, onclick) {
  const attributes = { type: "button", class: "round", "aria-label": label, title: label, onclick };
  return el("button", attributes, picture(`icons/${icon}`, `icon-${icon}`));
}

/**
 * A grown-up's button, with words. Given an address, it is a link.
 * @param {string | null} icon
 * @param {Child} label
 * @param {string | (() => unknown)} action
 * @returns {HTMLElement}
 */
export function button(icon, label, action) {
  const content = [icon && picture(`icons/${icon}`, `icon-${icon}`), el("span", {}, label)];
  if (typeof action === "string") return el("a", { class: "button", href: action }, ...content);
  return el("button", { type: "button", class: "button", onclick: action }, ...content);
}

/**
 * @param {Child} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return el("label", { class: "field" }, el("span", {}, label), control);
}

/**
 * @template {string} Value
 * @param {[Value, string][]} options each value with its label
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onchange
 */
export function select(options, chosen, onchange) {
  const choices = options.map(([value, label]) => el("option", { value, selected: value === chosen }, label));
  const node = el("select", {}, ...choices);
  node.addEventListener("change", () => onchange(/** @type {Value} */ (node.value)));
  return node;
}

/**
 * @param {Child} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onchange
 */
export function toggle(label, on, onchange) {
  const box = el("input", { type: "checkbox", checked: on });
  box.addEventListener("change", () => onchange(box.checked));
  return el("label", { class: "toggle" }, box, el("span", {}, label));
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} onfile
 */
export function fileButton(label, accept, onfile) {
  const input = el("input", { type: "file", accept, class: "unseen" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = ""; // So that the same file can be chosen again, once it has been mended.
    if (file) onfile(file);
  });
  return el("label", { class: "button" }, picture("icons/open"), el("span", {}, label), input);
}
