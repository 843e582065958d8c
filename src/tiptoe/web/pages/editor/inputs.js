/** The editor's form controls. Each is built once and then shown a value, so the focus never jumps. */

import { t } from "../../i18n/i18n.js";
import { NAME_LENGTH } from "../../rules/limits.js";
import { roundButton } from "../../ui/controls.js";
import { div, el, uniqueId } from "../../ui/dom.js";
import { showChecked, showingChecked } from "../../ui/radios.js";

/** @import { Child } from "../../ui/dom.js" */

/**
 * Dims a button. Disabling it would take the focus away from someone who has just pressed it.
 * @param {HTMLElement} control
 * @param {boolean} enabled
 */
export function enable(control, enabled) {
  control.setAttribute("aria-disabled", String(!enabled));
}

/**
 * Pictures that are radio buttons underneath.
 * @template Value
 * @param {string} title
 * @param {string} classes
 * @param {{value: Value, label: string, face: Child, caption?: Child}[]} choices
 * @param {(value: Value) => unknown} onchange
 */
export function pictureChoice(title, classes, choices, onchange) {
  const name = uniqueId();
  const radios = choices.map(({ value, label }) =>
    el("input", { type: "radio", name, "aria-label": label, title: label, onchange: () => onchange(value) }),
  );
  const tiles = choices.map(({ face, caption }, i) =>
    el("label", { class: caption ? "captioned" : null }, radios[i], face, caption),
  );
  const node = showingChecked(
    el("fieldset", { class: `pictures ${classes}` }, el("legend", {}, title), div("", ...tiles)),
  );
  return {
    node,
    /** @param {unknown} chosen */
    show(chosen) {
      for (const [i, radio] of radios.entries()) radio.checked = choices[i].value === chosen;
      showChecked(node);
    },
  };
}

/**
 * A whole number to type, or to step with two buttons.
 * @param {string} label
 * @param {[number, number]} limits
 * @param {(value: number, typist?: unknown) => unknown} onchange
 * @param {Child} [face]
 */
export function stepper(label, [min, max], onchange, face) {
  let value = min;
  const within = (/** @type {number} */ number) => Math.min(max, Math.max(min, Math.round(number)));
  const input = el("input", { type: "number", inputmode: "numeric", min, max, required: true });
  input.addEventListener("input", () => input.validity.valid && onchange(input.valueAsNumber, input));
  input.addEventListener("change", () => {
    if (input.value) onchange(within(input.valueAsNumber), input);
    input.valueAsNumber = value;
  });
  const fewer = roundButton("minus", t("editor.fewer", { what: label }), () => onchange(within(value - 1)));
  const more = roundButton("plus", t("editor.more", { what: label }), () => onchange(within(value + 1)));
  input.id = uniqueId();
  return {
    node: div("stepper", face, el("label", { for: input.id }, label), fewer, input, more),
    /** @param {number} shown */
    show(shown) {
      // A number that is half typed is left alone.
      if (shown !== value || document.activeElement !== input) input.valueAsNumber = shown;
      value = shown;
      enable(fewer, value > min);
      enable(more, value < max);
    },
  };
}

/**
 * A name, taken as it is typed.
 * @param {(text: string, typist: unknown) => unknown} onchange
 */
export function nameInput(onchange) {
  let typing = false;
  let last = "";
  const node = el("input", { type: "text", maxlength: NAME_LENGTH, dir: "auto", autocomplete: "off" });
  node.addEventListener("input", () => {
    typing = true;
    onchange(node.value, node);
    typing = false;
  });
  return {
    node,
    /** @param {string} text what was made of the typing, which must not disturb it */
    show(text) {
      if (!typing && (text !== last || document.activeElement !== node)) node.value = text;
      last = text;
    },
  };
}

/**
 * A name like this one that is not among those taken.
 * @param {string} name
 * @param {string[]} taken
 */
export function freeName(name, taken) {
  let free = name;
  for (let copy = 2; taken.includes(free); copy++)
    free = `${[...name]
      .slice(0, NAME_LENGTH - ` ${copy}`.length)
      .join("")
      .trim()} ${copy}`;
  return free;
}
