/** The home page: two big pictures, and this device's unfinished games. */

import { forgetVisit, myTables, noteVisit } from "../../backends/my-tables.js";
import { GAME_NAMES } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { openMenu } from "../../shell/menu.js";
import { charactersOf, faceOf } from "../../stage/characters.js";
import { url } from "../../ui/address.js";
import { picture } from "../../ui/art.js";
import { div, el } from "../../ui/dom.js";
import { holdButton } from "../../ui/hold-button.js";
import { setAddress } from "../../ui/storage.js";
import { offlineNote } from "./offline-note.js";
import { showSetUp } from "./set-up.js";

/** @import { Visit } from "../../backends/my-tables.js" */
/** @import { OfflineCopy } from "../../shell/offline.js" */
/** @import { Home } from "./set-up.js" */

const MOST_UNFINISHED = 6;

/** @param {Home & {offline: OfflineCopy}} home */
export function showShelf(home) {
  /** @param {string} game */
  const setUp = (game) => {
    // Set-up has an address of its own, so that the browser's Back comes here.
    setAddress(url(`?game=${game}`), "pushState");
    showSetUp(home, game, () => goHome(home));
  };
  const boxes = GAME_NAMES.map((game) =>
    el(
      "button",
      {
        type: "button",
        class: "box",
        "data-game": game,
        "data-next": game === GAME_NAMES[0],
        onclick: () => setUp(game),
      },
      picture(`covers/${game}`),
      el("span", {}, t(`game.${game}`)),
    ),
  );
  const unfinished = myTables()
    .filter(({ over }) => !over)
    .slice(0, MOST_UNFINISHED);
  const ask = () => home.app.narrator.say("line.home");
  /** @param {Event} event A first visit is silent until a touch, so one that opens nothing brings the question. */
  const askAgain = ({ target }) => target instanceof Element && !target.closest("button, a") && ask();
  const heading = el("h1", {}, el("img", { src: url("static/app/icon.svg"), alt: "" }), "Tiptoe");
  document.body.replaceChildren(
    el(
      "main",
      { class: "home shelf forgiving", onclick: askAgain },
      div(
        "home-top",
        heading,
        holdButton(() => openMenu(home.app)),
      ),
      div(`boxes${unfinished.length ? " with-bookmarks" : ""}`, ...boxes),
      unfinished.length > 0 &&
        el(
          "section",
          { class: "unfinished", "aria-label": t("home.unfinished") },
          ...unfinished.map((visit) => bookmark(home, visit)),
        ),
      offlineNote(home.offline, home.app.database),
    ),
  );
  ask();
}

/** @param {Home & {offline: OfflineCopy}} home */
export function goHome(home) {
  setAddress(url(""));
  showShelf(home);
}

/**
 * @param {Home} home
 * @param {Visit} visit
 */
function bookmark({ app, router }, { id, game, players = [] }) {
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
      onclick: () => router.open(id, "pushState"),
    },
    picture(`covers/${game}`, "cover"),
    ...characters.map(faceOf),
    picture("icons/play"),
  );
  // It may have been finished or deleted from another device. Removing it would move the others.
  app.backend
    .table(id)
    .get()
    .then(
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
