/** A piece of a form for choosing words: type or paste them, open a file, or take a starter list. */

import { hasMessage, language, languages, t } from "../i18n/i18n.js";
import { button, field, fileButton, select, toggle } from "../ui/controls.js";
import { div, el, present } from "../ui/dom.js";
import { sentence } from "../ui/language.js";
import { explain, Refusal } from "../ui/refusal.js";

/** @import { Backend, WordList } from "../backends/backend.js" */
/**
 * @typedef {object} WordChooser
 * @property {HTMLElement} node
 * @property {() => Promise<boolean>} ready waits until what was just typed has been read. It is false if a
 *   problem or a question is on show. A form calls it before it uses the words.
 */
/** @typedef {{column?: string, headings?: string, sheet?: string, encoding?: string}} Where */

const MOST_BYTES = 2 ** 20;
const MOST_SHOWN = 60;
const TYPING_PAUSE = 400;
/** By Python's names, each with some of the letters that it is for. */
const ENCODINGS = {
  cp1252: "Windows-1252 (é ñ ß)",
  cp1250: "Windows-1250 (ł č ő)",
  cp1251: "Windows-1251 (ж д я)",
  cp1253: "Windows-1253 (α β λ)",
  cp1254: "Windows-1254 (ş ğ ı)",
  mac_roman: "Mac Roman (é ñ ß)",
  "utf-8": "UTF-8",
};

/**
 * `onchange` hears each list that was read. One that cannot be read leaves the last as it was.
 * @param {Backend} backend
 * @param {{label: string, words?: string[], onchange: (words: string[]) => unknown}} options
 * @returns {WordChooser}
 */
export function wordChooser(backend, { label, words = [], onchange }) {
  const typed = el("textarea", { rows: 4, dir: "auto", spellcheck: "false", autocapitalize: "off" });
  const trouble = el("div", { class: "chooser-trouble", role: "alert" });
  const summary = el("p", { "aria-live": "polite" });
  const waiting = el("p", { class: "chooser-waiting", "aria-live": "polite" });
  const doubt = el("div", { "aria-live": "polite" });
  const chips = el("ul", { class: "chooser-words" });
  const starter = starterMenu(backend, take);
  /** Counts the user's changes, so that a slow answer cannot replace a later one. */
  let changes = 0;
  let pause = 0;
  let reading = Promise.resolve();

  function supersede() {
    clearTimeout(pause);
    pause = 0;
    starter.value = "";
    waiting.replaceChildren();
    return ++changes;
  }

  /** @param {WordList} list */
  function accept(list) {
    trouble.replaceChildren();
    show(list, summary, chips);
    onchange(list.words);
  }

  /** @param {string[]} chosen */
  function take(chosen) {
    supersede();
    doubt.replaceChildren();
    typed.value = asLines(chosen);
    accept({ words: chosen, left_out: [] });
  }

  /**
   * @param {Blob} content
   * @param {Where} [where]
   */
  async function read(content, where = {}) {
    const change = supersede();
    if (!where.encoding) doubt.replaceChildren();
    const slow = setTimeout(
      () => change === changes && waiting.replaceChildren(t("chooser.reading")),
      TYPING_PAUSE,
    );
    try {
      if (content.size > MOST_BYTES) throw new Refusal(413, { code: "too-big" });
      const list = await backend.readWords(content, where);
      if (change !== changes) return;
      if (content instanceof File) typed.value = asLines(list.words);
      accept(list);
      if (list.assumed_encoding) offerEncodings(list.assumed_encoding, content, where);
    } catch (error) {
      if (change !== changes) return;
      const answer = (/** @type {Where} */ more) => {
        typed.focus({ preventScroll: true }); // The button that has the focus is about to go.
        reading = read(content, { ...where, ...more });
      };
      trouble.replaceChildren(...complaint(error, answer));
    } finally {
      clearTimeout(slow);
      if (change === changes) waiting.replaceChildren();
    }
  }

  /**
   * @param {string} assumed
   * @param {Blob} content
   * @param {Where} where
   */
  function offerEncodings(assumed, content, where) {
    const menu = select(Object.entries(ENCODINGS), assumed, (encoding) => {
      reading = read(content, { ...where, encoding });
    });
    doubt.replaceChildren(el("p", {}, t("chooser.encoding.assumed")), field(t("chooser.encoding"), menu));
  }

  function readTyped() {
    if (typed.value.trim()) reading = read(new Blob([typed.value]));
    else take([]);
  }

  typed.value = asLines(words);
  show({ words, left_out: [] }, summary, chips);
  typed.addEventListener("input", () => {
    supersede();
    pause = setTimeout(readTyped, TYPING_PAUSE);
  });
  const open = fileButton(t("chooser.open"), ".txt,.csv,.tsv,.md,.xlsx,.ods,text/plain,text/csv", (file) => {
    reading = read(file);
  });
  const node = el(
    "fieldset",
    { class: "chooser" },
    el("legend", {}, label),
    field(t("chooser.type"), typed),
    div(
      "row",
      backend.can("jobs") && open,
      starter,
      button(null, t("chooser.clear"), () => take([])),
    ),
    !backend.can("jobs") && el("p", {}, t("chooser.plain-only"), " ", t("needs-python.tools")),
    waiting,
    trouble,
    summary,
    chips,
    doubt,
  );
  const ready = async () => {
    if (pause) readTyped();
    await reading;
    if (trouble.hasChildNodes()) typed.focus();
    return !trouble.hasChildNodes();
  };
  return { node, ready };
}

/**
 * One word a line, quoted where a part of it could be taken for a separator when it is read again.
 * @param {string[]} words
 */
function asLines(words) {
  return words
    .map((word) => (/[,;|/]|^"| [-–—=] |( \S+){3}/.test(word) ? `"${word.replaceAll('"', '""')}"` : word))
    .join("\n");
}

/**
 * @param {WordList} list
 * @param {HTMLElement} summary
 * @param {HTMLElement} chips
 */
function show({ words, left_out, hidden_rows = [] }, summary, chips) {
  const firstFew = (/** @type {unknown[]} */ all) =>
    all.slice(0, 5).join(" / ") + (all.length > 5 ? " …" : "");
  const [rows, hidden] = [left_out, hidden_rows].map(firstFew);
  summary.replaceChildren(
    ...present([
      el("strong", {}, words.length ? t("chooser.count", { count: words.length }) : t("chooser.none")),
      rows && " ",
      rows && sentence("chooser.left-out", { rows }),
      hidden && " ",
      hidden && sentence("chooser.hidden", { rows: hidden }),
    ]),
  );
  const shown = words.slice(0, MOST_SHOWN);
  if (words.length > MOST_SHOWN) shown.push(t("chooser.more", { count: words.length - MOST_SHOWN }));
  chips.replaceChildren(...shown.map((word) => el("li", { dir: "auto", translate: "no" }, word)));
  chips.hidden = !words.length;
}

/**
 * What went wrong and, if the list could be read in several ways, a button for each.
 * @param {unknown} error
 * @param {(where: Where) => void} answer
 */
function complaint(error, answer) {
  if (!(error instanceof Refusal && hasMessage(`chooser.error.${error.code}`))) {
    return [el("p", { class: "problem" }, explain(error))];
  }
  const text = t(`chooser.error.${error.code}`, { row: error.path[0] ?? "" });
  /** @type {[string, string][]} */
  const options = error.body.options ?? [];
  if (!options.length) return [el("p", { class: "problem" }, text)];
  const ofSheets = error.code === "which-sheet";
  let headings = false;
  const choices = options.map(([value, sample]) => {
    const name = ofSheets ? value : columnName(value);
    const where = () => (ofSheets ? { sheet: value } : { column: value, headings: String(headings) });
    return button(null, el("span", {}, `${name}: `, el("small", {}, sample)), () => answer(where()));
  });
  const skip = toggle(t("chooser.headings"), false, (on) => {
    headings = on;
  });
  const columns = ofSheets ? [] : options.map(([value]) => value).filter((value) => /^\d+$/.test(value));
  return present([
    el("p", {}, el("strong", {}, text)),
    !ofSheets && skip,
    div("row", ...choices),
    columns.length > 2 && severalColumns(columns, (column) => answer({ column, headings: String(headings) })),
  ]);
}

/**
 * For the two halves of minimal pairs, with something else beside them.
 * @param {string[]} columns their numbers
 * @param {(column: string) => void} answer
 */
function severalColumns(columns, answer) {
  const ticked = new Set();
  const boxes = columns.map((column) =>
    toggle(columnName(column), false, (on) => (on ? ticked.add(column) : ticked.delete(column))),
  );
  const use = () => ticked.size > 0 && answer(columns.filter((column) => ticked.has(column)).join());
  const row = div("row", ...boxes, button("tick", t("chooser.several.use"), use));
  return el("fieldset", { class: "chooser-several" }, el("legend", {}, t("chooser.several")), row);
}

/** @param {string} answer numbers, a heading, "all" or "lines" */
function columnName(answer) {
  if (/^[\d,]+$/.test(answer)) return t("chooser.column", { number: answer });
  if (["all", "lines"].includes(answer)) return t(`chooser.column.${answer}`);
  return t("chooser.column.under", { heading: answer });
}

/**
 * @param {Backend} backend
 * @param {(words: string[]) => void} take
 */
function starterMenu(backend, take) {
  const menu = el("select", { "aria-label": t("chooser.starter") });
  menu.append(el("option", { value: "" }, t("chooser.starter")));
  menu.addEventListener("change", () => {
    const chosen = menu.value;
    if (chosen) take(chosen.split("\n"));
    menu.value = chosen; // Any other change to the words resets the menu.
  });
  backend.starterLists().then((lists) => {
    const codes = new Set([language(), ...Object.keys(languages())]);
    for (const code of codes) {
      const options = lists
        .filter((list) => list.language === code)
        .map(({ kind, sound, words: pictured }) => {
          const words = pictured.map(({ word }) => word);
          const named = kind === "pairs" ? t(`chooser.pairs.${sound}`) : sound;
          const label = `${t(`chooser.kind.${kind}`, { sound: named })}: ${words.slice(0, 2).join(", ")}…`;
          return el("option", { value: words.join("\n") }, label);
        });
      if (options.length) menu.append(el("optgroup", { label: languages()[code], lang: code }, ...options));
    }
  });
  return menu;
}
