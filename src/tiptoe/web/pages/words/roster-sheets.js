/** The children and the lists that this device keeps, and starting a game for some of those children. */

import { MOST_WORDS } from "../../backends/practice-limits.js";
import { keptLists, listsOf, pupils } from "../../backends/roster.js";
import { withPictures } from "../../backends/word-pictures.js";
import { t } from "../../i18n/i18n.js";
import { NAME_LENGTH, PLAYERS } from "../../rules/limits.js";
import { STATIC_SITE, url } from "../../ui/address.js";
import { picture } from "../../ui/art.js";
import { button, field, toggle } from "../../ui/controls.js";
import { div, el, range } from "../../ui/dom.js";
import { keep, newId, recall } from "../../ui/storage.js";
import { Tasks } from "./tasks.js";

/** @import { Pupil } from "../../backends/roster.js" */
/** @import { Player } from "../../types.js" */
/** @import { StartGame } from "./new-game.js" */
/** @import { Plan } from "./plan.js" */

const MOST_PLAYERS = Math.max(...PLAYERS);

/**
 * @param {Plan} plan
 * @param {StartGame} startGame
 */
export function childrenSheet(plan, startGame) {
  const all = pupils.all();
  const playing = new Set(recall("practice.playing", /** @type {string[]} */ ([])));
  const rows = all.map(({ id, name }) => {
    const box = toggle(el("bdi", {}, name), playing.has(id), (on) => playing[on ? "add" : "delete"](id));
    const label = t("words.child.open", { name });
    const link = el(
      "a",
      { class: "round", href: url(`words?child=${id}`), "aria-label": label, title: label },
      picture("icons/odds"),
    );
    return div("pupil", box, link);
  });

  const tasks = new Tasks();
  const start = tasks.button("play", t("words.children.start"), async () => {
    const chosen = all.filter(({ id }) => playing.has(id));
    if (!chosen.length || chosen.length > MOST_PLAYERS) return tasks.complain(t("words.children.count"));
    const lists = chosen.map((pupil) => wordsOf(pupil, plan.spoken));
    if (!lists.flat().length) return tasks.complain(t("words.children.no-words"));
    keep(
      "practice.playing",
      chosen.map(({ id }) => id),
    );
    const robots = chosen.length === 1 ? [{ name: "", robot: true }] : [];
    const practice = {
      lists: [...lists, ...robots.map(() => [])],
      repeats: plan.repeats,
      per_turn: plan.perTurn,
    };
    await startGame([...playersOf(chosen), ...robots], practice);
  });
  start.classList.add("main");

  const name = el("input", { maxlength: NAME_LENGTH, dir: "auto", autocomplete: "off" });
  const add = tasks.button("plus", t("words.child.add"), async () => {
    const pupil = { id: newId(), name: cleanName(name.value), lists: [] };
    if (!pupil.name || pupils.named(pupil.name)) return tasks.complain(t("words.child.taken"));
    if (!pupils.put(pupil)) return tasks.complain(t("words.unkept"));
    location.assign(url(`words?child=${pupil.id}`));
  });
  name.addEventListener("keydown", ({ key }) => key === "Enter" && add.click());
  return el(
    "section",
    { class: "sheet" },
    el("h2", {}, t("words.children")),
    el("p", {}, t("words.children.about")),
    div("tiles", ...rows),
    all.length > 0 && div("row", start),
    tasks.node,
    div("row word-actions", field(t("words.child.new"), name), add),
  );
}

export function listsSheet() {
  const links = keptLists
    .all()
    .map(({ id, name, words }) =>
      button(
        "words",
        el(
          "span",
          {},
          el("bdi", {}, name),
          " ",
          el("small", {}, t("chooser.count", { count: words.length })),
        ),
        url(`words?list=${id}`),
      ),
    );
  const add = button("plus", t("words.list.add"), url("words?list="));
  return el("section", { class: "sheet" }, el("h2", {}, t("words.kept-lists")), div("row", ...links, add));
}

/** @param {string} typed */
export function cleanName(typed) {
  return typed.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
}

/**
 * A child's lists take turns, so that even a short game has some of each.
 * @param {Pupil} pupil
 * @param {boolean} spoken
 */
function wordsOf(pupil, spoken) {
  const lists = listsOf(pupil).map(({ words, pictures }) => withPictures(words, pictures, spoken));
  const longest = Math.max(0, ...lists.map((words) => words.length));
  return range(longest)
    .flatMap((i) => lists.flatMap((words) => words[i] ?? []))
    .slice(0, MOST_WORDS);
}

/**
 * Of two children with one character, the second gets another.
 * @param {Pupil[]} chosen
 * @returns {Player[]}
 */
function playersOf(chosen) {
  return chosen.map(({ name, look, remote }, seat) => {
    const isFree = chosen.findIndex((other) => other.look === look) === seat;
    return { name, look: (isFree && look) || "", remote: Boolean(remote) && !STATIC_SITE };
  });
}
