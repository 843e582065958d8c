/** The buttons that add to a row, and that change, move and remove its chosen item. */

import { t } from "../../i18n/i18n.js";
import { picture } from "../../ui/art.js";
import { button, roundButton } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { enable, pictureChoice } from "./inputs.js";
import { itemControl } from "./item-controls.js";
import { RowList } from "./row-list.js";

/** @import { Row } from "./row.js" */

/**
 * @template Item
 * @param {Row<Item>} row
 */
export function rowTools(row) {
  const { kinds, kindTitle, controls = [], draw, describe, key, typed, captioned } = row.plan;
  const more = controls.map((control) => itemControl(row, control));
  const choices = kinds.map((kind, value) => {
    const label = describe(kind);
    return { value, label, face: draw(kind), caption: captioned && el("small", {}, label) };
  });
  const kind = pictureChoice(kindTitle, "kinds", choices, (value) => row.recast(value));
  const chosen = el("fieldset", { class: "chosen-item" }, heading(row), ...more, kind.node, arranging(row));
  const adder = adding(row);
  row.draft.watch(() => {
    kind.show(row.kind);
    if (!row.items.length && chosen.contains(document.activeElement)) adder.querySelector("button")?.focus();
    chosen.disabled = !row.items.length;
  });
  const keys = [t("editor.keys", { count: kinds.length }), typed ? t("editor.keys.noise") : ""].join(" ");
  return [adder, chosen, el("p", { class: "keys", id: `${key}-keys` }, keys)];
}

/**
 * A row that is not on the board, laid out in a line.
 * @template Item
 * @param {Row<Item>} row
 */
export function strip(row) {
  const list = new RowList(row, "strip");
  row.draft.watch(() => {
    for (const [i, option] of list.options.entries()) option.replaceChildren(row.plan.draw(row.items[i]));
    list.node.hidden = !row.items.length;
  });
  return list.node;
}

/**
 * @template Item
 * @param {Row<Item>} row
 */
function adding(row) {
  const { kinds, draw, describe, key, captioned } = row.plan;
  const buttons = kinds.map((kind) => {
    const label = t("editor.add", { what: describe(kind) });
    const attributes = { type: "button", "aria-label": label, title: label, onclick: () => row.add(kind) };
    return el("button", attributes, draw(kind), picture("icons/plus", "plus"));
  });
  const title = el("legend");
  const node = el(
    "fieldset",
    { class: captioned ? "adding captioned" : "adding" },
    title,
    div("", ...buttons),
  );
  row.draft.watch(() => {
    const state = row.full ? "full" : row.items.length ? "after" : "first";
    title.textContent = t(`editor.${row.noun}.${state}`, { number: row.index + 1, most: row.most });
    for (const each of buttons) enable(each, !row.full);
    node.classList.toggle("at-fault", row.draft.blames(key) && row.draft.fault?.path.length === 1);
  });
  return node;
}

/**
 * @template Item
 * @param {Row<Item>} row
 */
function heading(row) {
  const title = el("h2", { "aria-live": "polite" });
  const previous = roundButton("back", t(`editor.${row.noun}.previous`), () => row.choose(row.index - 1));
  const next = roundButton("next", t(`editor.${row.noun}.next`), () => row.choose(row.index + 1));
  row.draft.watch(() => {
    const total = row.items.length;
    const text = t(`editor.${row.noun}.${total ? "of" : "none"}`, { number: row.index + 1, total });
    if (title.textContent !== text) title.textContent = text;
    enable(previous, row.has(row.index - 1));
    enable(next, row.has(row.index + 1));
  });
  return div("item-heading", previous, title, next);
}

/**
 * @template Item
 * @param {Row<Item>} row
 */
function arranging(row) {
  const earlier = button(null, t("editor.earlier"), () => row.move(row.index - 1));
  const later = button(null, t("editor.later"), () => row.move(row.index + 1));
  const remove = button("close", t("editor.remove"), () => row.remove());
  row.draft.watch(() => {
    enable(earlier, row.has(row.index - 1));
    enable(later, row.has(row.index + 1));
  });
  return div("arranging", earlier, later, remove);
}
