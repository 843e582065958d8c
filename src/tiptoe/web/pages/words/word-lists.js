/** The part of the form that says which words each player gets. */

import { withPictures } from "../../backends/word-pictures.js";
import { t } from "../../i18n/i18n.js";
import { faceOf } from "../../stage/characters.js";
import { field, select } from "../../ui/controls.js";
import { div } from "../../ui/dom.js";
import { sentence } from "../../ui/language.js";
import { PicturedWords } from "./pictured-words.js";
import { isChild } from "./plan.js";

/** @import { NewLists } from "../../backends/backend.js" */
/** @import { Pictures } from "../../backends/roster.js" */
/** @import { App } from "../../shell/app.js" */
/** @import { Character } from "../../stage/characters.js" */
/** @import { Plan } from "./plan.js" */

export class WordLists {
  /** @type {Character[]} */
  #characters = [];
  /** @type {Map<number | "everyone", PicturedWords>} */
  #choosers = new Map();
  #shown = div("word-choosers");
  #app;
  #onchange;

  /**
   * @param {App} app
   * @param {Plan} plan which is changed in place
   * @param {(plan: Plan) => unknown} onchange
   */
  constructor(app, plan, onchange) {
    this.#app = app;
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
    this.nodes = [div("tiles", field(t("words.lists"), sharing)), this.#shown];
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
   * @returns {Promise<NewLists | string>} the lists, or why they cannot be used
   */
  async finish() {
    for (const chooser of this.#choosers.values()) {
      if (chooser.node.isConnected && !(await chooser.ready())) return t("words.check");
    }
    const { shared, everyones, own, repeats, perTurn, spoken } = this.plan;
    const lists = this.#characters.map((character) => {
      const { seat } = character;
      // A seat that the robot has for now keeps its child's list.
      if (!isChild(character)) return null;
      const pictures = this.#choosers.get(shared ? "everyone" : seat)?.pictures ?? {};
      return withPictures(shared ? everyones : (own[seat] ?? []), pictures, spoken);
    });
    return lists.some((words) => words?.length) ? { lists, repeats, per_turn: perTurn } : t("words.needed");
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
    /** @type {(chosen: string[], pictures: Pictures) => void} */
    const onchange = (chosen, pictures) => {
      if (whose === "everyone") this.plan.everyones = chosen;
      else this.plan.own[whose] = chosen;
      const inUse = new Set([this.plan.everyones, ...this.plan.own].flat());
      const all = Object.entries({ ...this.plan.pictures, ...pictures });
      this.#change({ pictures: Object.fromEntries(all.filter(([word]) => inUse.has(word))) });
    };
    const list = { label: t("words.for-all"), words, pictures: this.plan.pictures };
    const chooser = this.#choosers.get(whose) ?? new PicturedWords(this.#app, list, onchange);
    this.#choosers.set(whose, chooser);
    return chooser;
  }

  /** @param {Partial<Plan>} changes */
  #change(changes) {
    this.#onchange(Object.assign(this.plan, changes));
  }
}
