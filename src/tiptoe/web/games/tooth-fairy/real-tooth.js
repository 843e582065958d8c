/** The night when a real tooth comes out: the gap in the child's own smile, the pillow, and the morning's coin. */

import { t } from "../../i18n/i18n.js";
import { roundThing } from "../../stage/glow.js";
import { picture } from "../../ui/art.js";
import { div, el, range } from "../../ui/dom.js";
import { Bedtime } from "./bedtime.js";
import { Smile } from "./smile.js";

/** @import { Character } from "../../stage/characters.js" */
/** @import { Stage } from "../../stage/stage.js" */

const TEETH_IN_A_JAW = 10;
/** Each one's middle, in hundredths of the mirror, and its turn. The rows curve like a smile. */
const TEETH = ["upper", "lower"].flatMap((jaw) =>
  range(TEETH_IN_A_JAW).map((i) => {
    const side = (i + 0.5) / (TEETH_IN_A_JAW / 2) - 1;
    const [reach, lowest, rise] = jaw === "upper" ? [44, 45, 13] : [40.5, 76, 22];
    return { id: `${jaw}-${i + 1}`, x: 50 + reach * side, y: lowest - rise * side ** 2, turn: -rise * side };
  }),
);
/** The front teeth go first, and the bottom ones before the top. */
const LIKELIEST = [5, 6, 4, 7, 3, 8, 2, 9, 1, 10].flatMap((number) => [`lower-${number}`, `upper-${number}`]);

/** @param {string} tooth */
export function nameOf(tooth) {
  const [jaw, number] = tooth.split("-");
  return t(jaw === "upper" ? "tooth.upper" : "tooth.lower", { number });
}

/** The fairy's own letter paper. */
export function letterhead() {
  return ["sparkle", "fairy-cheer", "tooth"].map((name) => picture(`tooth-fairy/${name}`));
}

/**
 * @param {Stage} stage
 * @param {Character} child
 * @param {Record<string, string>} gaps the teeth that are out already, each with its date as it is to be read
 * @returns {Promise<string>} the tooth that has come out, which the child may change until they go on
 */
export function chooseTooth({ floor, story, glow, pace, signal }, child, gaps) {
  const onwards = roundThing("next");
  onwards.classList.add("awaited");
  const face = new Smile(child, 1);
  return new Promise((resolve) => {
    /** @type {(id: string, node: HTMLElement) => void} */
    const choose = (id, node) => {
      for (const other of teeth) other.setAttribute("aria-pressed", String(other === node));
      for (const other of teeth) delete other.dataset.next;
      face.show(0);
      pace.sound("prize");
      story.turnPage();
      story.tell("line.tooth.chosen");
      onwards.classList.remove("awaited");
      const act = () => {
        scene.remove();
        resolve(id);
      };
      glow.offer({ thing: onwards, label: t("line.tooth.chosen"), act }, signal);
    };
    const next = LIKELIEST.find((id) => !gaps[id]);
    const teeth = TEETH.map(({ id, x, y, turn }) => {
      const drawn = picture(gaps[id] ? "tooth-fairy/sparkle" : "tooth-fairy/tooth");
      drawn.style.transform = `rotate(${turn}deg)`;
      const label = gaps[id] ? t("tooth.came-out", { tooth: nameOf(id), date: gaps[id] }) : nameOf(id);
      /** @returns {void} */
      const onclick = () => {
        if (!gaps[id]) return choose(id, node);
        story.turnPage();
        story.write("tooth.came-out", { tooth: nameOf(id), date: gaps[id] });
      };
      const attributes = {
        "aria-label": label,
        title: label,
        "data-tooth": id,
        "data-next": id === next,
        onclick,
      };
      const node = el("button", { type: "button", class: gaps[id] && "gone", ...attributes }, drawn);
      Object.assign(node.style, { left: `${x}%`, top: `${y}%` });
      return node;
    });
    const mirror = div("mirror", picture("tooth-fairy/mirror"), ...teeth);
    const scene = floor.appendChild(div("own-smile", div("beside", face.node, onwards), mirror));
    story.turnPage();
    story.tell("line.tooth.which");
  });
}

export class Night {
  #stage;
  #child;
  #bedtime;

  /**
   * @param {Stage} stage
   * @param {Character} child
   */
  constructor(stage, child) {
    this.#stage = stage;
    this.#child = child;
    this.#bedtime = new Bedtime(stage);
  }

  async goToBed() {
    this.#bedtime.set(this.#child);
    await this.#bedtime.scene.open();
    await this.#touchOn(this.#bedtime.tooth, "line.fairy.pillow");
    await this.#bedtime.tuckIn();
  }

  sleep() {
    const { story } = this.#stage;
    this.#bedtime.set(this.#child, { isAsleep: true });
    this.#bedtime.scene.show();
    story.turnPage();
    story.tell("line.tooth.night");
    story.write("tooth.wait");
  }

  wake() {
    const lift = () => this.#touchOn(this.#bedtime.pillow, "line.tooth.morning");
    return this.#bedtime.conjure(() => this.#stage.story.tell("line.fairy.coin"), lift);
  }

  /**
   * Unlike a game's, this step waits for as long as the child likes.
   * @param {HTMLElement} thing
   * @param {string} line
   */
  async #touchOn(thing, line) {
    const { story, glow, signal } = this.#stage;
    story.turnPage();
    story.speak(line);
    await new Promise((act) => glow.offer({ thing, label: story.write(line), teach: true, act }, signal));
    story.turnPage();
  }
}
