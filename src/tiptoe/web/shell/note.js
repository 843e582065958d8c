/** One child's note of one session, to copy or print. */

import { day } from "../i18n/dates.js";
import { comma, t } from "../i18n/i18n.js";
import { percent } from "../i18n/numbers.js";
import { groupedBy, historyOf, progressOf } from "../people/progress.js";
import { cleanName } from "../people/roster.js";
import { sessionRow } from "../people/sessions.js";
import { field } from "../ui/controls.js";
import { div, el } from "../ui/dom.js";
import { printOnly } from "../ui/print-only.js";
import { Tasks } from "./tasks.js";

/** @import { People } from "../people/people.js" */
/** @import { Entry } from "../people/progress.js" */
/** @import { Person } from "../people/records.js" */
/** @import { Roster } from "../people/roster.js" */
/** @import { Session } from "../people/sessions.js" */

const LONGEST_REMARK = 500;

/**
 * @param {People} people
 * @param {Roster} roster
 * @param {Person} person
 * @param {Session} session with a mark of theirs that stands
 */
export function noteSheet(people, roster, person, session) {
  const entries = historyOf(person.id, [session], roster);
  let remark = session.remarks.find((each) => each.person === person.id) ?? {
    person: person.id,
    text: "",
    at: 0,
  };
  const note = el("p", { class: "note", "data-note": true, dir: "auto", translate: "no" });
  const line = el("input", {
    value: remark.text,
    maxlength: LONGEST_REMARK,
    dir: "auto",
    autocomplete: "off",
  });
  const show = () => {
    note.textContent = [person.name, ...linesOf(entries), cleanName(line.value)].filter(Boolean).join("\n");
  };
  line.addEventListener("input", () => {
    show();
    remark = { person: person.id, text: cleanName(line.value), at: Math.max(Date.now(), remark.at + 1) };
    session.remarks = [...session.remarks.filter((each) => each.person !== person.id), remark];
    people.keep(sessionRow(session.id, { remarks: [remark] }));
  });
  show();

  const tasks = new Tasks();
  const copy = tasks.button("link", t("note.copy"), async () => {
    getSelection()?.selectAllChildren(note);
    // Plain HTTP has no clipboard, and the selection is then ready for the browser's own Copy.
    const isCopied = await navigator.clipboard?.writeText(note.textContent ?? "").then(
      () => true,
      () => false,
    );
    tasks.report(t(isCopied ? "note.copied" : "note.selected"));
  });
  const paper = tasks.button("print", t("note.print"), () =>
    printOnly(note.cloneNode(true), el("small", {}, t("words.note"))),
  );
  return div("note-sheet", note, field(t("note.remark"), line), div("row", copy, paper, tasks.node));
}

/** @param {Entry[]} entries */
function linesOf(entries) {
  const parts = groupedBy(entries, ({ list, inPhrase }) => [list, levelOf(inPhrase)]).flatMap(
    ([[, level], marks]) => {
      const { right, tries, share, helped } = progressOf(marks);
      const missed = [...new Set(marks.flatMap(({ word, result }) => (result === "missed" ? [word] : [])))];
      return [
        t("note.list", { list: marks[0].listName || t("words.history.no-list") }),
        t("note.level", { level }),
        share === null
          ? t("note.untried")
          : t("note.right", { right, count: tries, percent: percent(share) }),
        t("note.helped", { number: helped }),
        t("note.missed", { words: missed.join(comma()) || t("note.none") }),
      ];
    },
  );
  return [t("note.date", { date: day(entries[0].date) }), ...parts];
}

/** @param {boolean} [inPhrase] */
export function levelOf(inPhrase) {
  return t(inPhrase ? "note.level.phrases" : "note.level.words");
}
