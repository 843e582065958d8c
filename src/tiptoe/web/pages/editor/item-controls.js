/** The controls that a game asks for on a row's chosen item. */

import { div, el, uniqueId } from "../../ui/dom.js";
import { nameInput, pictureChoice, stepper } from "./inputs.js";

/** @import { ItemControl } from "../../games/manifest.js" */
/** @import { Row } from "./row.js" */

/**
 * @template Item
 * @param {Row<Item>} row
 * @param {ItemControl<Item>} control
 */
export function itemControl(row, { name, label, read, write, choices, limits }) {
  const value = () => (row.chosen === undefined ? undefined : read(row.chosen));
  /** @type {(value: unknown, typist?: unknown) => void} */
  const change = (value, typist) => row.change((item) => write(item, value), typist);

  if (choices) {
    const choice = pictureChoice(label, name, choices, change);
    row.draft.watch(() => {
      choice.show(value());
      choice.node.disabled = value() === undefined;
    });
    return choice.node;
  }
  if (limits) {
    const number = stepper(label, limits, change);
    row.draft.watch(() => number.show(value() ?? limits[0]));
    return number.node;
  }
  // Typing works on the item as it was, so that emptying the field on the way loses nothing else of it.
  let before = row.chosen;
  const text = nameInput((typed, typist) => row.change((item) => write(before ?? item, typed), typist));
  text.node.addEventListener("focus", () => {
    before = row.chosen;
  });
  const used = el("datalist", { id: uniqueId() });
  text.node.setAttribute("list", used.id);
  row.draft.watch(() => {
    text.show(value() ?? "");
    const others = new Set(
      row.items
        .filter((item) => item !== row.chosen)
        .map(read)
        .filter(Boolean),
    );
    used.replaceChildren(...[...others].map((value) => el("option", { value })));
  });
  return div("", el("label", { class: name }, el("span", {}, label), text.node), used);
}
