/** Words for this game: who sits in each seat, which words they get, and who of a class is here. */

import { t } from "../i18n/i18n.js";
import { unlessRefused } from "../people/people.js";
import { lastPlan, planFields } from "../shell/plan.js";
import { voiceNote } from "../shell/voice-note.js";
import { faceOf } from "../stage/characters.js";
import { url } from "../ui/address.js";
import { button, field, select, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { div, el } from "../ui/dom.js";
import { explain } from "../ui/refusal.js";

/** @import { Plan } from "../types.js" */
/** @import { Session } from "./session.js" */

const [OWN, NONE] = ["", " "];

/** @param {Session} session */
export async function openTableWords(session) {
  const { app, stage, practising } = session;
  const { practice } = practising;
  const title = t(practice.seating.teams ? "class.register" : "menu.table-words");
  try {
    await practice.load();
  } catch (error) {
    return openDialog(title, el("p", { class: "problem", role: "alert" }, explain(error)));
  }
  const { roster } = practice;
  const { teams } = practice.seating;
  /** @type {Required<Plan>} */
  const plan = { lists: [], ...lastPlan(), ...practice.seating.plan };
  const on = toggle(t("words.on"), Boolean(practice.seating.plan), (isOn) => use(isOn));
  const box = /** @type {HTMLInputElement} */ (on.querySelector("input"));
  const use = (isOn = true) => {
    box.checked = isOn;
    practice.change({ plan: isOn ? plan : undefined });
    session.settle();
  };
  /** @type {(records: (typeof roster.people | typeof roster.lists)) => [string, string][]} */
  const options = (records) => records.map((record) => [record.id, roster.labelOf(record)]);

  /** @param {number} seat */
  const who = (seat) => {
    const choose = async (/** @type {string} */ id) => {
      const seats = stage.characters.map((_, other) => practice.seating.seats[other] ?? []);
      seats[seat] = id ? [id] : [];
      practice.change({ seats });
      use();
      await app.people.nameSeats().catch(unlessRefused);
    };
    const now = roster.person(practice.seating.seats[seat]?.[0])?.id ?? "";
    return field(
      t("words.seat.who"),
      select([["", t("words.seat.nobody")], ...options(roster.people)], now, choose),
    );
  };
  /** @param {number} seat */
  const words = (seat) => {
    const choose = (/** @type {string} */ id) => {
      plan.lists = stage.characters.map((_, other) => plan.lists[other] ?? null);
      plan.lists[seat] = id === OWN ? null : id === NONE ? [] : [id];
      use();
    };
    const lists = plan.lists[seat];
    /** @type {[string, string][]} */
    const choices = [[OWN, t("words.seat.own")], [NONE, t("words.seat.none")], ...options(roster.lists)];
    return field(t("words.words"), select(choices, lists ? (lists[0] ?? NONE) : OWN, choose));
  };
  /** @param {number} seat */
  const register = (seat) =>
    roster.peopleIn(practice.seating.seats[seat]).map((person) => {
      const isHere = !roster.peopleIn(teams?.absent ?? []).includes(person);
      return toggle(el("bdi", {}, roster.labelOf(person)), isHere, (isHere) => {
        practice.setHere(person.id, isHere);
        session.settle();
      });
    });

  const seats = stage.characters
    .filter(({ look }) => look !== "robot")
    .map((character) =>
      el(
        "fieldset",
        { class: "seat-words" },
        el("legend", {}, faceOf(character), el("bdi", {}, character.name)),
        div(
          "tiles",
          !teams && who(character.seat),
          words(character.seat),
          ...(teams ? register(character.seat) : []),
        ),
      ),
    );
  openDialog(
    title,
    on,
    ...seats,
    ...planFields(plan, () => use()),
    voiceNote(app),
    div("row", button("words", t("words.all"), url("words"))),
  );
}
