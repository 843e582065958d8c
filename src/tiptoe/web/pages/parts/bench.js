/** One spare part on the whole screen: its scene, a caption, and the one thing that glows. */

import { t } from "../../i18n/i18n.js";
import { openMenu } from "../../shell/menu.js";
import { Stage } from "../../stage/stage.js";
import { button } from "../../ui/controls.js";
import { closeDialogs } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { holdButton } from "../../ui/hold-button.js";
import { addressOf, follow } from "./address.js";
import { likenessOf, nameOf } from "./catalogue.js";

/** @import { Act, Excerpt } from "../../games/manifest.js" */
/** @import { App } from "../../shell/app.js" */
/** @import { BoxedGame } from "./address.js" */
/** @import { Catalogue } from "./catalogue.js" */

/** With reduced motion an act takes no time, and a double tap would be two. */
const SHORTEST_ACT_MS = 300;

export class Bench {
  #app;
  #box;
  #part;
  #taught;
  #prompt = "";
  /** @type {Promise<unknown> | null} */
  #acting = null;

  /**
   * @param {App} app
   * @param {{box: BoxedGame, catalogue: Catalogue, name: string, excerpt: Excerpt, board: string}} which
   * @param {Set<string>} taught the prompts given in this visit: a part lies on the table, and must never nag
   */
  constructor(app, { box, catalogue, name, excerpt, board }, taught) {
    this.#app = app;
    this.#box = box;
    this.#taught = taught;
    this.excerpt = excerpt;
    this.look = catalogue.look;
    app.speaker.learn(catalogue.game.SOUNDS);
    this.stage = new Stage(app, nameOf(catalogue, name), box.game);
    this.stage.story.values = catalogue.game.valuesOf(catalogue.look);
    this.#part = catalogue.parts[name].build(this);
    const others = Object.keys(catalogue.parts).filter((part) => part !== name);
    this.stage.left.prepend(
      ...others.map((part) =>
        this.#linkTo(part, nameOf(catalogue, part), likenessOf(catalogue, part, excerpt)),
      ),
    );
    this.stage.right.append(holdButton(() => this.#openMenu()));
    this.stage.floor.classList.add("bench");
    this.stage.floor.append(this.#part.scene.node, el("p", { class: "board-name" }, el("bdi", {}, board)));
    this.#part.scene.show();
    this.#offer();
  }

  /**
   * Does one thing at a time. Whatever is asked for meanwhile is dropped.
   * @param {Act} act
   * @param {number} [leastMs]
   */
  async perform(act, leastMs = SHORTEST_ACT_MS) {
    if (this.#acting) return;
    this.stage.glow.withdraw();
    this.stage.story.turnPage();
    this.#acting = Promise.all([act(), leastMs && this.stage.pace.pause(leastMs)]);
    await this.#acting;
    this.#acting = null;
    if (!this.stage.signal.aborted) this.#offer();
  }

  async close() {
    this.stage.dispose();
    await this.#acting;
  }

  async #skip() {
    this.stage.pace.setSkipping(true);
    await this.#acting;
    this.stage.pace.setSkipping(false);
  }

  #offer() {
    const { thing, key, act, counted } = this.#part.next();
    const teach = !this.#taught.has(key);
    this.#taught.add(key);
    // The same prompt again would only push the result out of the caption.
    if (key !== this.#prompt) this.stage.story.write(key);
    if (teach) this.stage.story.speak(key);
    this.#prompt = key;
    this.stage.glow.offer(
      { thing, label: t(key), teach, act: () => this.perform(act, counted ? 0 : SHORTEST_ACT_MS) },
      this.stage.signal,
    );
    this.stage.wakeLock.hold(true);
  }

  /**
   * @param {string} part
   * @param {string} label
   * @param {HTMLElement} likeness
   */
  #linkTo(part, label, likeness) {
    const link = { class: "round", href: addressOf(this.#box, part), onclick: follow };
    return el("a", { ...link, "aria-label": label, title: label }, likeness);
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
    openMenu(this.#app, { first: [button("parts", t("parts.all"), addressOf(this.#box)), newGame] });
  }
}
