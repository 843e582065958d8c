/** Setting up a game with practice words: the game, the players, their lists, and Start. */

import { request } from "../common/api.js";
import { charactersOf } from "../common/characters.js";
import { field, select } from "../common/controls.js";
import { div, el } from "../common/dom.js";
import { editionsOf, GAME_NAMES } from "../common/editions.js";
import { forgetVisit, hostTable } from "../common/my-tables.js";
import { keep, recall } from "../common/storage.js";
import { t } from "../common/words.js";
import { LineUp } from "../home/line-up.js";
import { gamePicker } from "../print/games.js";
import { openTable } from "../table/arrival.js";
import { Errands } from "./errand.js";
import { lastPlan, rememberPlan, WordLists } from "./word-lists.js";

/** @import { Offer } from "../common/editions.js" */
/** @import { Player } from "../common/types.js" */
/** @import { Lists } from "./word-lists.js" */

export async function newGameForm() {
  const { node: gameSheet, chosen } = await gameChoice();
  const lists = new WordLists(lastPlan(), rememberPlan);
  const showLists = () => lists.show(charactersOf(lineUp.players));
  const lineUp = new LineUp(showLists);
  showLists();

  const errands = new Errands();
  const start = errands.button("play", t("words.start"), async () => {
    const practice = await lists.finish();
    if (typeof practice === "string") return errands.complain(practice);
    await openTable(await hostPractice(chosen(), lineUp.players, practice), "pushState");
  });
  start.classList.add("main");

  const players = el(
    "section",
    { class: "sheet word-players" },
    el("h2", {}, t("words.players")),
    ...lineUp.nodes,
    el("p", {}, t("words.remote")),
  );
  const words = el(
    "section",
    { class: "sheet" },
    el("h2", {}, t("words.words")),
    ...lists.nodes,
    div("row word-actions", start, errands.node),
  );
  return [div("word-set-up", gameSheet, players), words];
}

async function gameChoice() {
  const offers = await Promise.all(GAME_NAMES.map(editionsOf));
  const choice = recall("practice.game", { game: GAME_NAMES[0], edition: "short" });
  const editions = () => offers[GAME_NAMES.indexOf(choice.game)];
  const chosen = () => editions().find(({ id }) => id === choice.edition) ?? editions()[0];
  /** @param {Partial<typeof choice>} changes */
  const change = (changes) => keep("practice.game", Object.assign(choice, changes));

  const editionField = div("");
  const showEditions = () => {
    const menu = select(
      editions().map(({ id, label }) => [id, label]),
      chosen().id,
      (edition) => change({ edition }),
    );
    editionField.replaceChildren(field(t("set-up.edition"), menu));
  };
  const games = gamePicker(choice.game, (game) => {
    change({ game });
    showEditions();
  });
  showEditions();
  return { node: div("sheet", games, editionField), chosen };
}

/**
 * @param {Offer} offer
 * @param {Player[]} players
 * @param {Lists} practice
 * @returns {Promise<string>} the new table's id
 */
async function hostPractice({ id: name, edition, shipped }, players, practice) {
  // A child with no name goes by their character's, in the spreadsheet as on the screen.
  const characters = charactersOf(players);
  const named = players.map((player, seat) => ({ ...player, name: characters[seat].name }));
  const { id, token } = await hostTable(edition.game, named, shipped ? name : edition);
  try {
    await request("PUT", `api/tables/${id}/practice`, { token, body: practice });
  } catch (error) {
    // The home page would otherwise offer a game that never began, and has no words.
    forgetVisit(id);
    request("DELETE", `api/tables/${id}`, { token }).catch(() => {});
    throw error;
  }
  return id;
}
