/** The controls that a game asks for on a row's chosen item. */

import { t } from "../../i18n/i18n.js";
import { PHOTO_LENGTH } from "../../rules/limits.js";
import { folded } from "../../rules/typed.js";
import { choosePicture } from "../../shell/picture-dialog.js";
import { div, el, uniqueId } from "../../ui/dom.js";
import { shrinkPhoto } from "../../ui/photo.js";
import { nameInput, pictureChoice, stepper } from "./inputs.js";

/** @import { ItemControl } from "../../games/manifest.js" */
/** @import { Row } from "./row.js" */

/** A busy photo is drawn smaller until it fits in an edition. */
const PHOTO_PIXELS = [224, 176, 128, 80];

/**
 * @template Item
 * @param {Row<Item>} row
 * @param {ItemControl<Item>} control
 */
export function itemControl(row, { name, label, read, write, choices, limits, picture }) {
  const others = () => row.items.filter((item) => item !== row.chosen);
  const value = () => (row.chosen === undefined ? undefined : read(row.chosen));
  /** @type {(value: unknown, typist?: unknown) => void} */
  const change = (value, typist) => row.change((item) => write(item, value, others()), typist);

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
  const text = nameInput((typed, typist) =>
    row.change((item) => write(before ?? item, typed, others()), typist),
  );
  text.node.addEventListener("focus", () => {
    before = row.chosen;
  });
  const used = el("datalist", { id: uniqueId() });
  text.node.setAttribute("list", used.id);
  row.draft.watch(() => {
    text.show(value() ?? "");
    const texts = new Set(others().map(read).filter(Boolean));
    used.replaceChildren(...[...texts].map((value) => el("option", { value })));
  });
  const field = el("label", { class: name }, el("span", {}, label), text.node);
  return div("named", field, used, picture && pictureButton(row, value, picture));
}

/**
 * Shows the picture that a text has, and lets a grown-up choose another.
 * @param {Row<any>} row
 * @param {() => string | undefined} value
 * @param {NonNullable<ItemControl<any>["picture"]>} draw
 */
function pictureButton({ draft }, value, draw) {
  const onclick = () => {
    const text = value() ?? "";
    const use = (/** @type {string} */ picture) =>
      draft.edit((edition) => {
        const others = Object.entries(edition.pictures ?? {}).filter(
          ([each]) => folded(each) !== folded(text),
        );
        edition.pictures = Object.fromEntries([...others, [text, picture]]);
      });
    choosePicture(text, smallPhoto, use, t("editor.noise.photo"));
  };
  const label = t("editor.noise.picture");
  const node = el("button", {
    type: "button",
    class: "text-picture",
    "aria-label": label,
    title: label,
    onclick,
  });
  draft.watch(() => {
    const text = value();
    node.hidden = !text;
    node.replaceChildren(text ? draw(text, draft.edition) : "");
  });
  return node;
}

/** @param {File} file */
async function smallPhoto(file) {
  let photo = "";
  for (const pixels of PHOTO_PIXELS) {
    photo = await shrinkPhoto(file, pixels);
    if (photo.length <= PHOTO_LENGTH) break;
  }
  return photo;
}
