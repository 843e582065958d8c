/** The home page: two big pictures, and this device's unfinished games. */

import { request } from "../common/api.js";
import { picture } from "../common/art.js";
import { charactersOf, faceOf } from "../common/characters.js";
import { div, el } from "../common/dom.js";
import { GAME_NAMES } from "../common/editions.js";
import { holdButton } from "../common/hold-button.js";
import { openMenu } from "../common/menu.js";
import { forgetVisit, myTables, noteVisit } from "../common/my-tables.js";
import { t } from "../common/words.js";
import { openTable } from "../table/arrival.js";
import { showSetUp } from "./set-up.js";

/** @import { Visit } from "../common/my-tables.js" */

const MOST_UNFINISHED = 6;

export function showShelf() {
  const boxes = GAME_NAMES.map((game) =>
    el(
      "button",
      { type: "button", class: "box", onclick: () => showSetUp(game, showShelf) },
      picture(`covers/${game}`),
      el("span", {}, t(`game.${game}`)),
    ),
  );
  const unfinished = myTables()
    .filter(({ over }) => !over)
    .slice(0, MOST_UNFINISHED);
  const heading = el(
    "h1",
    {},
    el("img", { src: new URL("../app/icon.svg", import.meta.url).href, alt: "" }),
    "Tiptoe",
  );
  document.body.replaceChildren(
    el(
      "main",
      { class: "home shelf" },
      div("home-top", heading, holdButton(openMenu)),
      div("boxes", ...boxes),
      unfinished.length > 0 &&
        el(
          "section",
          { class: "unfinished", "aria-label": t("home.unfinished") },
          ...unfinished.map(bookmark),
        ),
    ),
  );
}

/** @param {Visit} visit */
function bookmark({ id, game, players = [] }) {
  const characters = charactersOf(players);
  const label = t("home.carry-on", {
    game: t(`game.${game}`),
    names: characters.map(({ name }) => name).join(", "),
  });
  const node = el(
    "button",
    {
      type: "button",
      class: "bookmark",
      "aria-label": label,
      title: label,
      onclick: () => openTable(id, "pushState"),
    },
    picture(`covers/${game}`, "cover"),
    ...characters.map(faceOf),
    picture("icons/play"),
  );
  // It may have been finished or deleted from another device. Removing it would move the others.
  request("GET", `api/tables/${id}`).then(
    (table) => {
      if (table.state.next || table.next_table) return;
      noteVisit(id, { over: true });
      node.disabled = true;
    },
    (error) => {
      if (!error.gone) return;
      forgetVisit(id);
      node.disabled = true;
    },
  );
  return node;
}
