/** The home page: two big pictures, and this device's unfinished games. */

import { myTables } from "../../backends/my-tables.js";
import { GAME_NAMES } from "../../games/registry.js";
import { comma, t } from "../../i18n/i18n.js";
import { coverOf } from "../../shell/cover.js";
import { charactersOf, faceOf } from "../../stage/characters.js";
import { url } from "../../ui/address.js";
import { picture } from "../../ui/art.js";
import { div, el } from "../../ui/dom.js";
import { holdButton } from "../../ui/hold-button.js";

/** @import { Visit } from "../../backends/my-tables.js" */
/** @import { Home } from "./home.js" */

const MOST_UNFINISHED = 6;
const SCAN_MS = 5000;

/** @param {Promise<Home>} coming a touch that is quicker than its code waits for it */
export function showShelf(coming) {
  /** @param {(home: Home) => unknown} act A module that failed to arrive is asked for again only by a new page. */
  const later = (act) => () => coming.then(act, () => location.reload());
  const boxes = GAME_NAMES.map((game) =>
    el(
      "button",
      { type: "button", class: "box", "data-game": game, onclick: later((home) => home.setUp(game)) },
      picture(`covers/${game}`),
      el("span", {}, t(`game.${game}`)),
    ),
  );
  const all = myTables().filter(({ over, elsewhere }) => !over && elsewhere !== location.origin);
  const unfinished = all.slice(0, all.length > MOST_UNFINISHED ? MOST_UNFINISHED - 1 : MOST_UNFINISHED);
  const label = t("home.more", { count: all.length - unfinished.length });
  const more =
    all.length > unfinished.length &&
    el(
      "a",
      { class: "bookmark", href: url("watch"), "aria-label": label, title: label },
      picture("icons/plus"),
    );
  const bookmarks = unfinished.map((visit) =>
    bookmark(
      visit,
      later(({ router }) => router.open(visit.id, "pushState")),
    ),
  );
  const ask = later(({ app }) => app.narrator.say("line.home"));
  /** @param {Event} event A first visit is silent until a touch, so one that opens nothing brings the question. */
  const askAgain = ({ target }) => target instanceof Element && !target.closest("button, a") && ask();
  const heading = el("h1", {}, el("img", { src: url("static/app/icon.svg"), alt: "" }), "Tiptoe");
  // It keeps the note's place, so that nothing moves under a finger.
  const note = div("offline-note");
  document.body.replaceChildren(
    el(
      "main",
      { class: "home shelf forgiving", onclick: askAgain },
      div("home-top", heading, holdButton(later((home) => home.openMenu()))),
      div(`boxes${unfinished.length ? " with-bookmarks" : ""}`, ...boxes),
      unfinished.length > 0 &&
        el("section", { class: "unfinished", "aria-label": t("home.unfinished") }, ...bookmarks, more),
      note,
    ),
  );
  offerInTurn(boxes);
  coming.then((home) => {
    if (note.isConnected) ask();
    note.replaceWith(home.offlineNote());
    home.littleShelf().then((toys) => toys && heading.after(toys));
    // Removing a bookmark would move the others.
    for (const [i, { id }] of unfinished.entries())
      home.isGone(id).then((isGone) => bookmarks[i].toggleAttribute("disabled", isGone));
  }, console.error);
}

/**
 * Space opens the game that is marked. The mark moves on by itself, so that one switch can choose.
 * @param {HTMLElement[]} boxes
 */
function offerInTurn([box, ...others]) {
  box.dataset.next = "";
  setTimeout(() => {
    delete box.dataset.next;
    if (box.isConnected) offerInTurn([...others, box]);
  }, SCAN_MS);
}

/**
 * @param {Visit} visit
 * @param {() => unknown} onclick
 */
function bookmark({ game, look, players = [] }, onclick) {
  const characters = charactersOf(players);
  const label = t("home.carry-on", {
    game: t(`game.${game}`),
    names: characters.map(({ name }) => name).join(comma()),
  });
  return el(
    "button",
    { type: "button", class: "bookmark", "aria-label": label, title: label, onclick },
    coverOf({ game, look }),
    ...characters.map(faceOf),
    picture("icons/play"),
  );
}
