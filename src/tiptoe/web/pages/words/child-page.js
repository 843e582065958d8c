/** One child: their lists, their latest note, their history and homework, and who they are. */

import { day } from "../../i18n/dates.js";
import { t } from "../../i18n/i18n.js";
import { groupedBy, historyOf } from "../../people/progress.js";
import { revised } from "../../people/records.js";
import { cleanName } from "../../people/roster.js";
import { NAME_LENGTH } from "../../rules/limits.js";
import { noteSheet } from "../../shell/note.js";
import { portraitOf } from "../../shell/portrait.js";
import { Tasks } from "../../shell/tasks.js";
import { GROWN_UPS, LOOKS } from "../../stage/characters.js";
import { url } from "../../ui/address.js";
import { button, field, select, toggle } from "../../ui/controls.js";
import { div, el, present } from "../../ui/dom.js";
import { historySheet } from "./history-sheet.js";
import { HomeworkSheet } from "./homework-sheet.js";
import { openErasing, openMerging } from "./parting.js";

/** @import { Entry } from "../../people/progress.js" */
/** @import { Person } from "../../people/records.js" */
/** @import { Roster } from "../../people/roster.js" */
/** @import { Session } from "../../people/sessions.js" */
/** @import { App } from "../../shell/app.js" */

/**
 * @param {App} app
 * @param {Roster} roster
 * @param {Person} person
 * @param {Promise<boolean>} broughtIn
 */
export async function childPage(app, roster, person, broughtIn) {
  const { people, backend } = app;
  const tasks = new Tasks();
  const heading = el("h2", { class: "named" });
  const homework = new HomeworkSheet(app);
  const records = div("stack");
  const show = () => {
    heading.replaceChildren(portraitOf(person, app.family), el("bdi", {}, roster.labelOf(person)));
    homework.show(roster.listsIn(person.lists));
  };
  /** @param {Partial<Person>} changes only these are written, so another tab's stand */
  const change = async (changes) => {
    person = revised(person, changes);
    show();
    // The page may be left at once, so it waits in the outbox.
    await people.keep([["person", person.id], person]);
    tasks.complain(people.hasUnkept ? t("words.unkept") : "");
    if ("name" in changes)
      await tasks.run(async () => {
        await people.nameSeats();
        roster = await people.roster();
        show();
      });
  };
  const showRecords = async () => {
    const sessions = await people.sessionsOf(person.id);
    const entries = historyOf(person.id, sessions, roster);
    const history = historySheet(
      () => person,
      entries,
      (goal) => change({ goal }),
    );
    records.replaceChildren(
      ...present([entries.length > 0 && notes(app, roster, person, sessions, entries), history]),
    );
  };

  const name = el("input", { value: person.name, maxlength: NAME_LENGTH, dir: "auto", autocomplete: "off" });
  name.addEventListener("change", () => {
    name.value = cleanName(name.value) || person.name;
    change({ name: name.value });
  });
  const look = select(
    [...LOOKS, ...GROWN_UPS].map((each) => [each, t(`look.${each}`)]),
    person.look,
    (look) => change({ look }),
  );
  const lists = roster.lists.map((list) =>
    toggle(el("bdi", {}, roster.labelOf(list)), person.lists.includes(list.id), (on) =>
      change({ lists: [...person.lists.filter((other) => other !== list.id), ...(on ? [list.id] : [])] }),
    ),
  );
  const merge = button("together", t("words.child.merge"), () =>
    tasks.run(() => openMerging(app, person.id)),
  );
  const hasNamesake = roster.named(person.name).length > 1;

  show();
  await showRecords();
  broughtIn.then((any) => (any ? tasks.run(showRecords) : undefined));
  return [
    el(
      "section",
      { class: "sheet" },
      div("summary-top", heading, button("back", t("words.all"), url("words"))),
      div("tiles", field(t("words.child.new"), name), field(t("words.child.look"), look)),
      hasNamesake && div("row namesake", el("p", {}, t("words.child.namesake")), merge),
      el("h3", {}, t("words.lists")),
      div("tiles", ...lists),
      div(
        "row",
        button("plus", t("words.list.add"), url(`words?list=&child=${encodeURIComponent(person.id)}`)),
      ),
      backend.can("invite") &&
        toggle(t("words.child.far"), Boolean(person.remote), (remote) => change({ remote })),
      tasks.node,
    ),
    records,
    homework.node,
    div(
      "row",
      !hasNamesake && roster.people.length > 1 && merge,
      button("close", t("words.child.erase"), () => tasks.run(() => openErasing(app, person.id))),
    ),
  ];
}

/**
 * The latest session's note, and a menu of the others.
 * @param {App} app
 * @param {Roster} roster
 * @param {Person} person
 * @param {Session[]} sessions
 * @param {Entry[]} entries
 */
function notes({ people }, roster, person, sessions, entries) {
  const held = groupedBy(entries, ({ session }) => [session]).reverse();
  const note = div("");
  /** @param {string} id */
  const show = (id) => {
    const session = /** @type {Session} */ (sessions.find((each) => each.id === id));
    note.replaceChildren(noteSheet(people, roster, person, session));
  };
  const [[[latest]]] = held;
  const menu = select(
    held.map(([[id], [{ date }]]) => [id, day(date)]),
    latest,
    show,
  );
  menu.setAttribute("aria-label", t("note.which"));
  show(latest);
  return el(
    "section",
    { class: "sheet" },
    div("summary-top", el("h2", {}, t("note.heading")), held.length > 1 && menu),
    note,
  );
}
