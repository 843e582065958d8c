/** The end of a practice session: each child's result, one at a time, and a saved file where one is needed. */

import { t } from "../i18n/i18n.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { div, el } from "../ui/dom.js";
import { explain } from "../ui/refusal.js";
import { saveFile } from "./backup.js";
import { noteSheet } from "./note.js";
import { portraitOf } from "./portrait.js";
import { Tasks } from "./tasks.js";

/** @import { App } from "./app.js" */

/**
 * @param {App} app
 * @param {string} id the session's
 * @param {() => void} onclose
 */
export async function openResults({ people, family }, id, onclose) {
  const [faces, note, tasks] = [el("div", { class: "row", role: "group" }), div(""), new Tasks()];
  const save = tasks.button("download", t("backup.save"), async () => tasks.report(await saveFile(people)));
  const done = button("home", t("note.done"), () => dialog.close());
  done.classList.add("main");
  const dialog = openDialog(t("note.title"), faces, note, div("row word-actions", done, save, tasks.node));
  dialog.addEventListener("close", onclose);

  // Safari erases a site after seven days away, and therapy is weekly.
  const isPromised = await navigator.storage?.persisted?.().catch(() => false);
  if (!isPromised || people.hasUnkept) save.click();

  try {
    const [roster, session] = await Promise.all([people.roster(), people.session(id)]);
    const marked = roster.peopleIn(
      session?.marks.flatMap(({ person, undone }) => (undone ? [] : [person])) ?? [],
    );
    if (!session || !marked.length) return note.append(t("words.history.none"));
    // Children are still looking, so a result shows only when its child is chosen, unless they are alone.
    const buttons = marked.map((person, i) => {
      const choose = () => {
        for (const other of buttons) other.setAttribute("aria-pressed", String(other === buttons[i]));
        note.replaceChildren(noteSheet(people, roster, person, session));
      };
      const attributes = { type: "button", class: "button person", "aria-pressed": "false", onclick: choose };
      return el("button", attributes, portraitOf(person, family), el("bdi", {}, roster.labelOf(person)));
    });
    faces.append(...buttons);
    if (buttons.length === 1) buttons[0].click();
    else note.append(el("p", {}, t("note.choose")));
  } catch (error) {
    note.append(el("p", { class: "problem", role: "alert" }, explain(error)));
  }
}
