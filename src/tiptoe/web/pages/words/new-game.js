/** Setting up a game with practice words: the game, the players, their lists, and Start. */

import { editionsOf } from "../../backends/editions.js";
import { forgetVisit, hostTable } from "../../backends/my-tables.js";
import { GAME_NAMES } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { gamePicker } from "../../shell/game-picker.js";
import { LineUp } from "../../shell/line-up.js";
import { lookFor } from "../../shell/look.js";
import { charactersOf } from "../../stage/characters.js";
import { TableRouter } from "../../table/router.js";
import { STATIC_SITE } from "../../ui/address.js";
import { field, select, toggle } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { keep, recall } from "../../ui/storage.js";
import { lastPlan, planFields, rememberPlan } from "./plan.js";
import { childrenSheet, listsSheet } from "./roster-sheets.js";
import { Tasks } from "./tasks.js";
import { WordLists } from "./word-lists.js";

/** @import { Backend, NewLists } from "../../backends/backend.js" */
/** @import { Offer } from "../../backends/editions.js" */
/** @import { App } from "../../shell/app.js" */
/** @import { Player } from "../../types.js" */
/** @typedef {(players: Player[], practice: NewLists) => Promise<void>} StartGame */

/** @param {App} app */
export async function newGameForm(app) {
  const router = new TableRouter(app);
  const { node: gameSheet, chosen } = await gameChoice(app.backend);
  const plan = lastPlan();
  gameSheet.append(...planFields(plan, rememberPlan));
  /** @type {StartGame} */
  const startGame = async (players, practice) => {
    await router.open(await hostPractice(app.backend, chosen(), players, practice), "pushState");
  };
  const lists = new WordLists(app, plan, rememberPlan);
  const showLists = () => lists.show(charactersOf(lineUp.players));
  const lineUp = new LineUp(app, showLists);
  showLists();

  const tasks = new Tasks();
  const start = tasks.button("play", t("words.start"), async () => {
    const practice = await lists.finish();
    if (typeof practice === "string") return tasks.complain(practice);
    await startGame(lineUp.players, practice);
  });
  start.classList.add("main");

  const players = el(
    "section",
    { class: "sheet word-players" },
    el("h2", {}, t("words.one-off")),
    ...lineUp.nodes,
    !STATIC_SITE && el("p", {}, t("words.remote")),
  );
  const words = el(
    "section",
    { class: "sheet" },
    el("h2", {}, t("words.words")),
    ...lists.nodes,
    div("row word-actions", start, tasks.node),
  );
  return [div("word-set-up", gameSheet, childrenSheet(plan, startGame)), listsSheet(), players, words];
}

/** @param {Backend} backend */
async function gameChoice(backend) {
  const offers = await Promise.all(GAME_NAMES.map((game) => editionsOf(backend, game)));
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
  const together = toggle(t("set-up.together"), recall("practice.together", false), (on) =>
    keep("practice.together", on),
  );
  showEditions();
  return { node: div("sheet", games, editionField, together), chosen };
}

/**
 * @param {Backend} backend
 * @param {Offer} offer
 * @param {Player[]} players
 * @param {NewLists} practice
 * @returns {Promise<string>} the new table's id
 */
async function hostPractice(backend, { id: name, edition, shipped }, players, practice) {
  // A child with no name goes by their character's, in the spreadsheet as on the screen.
  const characters = charactersOf(players);
  const named = players.map((player, seat) => ({ ...player, name: characters[seat].name }));
  const { id, token } = await hostTable(backend, {
    game: edition.game,
    players: named,
    edition: shipped ? name : edition,
    together: recall("practice.together", false),
    look: lookFor(edition.game),
  });
  const table = backend.table(id, token);
  try {
    await table.setPractice(practice);
  } catch (error) {
    // The home page would otherwise offer a game that never began, and has no words.
    forgetVisit(id);
    await Promise.allSettled([table.delete()]);
    throw error;
  }
  return id;
}
