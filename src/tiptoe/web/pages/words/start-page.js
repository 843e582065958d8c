/** Who is playing, and one button to start. The game, the caseload and the lists come after that. */

import { comma, t } from "../../i18n/i18n.js";
import { newRecord, revised } from "../../people/records.js";
import { cleanName, isSameName } from "../../people/roster.js";
import { NAME_LENGTH } from "../../rules/limits.js";
import { addChildrenForm } from "../../shell/add-children.js";
import { Tasks } from "../../shell/tasks.js";
import { url } from "../../ui/address.js";
import { button, field, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { div, el, present } from "../../ui/dom.js";
import { ChildrenPicker } from "./children-picker.js";
import { gameChoice } from "./new-game.js";

/** @import { Roster } from "../../people/roster.js" */
/** @import { App } from "../../shell/app.js" */
/** @import { Row } from "../../ui/transaction.js" */

/**
 * @param {App} app
 * @param {Roster} roster
 * @param {Promise<boolean>} broughtIn
 */
export async function startPage(app, roster, broughtIn) {
  const game = await gameChoice(app);
  const tasks = new Tasks();
  const [more, lists] = [div("row"), div("row")];
  const picker = new ChildrenPicker(roster, app.family, () => show());
  const refresh = async () => picker.show(await app.people.roster());
  /** @param {Row[]} rows */
  const save = async (...rows) => {
    await app.people.save(...rows);
    await refresh();
  };

  const start = tasks.button("play", t("words.children.start"), async () => {
    await refresh();
    tasks.complain(await game.start(picker.roster, picker.chosen));
  });
  start.classList.add("main");
  const bar = div("row start-bar", start, tasks.node);
  const children = el(
    "section",
    { class: "sheet" },
    el("h2", {}, t("words.children")),
    picker.node,
    more,
    bar,
  );
  const show = () => {
    const { roster, chosen } = picker;
    children.hidden = !roster.people.length;
    game.fit(chosen.length);
    tasks.report(t("words.children.chosen", { count: chosen.length }));
    const forSeveral = [
      groupButton(app, picker, save, refresh),
      listMenu(picker, (...rows) => tasks.run(() => save(...rows))),
    ];
    more.replaceChildren(...(chosen.length ? present(forSeveral) : []));
    lists.replaceChildren(...listLinks(roster), button("plus", t("words.list.add"), url("words?list=")));
  };
  show();
  broughtIn.then((any) => (any ? tasks.run(refresh) : undefined));
  const adding = el(
    "section",
    { class: "sheet" },
    el("h2", {}, t("words.children.add")),
    el("p", {}, t("words.children.add.about")),
    ...addChildrenForm(app.people, save),
  );
  const listSheet = el("section", { class: "sheet" }, el("h2", {}, t("words.kept-lists")), lists);
  const rest = roster.people.length
    ? [game.node, div("stack", adding, listSheet)]
    : [div("stack", adding, listSheet), game.node];
  return present([
    !roster.people.length && el("p", { class: "word-note" }, t("words.about")),
    children,
    div("word-set-up", ...rest),
  ]);
}

/**
 * Keeps those who are ticked as a group, changes one, or deletes it.
 * @param {App} app
 * @param {ChildrenPicker} picker
 * @param {(...rows: Row[]) => Promise<void>} save
 * @param {() => Promise<void>} refresh
 */
function groupButton({ people }, { roster, chosen, group }, save, refresh) {
  const title = t(group ? "words.group.change" : "words.group.add");
  return button("together", title, () => {
    const name = el("input", {
      value: group?.name,
      maxlength: NAME_LENGTH,
      dir: "auto",
      autocomplete: "off",
    });
    const tasks = new Tasks();
    const keep = tasks.button("tick", t("words.group.save"), async () => {
      const fields = { name: cleanName(name.value), members: chosen.map(({ id }) => id) };
      if (!fields.name) return tasks.complain(t("words.group.needed"));
      const known = roster.groups.find((other) => isSameName(other.name, fields.name)) ?? group;
      const kept = known ? revised(known, fields) : newRecord(fields);
      await save([["group", kept.id], kept]);
      dialog.close();
    });
    keep.classList.add("main");
    name.addEventListener("keydown", ({ key }) => key === "Enter" && keep.click());
    const remove =
      group &&
      tasks.button("close", t("words.group.delete"), async () => {
        await people.discard("group", group.id);
        await refresh();
        dialog.close();
      });
    const members = el("p", {}, el("bdi", {}, chosen.map((person) => roster.labelOf(person)).join(comma())));
    const dialog = openDialog(
      title,
      members,
      field(t("words.group.name"), name),
      el("p", {}, t("words.group.about")),
      div("row", keep, remove, tasks.node),
    );
    name.focus();
  });
}

/**
 * @param {ChildrenPicker} picker
 * @param {(...rows: Row[]) => unknown} save
 */
function listMenu({ roster, chosen }, save) {
  /** @param {string} list */
  const give = (list) =>
    save(
      ...chosen.map(
        (person) =>
          /** @type {Row} */ ([
            ["person", person.id],
            revised(person, { lists: [...new Set([...person.lists, list])] }),
          ]),
      ),
    );
  /** @type {[string, string][]} */
  const options = roster.lists.map((list) => [list.id, roster.labelOf(list)]);
  const menu = select([["", t("words.children.give")], ...options], "", (list) => list && give(list));
  menu.setAttribute("aria-label", t("words.children.give"));
  return options.length > 0 && menu;
}

/** @param {Roster} roster */
function listLinks(roster) {
  return roster.lists.map((list) => {
    const count = el("small", {}, t("chooser.count", { count: list.words.length }));
    return button(
      "words",
      el("span", {}, el("bdi", {}, roster.labelOf(list)), " ", count),
      url(`words?list=${encodeURIComponent(list.id)}`),
    );
  });
}
