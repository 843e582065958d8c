/** One spare part on the whole screen: its scene, a caption, and the one thing that glows. */

import { button } from "../common/controls.js";
import { closeDialogs } from "../common/dialog.js";
import { div, el } from "../common/dom.js";
import { holdButton } from "../common/hold-button.js";
import { openMenu } from "../common/menu.js";
import { t } from "../common/words.js";
import { offer, withdraw } from "../table/glow.js";
import { soundNotice } from "../table/notices.js";
import { pause, setSkipping } from "../table/pace.js";
import { Story } from "../table/story.js";
import { stayAwake } from "../table/wakefulness.js";
import { addressOf, follow } from "./address.js";
import { BUILDS, likenessOf, PARTS_OF } from "./catalogue.js";

/** @import { Scene } from "../table/scene.js" */
/** @import { Box } from "./address.js" */
/** @import { Workings } from "./workings.js" */
/**
 * @typedef {() => Promise<unknown>} Act
 *
 * @typedef {object} Part
 * @property {Scene} scene
 * @property {() => {thing: HTMLElement, key: string, act: Act}} next what glows now, and what it is told by
 * @property {{key: string, act: Act}} [restart] what a grown-up can do for a new game
 *
 * @typedef {(bench: Bench) => Part} Build
 */

/** With reduced motion an act takes no time, and a double tap would be two. */
const SHORTEST_ACT_MS = 300;

/** A part lies on the table between turns, so each prompt is said once in a visit and never nags. */
const taught = new Set();

export class Bench {
  story = new Story();
  #part;
  #prompt = "";
  #closed = false;
  /** @type {Promise<unknown> | null} */
  #acting = null;

  /**
   * @param {Box} box
   * @param {string} name
   * @param {Workings} workings
   */
  constructor(box, name, workings) {
    this.box = box;
    this.workings = workings;
    this.#part = BUILDS[name](this);
    const title = t(`parts.${name}`);
    const others = PARTS_OF[box.game].filter((part) => part !== name).map((part) => this.#linkTo(part));
    const menu = holdButton(() => this.#openMenu());
    const bar = div(
      "bar",
      div("bar-end", ...others, soundNotice()),
      div("caption-box", this.story.node),
      div("bar-end", menu),
    );
    const heading = el("h1", { class: "unseen" }, title);
    const floor = div("bench", this.#part.scene.node);
    const stage = el("main", { class: `stage ${box.game}` }, heading, bar, floor);
    stage.addEventListener("contextmenu", (event) => event.preventDefault());
    document.title = `${title} · Tiptoe`;
    document.body.replaceChildren(stage);
    this.#part.scene.show();
    this.#offer();
  }

  /**
   * Does one thing at a time. Whatever is asked for meanwhile is dropped.
   * @param {Act} act
   */
  async perform(act) {
    if (this.#acting) return;
    withdraw();
    this.story.turnPage();
    this.#acting = Promise.all([act(), pause(SHORTEST_ACT_MS)]);
    await this.#acting;
    this.#acting = null;
    if (!this.#closed) this.#offer();
  }

  async close() {
    this.#closed = true;
    withdraw();
    stayAwake(false);
    await this.#skip();
    this.story.turnPage();
  }

  async #skip() {
    setSkipping(true);
    await this.#acting;
    setSkipping(false);
  }

  #offer() {
    const { thing, key, act } = this.#part.next();
    const teach = !taught.has(key);
    taught.add(key);
    // The same prompt again would only push the result out of the caption.
    if (key !== this.#prompt) this.story.write(key);
    if (teach) this.story.speak(t(key));
    this.#prompt = key;
    offer({ thing, label: t(key), teach, act: () => this.perform(act) });
    stayAwake(true);
  }

  /** @param {string} part */
  #linkTo(part) {
    const label = t(`parts.${part}`);
    const link = { class: "round", href: addressOf(this.box, part), onclick: follow };
    return el("a", { ...link, "aria-label": label, title: label }, likenessOf(part, this.workings));
  }

  #openMenu() {
    const { restart } = this.#part;
    const newGame =
      restart &&
      button("again", t(restart.key), async () => {
        closeDialogs();
        await this.#skip();
        this.perform(restart.act);
      });
    openMenu(div("tiles", button("parts", t("parts.all"), addressOf(this.box)), newGame));
  }
}
