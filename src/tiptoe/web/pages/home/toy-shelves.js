/** Each child's shelf of keepsakes, and the way to it from the home page. There is nothing to collect or to lose. */

import { t } from "../../i18n/i18n.js";
import { unlessRefused } from "../../people/people.js";
import { portraitOf } from "../../shell/portrait.js";
import { charactersOf } from "../../stage/characters.js";
import { drawable, keepsakeToy } from "../../stage/keepsakes.js";
import { Pace } from "../../stage/pace.js";
import { Toys } from "../../stage/toys.js";
import { loadArt, picture } from "../../ui/art.js";
import { roundButton } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";

/** @import { Keeper } from "../../people/records.js" */
/** @import { App } from "../../shell/app.js" */

const MOST_ON_THE_HOME_PAGE = 3;

/**
 * Whoever has a keepsake, the latest to get one first.
 * @param {App} app
 */
export async function keepersOn({ people, family }) {
  const [roster] = await Promise.all([people.roster().catch(unlessRefused), family.ready]);
  const keepers = [...(roster?.people ?? []), ...(roster?.characters ?? [])].filter(
    ({ keepsakes }) => drawable(keepsakes).length,
  );
  if (keepers.length) await loadArt("keepsakes");
  return keepers.sort((a, b) => (b.edits.keepsakes ?? 0) - (a.edits.keepsakes ?? 0));
}

/**
 * A little shelf, with the latest toys on it.
 * @param {Keeper[]} keepers
 * @param {() => unknown} onclick
 */
export function shelfButton(keepers, onclick) {
  const latest = keepers.slice(0, MOST_ON_THE_HOME_PAGE).map(({ keepsakes }) => {
    const [name] = drawable(keepsakes).reverse();
    const toy = picture(`keepsakes/${name}`);
    toy.dataset.keepsake = name;
    return toy;
  });
  return el(
    "button",
    { type: "button", class: "little-shelf", "aria-label": t("shelf"), title: t("shelf"), onclick },
    ...latest,
  );
}

/**
 * @param {App} app
 * @param {Keeper[]} keepers at least one
 * @param {() => void} goBack
 */
export function showToyShelves(app, keepers, goBack) {
  const shelves = el("section", { class: "toy-shelves" });
  const toys = new Toys(shelves, new Pace(app));
  /** @param {Keeper} keeper */
  const labelOf = ({ name, look }) => t("shelf.of", { name: charactersOf([{ name, look }])[0].name });
  /** @param {number} chosen */
  const show = (chosen) => {
    for (const [i, face] of faces.entries()) face.setAttribute("aria-pressed", String(i === chosen));
    shelves.setAttribute("aria-label", labelOf(keepers[chosen]));
    shelves.replaceChildren(
      ...drawable(keepers[chosen].keepsakes)
        .reverse()
        .map((name) => keepsakeToy(toys, name)),
    );
  };
  const faces = keepers.map((keeper, i) => {
    const onclick = () => {
      app.speaker.play("giggle");
      show(i);
    };
    const label = labelOf(keeper);
    return el(
      "button",
      { type: "button", "aria-label": label, title: label, onclick },
      portraitOf(keeper, app.family),
    );
  });
  const back = roundButton("home", t("home"), goBack);
  back.dataset.next = "";
  show(0);
  const top = div(
    "home-top",
    div("forgiving", back),
    el("h1", { class: "unseen" }, t("shelf")),
    div("keepers", ...faces),
  );
  document.body.replaceChildren(el("main", { class: "home toy-room" }, top, shelves));
  app.narrator.say("line.shelf");
}
