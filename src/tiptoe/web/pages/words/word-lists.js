/** The part of the form that says which words each child gets, and how often each is said. */

import { t } from "../../i18n/i18n.js";
import { wordChooser } from "../../shell/word-chooser.js";
import { faceOf } from "../../stage/characters.js";
import { field, select } from "../../ui/controls.js";
import { div, range } from "../../ui/dom.js";
import { sentence } from "../../ui/language.js";
import { keep, recall } from "../../ui/storage.js";

/** @import { Backend, Lists } from "../../backends/backend.js" */
/** @import { WordChooser } from "../../shell/word-chooser.js" */
/** @import { Character } from "../../stage/characters.js" */
/**
 * Both kinds of list are held, so that changing one's mind loses neither.
 * @typedef {{shared: boolean, everyones: string[], own: string[][], repeats: number}} Plan
 */

const MOST_REPEATS = 10;

/** @returns {Plan} */
export function lastPlan() {
  return recall("practice.plan", { shared: true, everyones: [], own: [], repeats: 1 });
}

/** @param {Plan} plan */
export function rememberPlan(plan) {
  keep("practice.plan", plan);
}

/**
 * A table's lists, with whatever they leave unsaid taken from last time.
 * @param {Lists} practice
 * @param {Character[]} characters
 * @returns {Plan}
 */
export function planOf({ lists, repeats }, characters) {
  const theirs = characters.filter(isChild).map(({ seat }) => lists[seat]);
  if (!theirs.some((words) => words.length)) return lastPlan();
  const shared = new Set(theirs.map((words) => words.join("\n"))).size === 1;
  return { ...lastPlan(), repeats, shared, ...(shared ? { everyones: theirs[0] } : { own: lists }) };
}

export class WordLists {
  /** @type {Character[]} */
  #characters = [];
  /** @type {Map<number | "everyone", WordChooser>} */
  #choosers = new Map();
  #shown = div("word-choosers");
  #backend;
  #onchange;

  /**
   * @param {Backend} backend
   * @param {Plan} plan which is changed in place
   * @param {(plan: Plan) => unknown} onchange
   */
  constructor(backend, plan, onchange) {
    this.#backend = backend;
    this.plan = plan;
    this.#onchange = onchange;
    const sharing = select(
      [
        ["shared", t("words.shared")],
        ["own", t("words.own")],
      ],
      plan.shared ? "shared" : "own",
      (value) => {
        this.#change({ shared: value === "shared" });
        this.show(this.#characters);
      },
    );
    const repeats = select(
      range(MOST_REPEATS).map((i) => [String(i + 1), t("words.times", { count: i + 1 })]),
      String(plan.repeats),
      (value) => this.#change({ repeats: Number(value) }),
    );
    const options = div("word-options", field(t("words.lists"), sharing), field(t("words.repeats"), repeats));
    this.nodes = [options, this.#shown];
  }

  /** @param {Character[]} characters */
  show(characters) {
    this.#characters = characters;
    const choosers = this.plan.shared
      ? [this.#chooser("everyone", this.plan.everyones)]
      : characters.filter(isChild).map((character) => this.#ownChooser(character));
    this.#shown.replaceChildren(...choosers.map(({ node }) => node));
  }

  /**
   * Waits for whatever was just typed or opened.
   * @returns {Promise<Lists | string>} the lists, or why they cannot be used
   */
  async finish() {
    for (const chooser of this.#choosers.values()) {
      if (chooser.node.isConnected && !(await chooser.ready())) return t("words.check");
    }
    const { shared, everyones, own, repeats } = this.plan;
    const lists = this.#characters.map((character) => {
      if (!isChild(character)) return [];
      return shared ? everyones : (own[character.seat] ?? []);
    });
    return lists.some((words) => words.length) ? { lists, repeats } : t("words.needed");
  }

  /** @param {Character} character */
  #ownChooser(character) {
    const { seat, name } = character;
    const chooser = this.#chooser(seat, this.plan.own[seat] ?? []);
    chooser.node.querySelector("legend")?.replaceChildren(faceOf(character), sentence("words.for", { name }));
    return chooser;
  }

  /**
   * Each is made once, so that what is half typed in it outlasts a change of players.
   * @param {number | "everyone"} whose
   * @param {string[]} words
   */
  #chooser(whose, words) {
    /** @param {string[]} chosen */
    const onchange = (chosen) => {
      if (whose === "everyone") return this.#change({ everyones: chosen });
      this.plan.own[whose] = chosen;
      this.#change({});
    };
    const chooser =
      this.#choosers.get(whose) ?? wordChooser(this.#backend, { label: t("words.for-all"), words, onchange });
    this.#choosers.set(whose, chooser);
    return chooser;
  }

  /** @param {Partial<Plan>} changes */
  #change(changes) {
    this.#onchange(Object.assign(this.plan, changes));
  }
}

/** @param {Character} character */
function isChild({ look }) {
  return look !== "robot";
}
