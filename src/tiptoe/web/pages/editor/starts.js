/** What a draft can start from: an empty board, a shipped or kept edition, or a file. */

import { editionsOf, forgetEdition, keepEdition, keptEditions } from "../../backends/editions.js";
import { t } from "../../i18n/i18n.js";
import { picture } from "../../ui/art.js";
import { button, fileButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { div, el } from "../../ui/dom.js";
import { sentence } from "../../ui/language.js";
import { editionIn, refusalOf } from "./faults.js";
import { freeName } from "./inputs.js";

/** @import { Offer } from "../../backends/editions.js" */
/** @import { Start } from "./draft.js" */
/** @import { Workbench } from "./workbench.js" */

/**
 * A copy of a shipped edition gets a name of its own, so that the two can be told apart.
 * @param {Offer} offer
 * @returns {Start}
 */
export function startOf({ edition, shipped }) {
  if (!shipped) return { edition, keptAs: edition.name };
  const taken = keptEditions(edition.game).map(({ label }) => label);
  return { edition: { ...edition, name: freeName(t("editor.my-board"), taken) } };
}

/**
 * @param {Workbench} bench
 * @param {(start: Start) => void} onstart
 */
export async function chooseStart({ backend, draft, panels }, onstart) {
  const offers = await editionsOf(backend, draft.edition.game);
  const { key } = panels.spaces.plan;
  const problem = el("p", { class: "problem", role: "alert" });

  /** @param {Start} start */
  const begin = (start) => {
    if (!dialog.open) return; // It was closed while a file was being read.
    dialog.close();
    onstart(start);
  };
  /** @type {(icon: string, label: string, start: Start) => HTMLButtonElement} */
  const tile = (icon, label, start) => {
    const count = Object(start.edition)[key].length;
    const words = el("span", {}, el("bdi", {}, label), " ", el("small", {}, t("editor.size", { count })));
    const attributes = { type: "button", class: "button start-tile", onclick: () => begin(start) };
    return el("button", attributes, picture(`icons/${icon}`), words);
  };
  /** @param {File} file */
  const open = async (file) => {
    problem.replaceChildren();
    try {
      begin({ edition: await editionIn(backend, file) });
    } catch (error) {
      problem.append(sentence("editor.refused", { file: file.name }), " ", ...refusalOf(error));
      problem.scrollIntoView({ block: "nearest" });
    }
  };

  const [standard, short, ...kept] = offers;
  const dialog = openDialog(
    t("editor.start"),
    el("p", {}, t("editor.start.about")),
    div(
      "tiles",
      tile("plus", t("editor.empty"), { edition: { ...startOf(standard).edition, [key]: [] } }),
      tile("long", standard.label, startOf(standard)),
      tile("quick", short.label, startOf(short)),
      // Phones grey out a kind of file that they do not know, so any file may be chosen.
      backend.can("jobs") && fileButton(t("editor.open"), "", open),
    ),
    problem,
    kept.length > 0 && el("h3", {}, t("editor.kept")),
    ...kept.map((offer) => removable(offer, tile("editor", offer.label, startOf(offer)))),
  );
}

/**
 * A removed board stays in the list until the dialog closes, so that a slip can be put right.
 * @param {Offer} offer
 * @param {HTMLButtonElement} tile
 */
function removable(offer, tile) {
  const toggle = button(null, "", () => {
    tile.disabled = !tile.disabled;
    if (tile.disabled) forgetEdition(offer);
    else keepEdition(offer.edition);
    label();
  });
  const label = () => {
    const action = t(tile.disabled ? "editor.put-back" : "editor.remove");
    toggle.textContent = action;
    toggle.setAttribute("aria-label", `${action}: ${offer.label}`);
  };
  label();
  return div("kept-board", tile, toggle);
}
