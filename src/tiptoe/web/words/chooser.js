/** A piece of a form for choosing words: type or paste them, open a file, or take a starter list. */

import { ApiError, insist, request, url } from "../common/api.js";
import { button, field, fileButton, toggle } from "../common/controls.js";
import { div, el, present } from "../common/dom.js";
import { explain, hasWords, LANGUAGES, language, sentence, t } from "../common/words.js";

/** @typedef {{column?: string, headings?: string, sheet?: string}} Where */
/** @typedef {{words: string[], left_out: string[]}} WordList */

const MOST_BYTES = 2 ** 20;
const MOST_SHOWN = 60;
const TYPING_PAUSE = 400;

/** @type {Promise<Record<string, Record<string, string[]>>> | undefined} */
let starters;
/** @type {WeakMap<HTMLElement, () => Promise<boolean>>} */
const finishers = new WeakMap();

document.head.append(el("link", { rel: "stylesheet", href: url("static/words/chooser.css") }));

/**
 * `onchange` hears each list that was read. One that cannot be read leaves the last as it was.
 * @param {{label: string, words?: string[], onchange: (words: string[]) => unknown}} options
 * @returns {HTMLElement}
 */
export function wordChooser({ label, words = [], onchange }) {
  const typed = el("textarea", { rows: 4, dir: "auto", spellcheck: "false", autocapitalize: "off" });
  const trouble = el("div", { class: "chooser-trouble", role: "alert" });
  const summary = el("p", { "aria-live": "polite" });
  const chips = el("ul", { class: "chooser-words" });
  const starter = starterMenu(take);
  /** Counts the user's changes, so that a slow answer cannot replace a later one. */
  let changes = 0;
  let pause = 0;
  let reading = Promise.resolve();

  function supersede() {
    clearTimeout(pause);
    pause = 0;
    starter.value = "";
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
    typed.value = asLines(chosen);
    accept({ words: chosen, left_out: [] });
  }

  /**
   * @param {Blob} content
   * @param {Where} [where]
   */
  async function read(content, where = {}) {
    const change = supersede();
    try {
      if (content.size > MOST_BYTES) throw new ApiError(413, { code: "too-big" });
      const list = await request("POST", `api/words?${new URLSearchParams(where)}`, { body: content });
      if (change !== changes) return;
      if (content instanceof File) typed.value = asLines(list.words);
      accept(list);
    } catch (error) {
      if (change !== changes) return;
      const answer = (/** @type {Where} */ more) => {
        typed.focus({ preventScroll: true }); // The button that has the focus is about to go.
        reading = read(content, { ...where, ...more });
      };
      trouble.replaceChildren(...complaint(error, answer));
    }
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
  const open = fileButton(t("chooser.open"), ".txt,.csv,.tsv,.xlsx,text/plain,text/csv", (file) => {
    reading = read(file);
  });
  const chooser = el(
    "fieldset",
    { class: "chooser" },
    el("legend", {}, label),
    field(t("chooser.type"), typed),
    div(
      "row",
      open,
      starter,
      button(null, t("chooser.clear"), () => take([])),
    ),
    trouble,
    summary,
    chips,
  );
  finishers.set(chooser, async () => {
    if (pause) readTyped();
    await reading;
    if (trouble.hasChildNodes()) typed.focus();
    return !trouble.hasChildNodes();
  });
  return chooser;
}

/**
 * Waits until what was just typed has been read. A form calls this before it uses the words.
 * @param {HTMLElement} chooser
 * @returns {Promise<boolean>} false if the chooser has a problem or a question on show
 */
export async function wordsReady(chooser) {
  return (await finishers.get(chooser)?.()) ?? true;
}

/**
 * One word a line, quoted where a comma could be taken for a separator when it is read again.
 * @param {string[]} words
 */
function asLines(words) {
  return words.map((word) => (/[,;]|^"/.test(word) ? `"${word.replaceAll('"', '""')}"` : word)).join("\n");
}

/**
 * @param {WordList} list
 * @param {HTMLElement} summary
 * @param {HTMLElement} chips
 */
function show({ words, left_out }, summary, chips) {
  const rows = left_out.slice(0, 5).join(" / ") + (left_out.length > 5 ? " …" : "");
  summary.replaceChildren(
    ...present([
      el("strong", {}, words.length ? t("chooser.count", { count: words.length }) : t("chooser.none")),
      rows && " ",
      rows && sentence("chooser.left-out", { rows }),
    ]),
  );
  const shown = words.slice(0, MOST_SHOWN);
  if (words.length > MOST_SHOWN) shown.push(t("chooser.more", { count: words.length - MOST_SHOWN }));
  chips.replaceChildren(...shown.map((word) => el("li", { dir: "auto" }, word)));
  chips.hidden = !words.length;
}

/**
 * What went wrong and, if the list could be read in several ways, a button for each.
 * @param {unknown} error
 * @param {(where: Where) => void} answer
 */
function complaint(error, answer) {
  if (!(error instanceof ApiError && hasWords(`chooser.error.${error.code}`))) {
    return [el("p", { class: "problem" }, explain(error))];
  }
  const text = t(`chooser.error.${error.code}`, { row: error.path[0] ?? "" });
  /** @type {[string, string][]} */
  const options = error.body.options ?? [];
  if (!options.length) return [el("p", { class: "problem" }, text)];
  const ofSheets = error.code === "which-sheet";
  let headings = false;
  const choices = options.map(([value, sample]) => {
    const key = hasWords(`chooser.column.${value}`) ? `chooser.column.${value}` : "chooser.column";
    const name = ofSheets ? value : t(key, { number: value });
    const where = () => (ofSheets ? { sheet: value } : { column: value, headings: String(headings) });
    return button(null, el("span", {}, `${name}: `, el("small", {}, sample)), () => answer(where()));
  });
  const skip = toggle(t("chooser.headings"), false, (on) => {
    headings = on;
  });
  return present([el("p", {}, el("strong", {}, text)), !ofSheets && skip, div("row", ...choices)]);
}

/** @param {(words: string[]) => void} take */
function starterMenu(take) {
  const menu = el("select", { "aria-label": t("chooser.starter") });
  menu.append(el("option", { value: "" }, t("chooser.starter")));
  menu.addEventListener("change", () => {
    const chosen = menu.value;
    if (chosen) take(chosen.split("\n"));
    menu.value = chosen; // Any other change to the words resets the menu.
  });
  starters ??= insist("api/word-lists");
  starters.then((lists) => {
    const languages = new Set([
      language(),
      .../** @type {(keyof typeof LANGUAGES)[]} */ (Object.keys(LANGUAGES)),
    ]);
    for (const code of languages) {
      const options = Object.entries(lists[code]).map(([sound, words]) =>
        el("option", { value: words.join("\n") }, `${sound}: ${words.slice(0, 2).join(", ")}…`),
      );
      menu.append(el("optgroup", { label: LANGUAGES[code], lang: code }, ...options));
    }
  });
  return menu;
}
