/** Tells a game of Wake Daddy, event by event. */

import { comma, t } from "../../i18n/i18n.js";
import { holdUp } from "../../stage/flight.js";
import { sparkle } from "../../stage/sparkles.js";
import { Wheel } from "../../stage/wheel.js";
import { picture } from "../../ui/art.js";
import { div, range } from "../../ui/dom.js";
import { Bedside } from "./bedside.js";
import { Hand } from "./hand.js";
import { House } from "./house.js";
import { layOutJourney } from "./journey.js";
import { feast, Kitchen } from "./kitchen.js";
import { card, noiseName, noisePicture, noiseSound } from "./mats.js";
import { ownNoises } from "./own-noises.js";
import { Ribbon } from "./ribbon.js";
import { paintSector } from "./sectors.js";
import { Sleeper } from "./sleeper.js";
import { houseAtNight } from "./sounds/night.js";
import { addToys } from "./toys.js";

/** @import { Values } from "../../i18n/i18n.js" */
/** @import { Tabletop } from "../../stage/tabletop.js" */
/** @import { Size } from "../../ui/dom.js" */
/** @import { Handlers, Prompt } from "../manifest.js" */
/** @import { DaddyEdition, DaddyState } from "./types.js" */
/** @import { Step } from "../../types.js" */

const DEAL_MS = 3000;
/** The camera comes close if mats would otherwise be nearer together than this. */
const LEAST_STRIDE = 60;
/** look.css makes the ribbon this tall. */
const RIBBON_HEIGHT = 40;

export class View {
  #stage;
  #pace;
  #edition;
  #own;
  #house;
  #wheel;
  #ribbon;
  #hands;
  /** The mover's cards, which leave their corner to be shown large. */
  #tray;
  #bedside;
  #kitchen;
  #presses = 0;
  /** The colour that the child is looking for, if any. */
  #sought = "";

  /**
   * @param {Tabletop} stage
   * @param {DaddyEdition} edition
   */
  constructor(stage, edition) {
    const { characters, corners, camera, look } = stage;
    this.#stage = stage;
    this.#pace = stage.pace;
    this.#edition = edition;
    this.#own = ownNoises(edition);
    this.#house = new House(camera.world, edition, characters.length, look);
    this.#wheel = new Wheel(paintSector, edition.spinner);
    this.#ribbon = new Ribbon(characters, edition.track.length);
    this.#bedside = new Bedside(stage, look);
    this.#kitchen = new Kitchen(stage);
    const share = Math.floor(this.#noises.size / characters.length);
    this.#hands = corners.map(({ holdings }) => new Hand(holdings, share, this.#own));
    this.#tray = new Hand(stage.tray.appendChild(div("holdings")), share, this.#own);
    for (const [seat, figure] of stage.pieces.figures.entries()) {
      stage.pieces.setGait(seat, "tiptoe");
      figure.prepend(picture("wake-daddy/beam", "beam"));
    }
    stage.pieces.onmove = (mover) => this.#house.light(mover);
    stage.controls.append(this.#wheel.node);
    camera.node.append(this.#ribbon.node);
    camera.inset = RIBBON_HEIGHT;
    addToys(stage, this.#house, edition, ({ color }) => this.#hint(color));
  }

  /** @param {Size} board */
  layOut(board) {
    const { size } = layOutJourney(board, this.#edition.track.length, this.#hands.length);
    const world = this.#stage.camera.frame(board, LEAST_STRIDE / size);
    const spotAt = this.#house.layOut(world);
    this.#stage.pieces.outdoors = this.#house.garden;
    this.#stage.pieces.layOut(spotAt, world);
    for (const hand of [...this.#hands, this.#tray]) hand.layOut();
  }

  /** @param {DaddyState} state */
  show(state) {
    const { positions, hands, mover } = state;
    const finished = range(positions.length).filter((seat) => positions[seat] > this.#edition.track.length);
    this.#stage.pieces.show(positions);
    this.#stage.pieces.setFinished(finished);
    for (const [seat, hand] of this.#hands.entries()) {
      hand.show(hands[seat]);
      this.#ribbon.put(seat, positions[seat]);
    }
    this.#tray.show(hands[mover]);
    const risky = hands.filter((_, seat) => seat !== mover).flat();
    for (const [i, { noise }] of this.#edition.track.entries()) {
      this.#house.mats[i].classList.toggle("safe", noise !== undefined && !risky.includes(noise));
    }
    this.#presses = state.presses;
    this.#house.sleeper.sleep(this.#unrest);
    this.#house.setFridge(finished.length > 0);
    this.#wheel.announce(this.#pace, null);
    if (state.next === "press") {
      const { noise = "", presses = 0 } = this.#spaceOf(state);
      this.#setBedside(mover, noise, presses, presses - state.presses_left);
    }
    this.#bedside.scene.toggle(state.next === "press");
  }

  /** @param {Step[]} steps */
  recall(steps) {
    this.#wheel.recall(steps);
  }

  /** @param {Step[]} deal */
  async open(deal) {
    const { story, board, air } = this.#stage;
    const events = deal.flatMap((step) => step.events);
    const goal = story.tell("line.daddy.goal");
    if (deal.length) for (const hand of [...this.#hands, this.#tray]) hand.show([]);
    await holdUp(board, picture("wake-daddy/card-back", "deck"), 0.77, async (held) => {
      const flights = [];
      for (const { seat, noise } of events.filter(({ type }) => type === "dealt")) {
        this.#pace.movingSound("deal");
        const inCorner = this.#hands[seat].add(noise);
        const landing = seat === 0 ? this.#tray.add(noise) : inCorner;
        flights.push(air.fly(this.#card(noise), held.children[0], landing, 600, 1));
        await this.#pace.wait(Math.min(300, DEAL_MS / deal.length));
      }
      await Promise.all(flights);
    });
    await goal;
    const spare = events.find(({ type }) => type === "set-aside");
    if (spare) await this.on["set-aside"](spare, deal[deal.length - 1]);
  }

  /**
   * @param {DaddyState} state
   * @returns {Prompt}
   */
  prompt(state) {
    if (state.next !== "press") return { thing: this.#wheel.node, line: "line.spin" };
    const thing = this.#bedside.clock;
    const isFirst = state.presses_left === this.#spaceOf(state).presses;
    if (isFirst) return { thing, line: "line.daddy.press", values: { count: state.presses_left } };
    return { thing, line: "line.daddy.more", quiet: true };
  }

  /**
   * @param {DaddyState} state
   * @param {number} seat
   * @returns {[string, Values]}
   */
  where(state, seat) {
    const [space, spaces] = [state.positions[seat], this.#edition.track.length];
    const cards = state.hands[seat].map(noiseName).join(comma()) || t("daddy.no-cards");
    return [
      `daddy.where.${space === 0 ? "bed" : space > spaces ? "fridge" : "track"}`,
      { space, spaces, cards },
    ];
  }

  party() {
    return feast(this.#stage);
  }

  dreamer() {
    return new Sleeper(this.#stage.look).node;
  }

  /** @param {number} bar */
  night = (bar) => {
    const { sleeper, nearness } = this.#house;
    const isAsleep = this.#stage.state?.next === "spin";
    return houseAtNight(bar, isAsleep ? { sound: sleeper.voice("snore"), nearness } : null);
  };

  /** @type {Handlers} */
  on = {
    dealt: async ({ seat, noise }) => {
      this.#pace.movingSound("deal");
      this.#stage.describe("daddy.dealt", seat, { noise: noiseName(noise) });
      await this.#stage.air.fly(this.#card(noise), this.#wheel.node, this.#hands[seat].add(noise), 400, 1);
    },

    "set-aside": async ({ seat, noises }) => {
      this.#stage.describe("daddy.spare", seat, { noises: noises.map(noiseName).join(comma()) });
      const cards = div("spare-cards", ...noises.map((/** @type {string} */ noise) => this.#card(noise)));
      await holdUp(this.#stage.board, cards, 1, async (held) => {
        await Promise.all([
          this.#pace.appear(held),
          this.#stage.story.tell("line.daddy.spare"),
          this.#pace.wait(2000),
        ]);
      });
    },

    spun: async ({ seat, sector }, { version }) => {
      this.#stage.camera.lookAt(this.#stage.pieces.placeOf(seat));
      await this.#wheel.spin(this.#pace, sector, version);
      await this.#wheel.announce(this.#pace, sector);
    },

    "spin-again": ({ seat }) =>
      Promise.all([this.#tell("leader"), this.#pace.jump(this.#stage.pieces.nodes[seat])]),

    moved: async ({ seat, start, end, by }, { events }) => {
      const { pieces, camera } = this.#stage;
      const arrives = end > this.#edition.track.length;
      if (by === "color") await this.#matchColor(seat, events[0].sector, end);
      this.#stage.describe(arrives ? "daddy.arrives" : "daddy.tiptoes", seat, { space: end });
      camera.lookAt(pieces.placeAt(end, seat));
      this.#ribbon.put(seat, end);
      if (by === "color")
        return pieces.hop(
          seat,
          range(end - start).map((i) => start + i + 1),
        );
      this.#pace.sound("star");
      const trail = sparkle(this.#pace, pieces.nodes[seat], "wake-daddy/star");
      await Promise.all([this.#tell("star"), pieces.leap(seat, end, 900), trail]);
    },

    safe: async ({ seat, reason, noise }) => {
      const { story, pieces } = this.#stage;
      this.#pace.sound("safe");
      const saying = story.tell(`line.daddy.${reason === "plain" ? "quiet" : reason}`, {}, { minor: true });
      const shield = reason === "own-card" && this.#pace.jump(this.#tray.card(noise), 500);
      await Promise.all([saying, shield, this.#pace.jump(pieces.nodes[seat], 280)]);
    },

    "made-noise": async ({ seat, noise, presses }) => {
      const { pieces } = this.#stage;
      this.#pace.sound(noiseSound(noise));
      await pieces.strike(seat, "wince", async () => {
        const din = pieces.nodes[seat].appendChild(div("bubble din", noisePicture(noise, this.#own)));
        din.classList.toggle("on-left", pieces.isOnRight(seat));
        const saying = this.#tell("noise", { noise: noiseName(noise) });
        await this.#pace.appear(din, 200);
        await Promise.all([
          this.#pace.rock(din, 9, 3, 520),
          this.#pace.rock(pieces.bodies[seat], 4, 4, 520),
          saying,
        ]);
        this.#setBedside(seat, noise, presses, 0);
        await this.#bedside.scene.open();
        din.remove();
      });
    },

    pressed: async ({ count }) => {
      const counting = this.#stage.story.tell("line.number", { number: count }, { minor: true });
      await Promise.all([counting, this.#bedside.press(this.#unrest)]);
      this.#presses += 1;
    },

    snored: async () => this.#bedside.snore(this.#unrest),

    "slept-through": async () => {
      await Promise.all([
        this.#stage.story.tell("line.daddy.slept", {}, { minor: true }),
        this.#bedside.relief(),
      ]);
      await this.#bedside.scene.close();
    },

    woke: (_, { version }) => this.#bedside.wake((line) => this.#stage.story.tell(line), version),

    "card-taken": async ({ seat, noise, holder }) => {
      const { air, story, characters } = this.#stage;
      this.#stage.describe("daddy.taken", seat, { noise: noiseName(noise), holder: characters[holder].name });
      await Promise.all([
        story.tell("line.daddy.card", {}, { minor: true }),
        this.#bedside.award(this.#card(noise)),
      ]);
      this.#bedside.settle();
      await this.#stage.byHand(this.#bedside.sleeper.node, "line.daddy.tuck-in");
      this.#pace.movingSound("rustle");
      await this.#bedside.sleeper.lieDown(this.#pace);
      this.#house.sleeper.sleep(0);
      await this.#bedside.scene.close();
      const from = air.boxOf(this.#hands[holder].card(noise));
      this.#hands[holder].remove(noise);
      this.#hands[seat].add(noise);
      await air.fly(this.#card(noise), from, this.#tray.add(noise), 550, 1.8);
    },

    "sent-to-bed": async ({ seat, start }) => {
      this.#pace.movingSound("scamper");
      this.#stage.camera.lookAt(null);
      await Promise.all([
        this.#tell("to-bed"),
        this.#stage.pieces.runHome(seat, 500 + 400 * Math.min(1, start / 12)),
      ]);
    },

    won: ({ seat }) => this.#reachFridge(seat).then(() => this.#wakeForFeast()),
    finished: ({ seat }) => this.#reachFridge(seat),
    "everyone-won": () => this.#wakeForFeast(),
  };

  /** How near the sleeper is to the press that must wake them. */
  get #unrest() {
    return Math.min(1, this.#presses / Math.max(1, this.#edition.alarm.max_presses - 2));
  }

  get #noises() {
    return new Set(this.#edition.track.flatMap(({ noise }) => noise ?? []));
  }

  /**
   * The child finds the colour that was spun. Any mat of that colour will do.
   * @param {number} seat
   * @param {string} color
   * @param {number} end
   */
  async #matchColor(seat, color, end) {
    const { camera, pieces } = this.#stage;
    const values = { color: t(`color.${color}`) };
    const target = this.#house.mats[end - 1];
    if (!target || !this.#stage.isHandsOn)
      return this.#stage.story.tell("line.daddy.color", values, { minor: true });
    await camera.keepInView(pieces.boxOf(seat), pieces.placeAt(end, seat));
    const others = this.#house.mats.filter(
      (mat, i) => mat !== target && this.#edition.track[i].color === color,
    );
    this.#sought = color;
    await this.#stage.byHand(target, "line.daddy.find", { values, others });
    this.#sought = "";
  }

  /**
   * A wrong mat costs nothing: the wheel's answer jumps, and the narrator names it again.
   * @param {string} color that of a mat that was touched
   */
  #hint(color) {
    if (!this.#sought || color === this.#sought) return;
    this.#pace.jump(this.#wheel.node);
    this.#stage.story.speak("line.daddy.find", { color: t(`color.${this.#sought}`) });
  }

  /** @param {number} seat */
  async #reachFridge(seat) {
    this.#house.setFridge(true);
    this.#pace.sound("prize");
    await this.#pace.jump(this.#house.fridge);
    await this.#kitchen.visit(this.#stage.characters[seat]);
  }

  async #wakeForFeast() {
    await this.#stage.camera.lookAt(null);
    this.#pace.sound(this.#house.sleeper.voice("yawn"));
    await Promise.all([this.#tell("feast"), this.#house.sleeper.yawn(this.#pace)]);
  }

  /**
   * @param {string} line
   * @param {Values} [values]
   */
  #tell(line, values) {
    return this.#stage.story.tell(`line.daddy.${line}`, values);
  }

  /** @param {string} noise */
  #card(noise) {
    return card(noise, this.#own);
  }

  /** @param {DaddyState} state */
  #spaceOf({ positions, mover }) {
    return this.#edition.track[positions[mover] - 1];
  }

  /**
   * @param {number} seat
   * @param {string} noise
   * @param {number} presses
   * @param {number} done
   */
  #setBedside(seat, noise, presses, done) {
    const character = this.#stage.characters[seat];
    this.#bedside.set(this.#unrest, { character, noise: noisePicture(noise, this.#own), presses, done });
  }
}
