/** The two ways in which a child's page goes: erasing them, and merging them with their double. */

import { deleteGame, isOnDevice, myTables } from "../../backends/my-tables.js";
import { day } from "../../i18n/dates.js";
import { comma, t } from "../../i18n/i18n.js";
import { unlessRefused } from "../../people/people.js";
import { historyOf } from "../../people/progress.js";
import { Tasks } from "../../shell/tasks.js";
import { url } from "../../ui/address.js";
import { button, field, select, toggle } from "../../ui/controls.js";
import { closeDialogs, openDialog } from "../../ui/dialog.js";
import { div, el } from "../../ui/dom.js";
import { sentence } from "../../ui/language.js";

/** @import { Person } from "../../people/records.js" */
/** @import { App } from "../../shell/app.js" */

const goBack = () => location.assign(url("words"));

/**
 * @param {App} app
 * @param {string} id
 */
export async function openErasing({ people, backend }, id) {
  const [roster, places] = await Promise.all([people.roster(), people.places()]);
  const person = roster.person(id);
  if (!person) return goBack();
  const others = roster.people.filter((other) => other !== person);
  // A list may bear their name or hold their photo.
  const lists = roster
    .listsIn(person.lists)
    .filter((list) => !others.some(({ lists }) => lists.includes(list.id)))
    .filter((list) => !places.some(([[, whose, which]]) => which === list.id && whose !== person.id));
  const games = myTables().filter(
    ({ id, seating }) =>
      !isOnDevice(id) && !seating?.teams && roster.peopleIn(seating?.seats.flat() ?? []).includes(person),
  );
  const also = { lists: true, games: false };
  /** @type {(what: keyof typeof also, label: Node) => HTMLElement} */
  const option = (what, label) => toggle(label, also[what], (on) => Object.assign(also, { [what]: on }));

  const tasks = new Tasks();
  const erase = tasks.button("close", t("words.child.erase"), async () => {
    await people.erase(person.id, also.lists ? lists.map((list) => list.id) : []);
    if (!also.games) return goBack();
    // Other children's marks may be on those tables alone.
    await people.catchUp(backend);
    const safe = myTables().filter(({ id, broughtIn }) => broughtIn && games.some((game) => game.id === id));
    await Promise.all(safe.map((game) => deleteGame(backend, game.id).catch(unlessRefused)));
    if (!myTables().some(({ id }) => games.some((game) => game.id === id))) return goBack();
    dialog.addEventListener("close", goBack);
    buttons.replaceChildren(button("open", t("menu.watch"), url("watch")), tasks.node);
    tasks.complain(t("words.child.erase.games.left"));
  });
  const buttons = div("row", button("back", t("words.cancel"), closeDialogs), erase, tasks.node);
  const dialog = openDialog(
    t("words.child.erase"),
    el("p", {}, sentence("words.child.erase.sure", { name: roster.labelOf(person) })),
    lists.length > 0 &&
      option(
        "lists",
        sentence("words.child.erase.lists", {
          lists: lists.map((list) => roster.labelOf(list)).join(comma()),
        }),
      ),
    games.length > 0 && option("games", sentence("words.child.erase.games", { count: games.length })),
    buttons,
  );
}

/**
 * @param {App} app
 * @param {string} id
 */
export async function openMerging({ people }, id) {
  const roster = await people.roster();
  const person = roster.person(id);
  if (!person) return goBack();
  const others = [...new Set([...roster.named(person.name), ...roster.people])].filter(
    (other) => other !== person,
  );
  let double = others[0];
  /** @param {Person} whose */
  const described = async (whose) => {
    const entries = historyOf(whose.id, await people.sessionsOf(whose.id), roster);
    const last = entries[entries.length - 1];
    const marks = last
      ? t("words.child.marks", { count: entries.length, date: day(last.date) })
      : t("words.history.none");
    return el("li", {}, el("strong", {}, el("bdi", {}, roster.labelOf(whose))), " ", marks);
  };
  const both = el("ul");
  const show = async () => both.replaceChildren(...(await Promise.all([person, double].map(described))));
  const tasks = new Tasks();
  const menu = select(
    others.map((other) => [other.id, roster.labelOf(other)]),
    double.id,
    (chosen) => {
      double = roster.person(chosen) ?? double;
      show().catch(unlessRefused);
    },
  );
  const merge = tasks.button("together", t("words.child.merge.do"), async () => {
    await people.join(double.id, person.id);
    location.reload();
  });
  await show();
  openDialog(
    t("words.child.merge"),
    field(t("words.child.merge.who"), menu),
    both,
    el("p", {}, sentence("words.child.merge.sure", { name: person.name })),
    div("row", button("back", t("words.cancel"), closeDialogs), merge, tasks.node),
  );
}
