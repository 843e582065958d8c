/** The game that the chosen children will play, and starting it. */

import { editionsOf } from "../../backends/editions.js";
import { hostTable } from "../../backends/my-tables.js";
import { GAME_NAMES } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { MOST_IN_A_CLASS, MOST_SEATS, teamsOf } from "../../people/teams.js";
import { gamePicker } from "../../shell/game-picker.js";
import { lookFor } from "../../shell/look.js";
import { lastPlan, planFields } from "../../shell/plan.js";
import { voiceNote } from "../../shell/voice-note.js";
import { TableRouter } from "../../table/router.js";
import { url } from "../../ui/address.js";
import { button, field, select, toggle } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { keep, recall } from "../../ui/storage.js";

/** @import { Person } from "../../people/records.js" */
/** @import { Roster } from "../../people/roster.js" */
/** @import { App } from "../../shell/app.js" */
/** @import { Player, Seating } from "../../types.js" */

/** @param {App} app */
export async function gameChoice(app) {
  const router = new TableRouter(app);
  const offers = await Promise.all(GAME_NAMES.map((game) => editionsOf(app.backend, game)));
  const choice = recall("practice.game", { game: GAME_NAMES[0], edition: "short" });
  const editions = () => offers[GAME_NAMES.indexOf(choice.game)];
  const chosen = () => editions().find(({ id }) => id === choice.edition) ?? editions()[0];
  const plan = lastPlan();
  let isClass = false;
  /** A class has a choice of its own, and plays Together unless it is told otherwise. */
  const rule = () => (isClass ? "class.together" : "practice.together");

  const fields = div("stack");
  const show = () => {
    const boards = select(
      editions().map(({ id, label }) => [id, label]),
      chosen().id,
      (edition) => keep("practice.game", Object.assign(choice, { edition })),
    );
    const together = toggle(t("set-up.together"), recall(rule(), isClass), (on) => keep(rule(), on));
    fields.replaceChildren(field(t("set-up.edition"), boards), together);
    tally.setAttribute("href", url(`odds?game=${choice.game}#classroom`));
  };
  const games = gamePicker(choice.game, (game) => {
    keep("practice.game", Object.assign(choice, { game }));
    show();
  });
  const tally = button("odds", t("class.tally"), "");
  const forClass = div("stack", el("p", {}, t("class.about")), div("row", tally));
  show();

  return {
    node: div("sheet", games, fields, ...planFields(plan), voiceNote(app), forClass),

    /** @param {number} count of children */
    fit(count) {
      forClass.hidden = count <= MOST_SEATS;
      if (isClass === count > MOST_SEATS) return;
      isClass = !isClass;
      show();
    },

    /**
     * @param {Roster} roster
     * @param {Person[]} children
     * @returns {Promise<string>} why it cannot start, if it cannot
     */
    async start(roster, children) {
      if (!children.length || children.length > MOST_IN_A_CLASS)
        return t("words.children.count", { most: MOST_IN_A_CLASS });
      const hasWords = children.some(({ lists }) => roster.listsIn(lists).length);
      if (!hasWords && !isClass) return t("words.children.no-words");
      const { players, seating } = isClass ? inTeams(children) : inSeats(children, app.backend.can("invite"));
      const { id, edition, shipped } = chosen();
      const { game } = edition;
      const table = await hostTable(
        app.backend,
        {
          game,
          players,
          edition: shipped ? id : edition,
          together: recall(rule(), isClass),
          look: lookFor(game),
        },
        { ...seating, ...(hasWords && { plan }) },
      );
      await router.open(table.id, "pushState");
      return "";
    },
  };
}

/**
 * Of two children with one character, the second gets another. A child alone plays with the robot.
 * @param {Person[]} children
 * @param {boolean} mayInvite
 * @returns {{players: Player[], seating: Seating}}
 */
function inSeats(children, mayInvite) {
  /** @type {Player[]} */
  const players = children.map(({ name, look, remote }, seat) => {
    const isFree = children.findIndex((other) => other.look === look) === seat;
    return { name, look: isFree ? look : "", remote: Boolean(remote) && mayInvite };
  });
  if (players.length === 1) players.push({ name: "", robot: true });
  return { players, seating: { seats: children.map(({ id }) => [id]) } };
}

/**
 * @param {Person[]} children
 * @returns {{players: Player[], seating: Seating}}
 */
function inTeams(children) {
  const seats = teamsOf(children.map(({ id }) => id));
  const players = seats.map((_, seat) => ({ name: t(`class.team.${seat}`) }));
  return { players, seating: { seats, teams: { absent: [], gone: [] } } };
}
