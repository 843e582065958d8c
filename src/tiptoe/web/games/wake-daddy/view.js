/** Tells a game of Wake Daddy, event by event. */

import { t } from "../../i18n/i18n.js";
import { holdUp } from "../../stage/flight.js";
import { Pieces } from "../../stage/pieces.js";
import { sparkle } from "../../stage/sparkles.js";
import { picture, redraw } from "../../ui/art.js";
import { div, range } from "../../ui/dom.js";
import { Bedside } from "./bedside.js";
import { Hand } from "./hand.js";
import { House } from "./house.js";
import { card, noiseName, noisePicture, noiseSound } from "./mats.js";

/** @import { Values } from "../../i18n/i18n.js" */
/** @import { Tabletop } from "../../stage/tabletop.js" */
/** @import { Step } from "../../types.js" */
/** @import { Handlers, Prompt } from "../manifest.js" */
/** @import { DaddyEdition, DaddyState } from "./types.js" */

const DEAL_MS = 4200;

export class View {
  #stage;
  #edition;
  #house;
  #hands;
  #bedside;
  #pace;
  #presses = 0;

  /**
   * @param {Tabletop} stage
   * @param {DaddyEdition} edition
   */
  constructor(stage, edition) {
    this.#stage = stage;
    this.#pace = stage.pace;
    this.#bedside = new Bedside(stage);
    this.scene = this.#bedside.scene;
    this.#edition = edition;
    this.#house = new House(stage.board, edition);
    const cards = new Set(edition.track.flatMap(({ noise }) => noise ?? [])).size;
    this.#hands = stage.corners.map(
      ({ holdings }) => new Hand(holdings, Math.floor(cards / stage.corners.length)),
    );
    this.pieces = new Pieces(stage.characters, stage.pace);
    stage.board.append(...this.pieces.nodes);
  }

  /** @param {{width: number, height: number}} board */
  layOut(board) {
    this.pieces.layOut(this.#house.layOut(board), board.width);
    for (const hand of this.#hands) hand.layOut();
  }

  /** @param {DaddyState} state */
  show(state) {
    this.pieces.show(state.positions);
    for (const [seat, hand] of this.#hands.entries()) hand.show(state.hands[seat]);
    this.#presses = state.presses;
    this.#house.daddy.sleep(this.#unrest);
    redraw(this.#house.fridge, `wake-daddy/fridge${state.next ? "" : "-open"}`);
    if (state.next === "press") {
      const { noise = "", presses = 0 } = this.#spaceOf(state, state.turn);
      this.#setBedside(state.turn, noise, presses, presses - state.presses_left);
    }
    this.scene.toggle(state.next === "press");
  }

  /** @param {Step[]} deal */
  async open(deal) {
    const goal = this.#stage.story.tell("daddy.goal");
    if (deal.length) for (const hand of this.#hands) hand.show([]);
    await holdUp(this.#stage.board, picture("wake-daddy/card-back", "deck"), 0.77, async (held) => {
      const deck = held.children[0];
      const flights = [];
      for (const event of deal.flatMap((step) => step.events).filter(({ type }) => type === "dealt")) {
        this.#pace.movingSound("deal");
        flights.push(
          this.#stage.air.fly(card(event.noise), deck, this.#hands[event.seat].add(event.noise), 600, 1),
        );
        await this.#pace.wait(Math.min(400, DEAL_MS / deal.length));
      }
      await Promise.all(flights);
    });
    await goal;
    const spare = deal.at(-1)?.events.find(({ type }) => type === "set-aside");
    if (spare) await this.on["set-aside"](spare, deal[deal.length - 1]);
  }

  /**
   * @param {DaddyState} state
   * @returns {Prompt}
   */
  prompt(state) {
    if (state.next !== "press") return { thing: this.#house.wheel.node, key: "prompt.spin" };
    const first = state.presses_left === this.#spaceOf(state, state.turn).presses;
    const key = first ? "daddy.prompt.press" : "daddy.prompt.more";
    return { thing: this.#bedside.clock, key, values: { count: state.presses_left }, quiet: !first };
  }

  /**
   * @param {DaddyState} state
   * @param {number} seat
   * @returns {[string, Values]}
   */
  where(state, seat) {
    const [space, spaces] = [state.positions[seat], this.#edition.track.length];
    const cards = state.hands[seat].map(noiseName).join(", ") || t("daddy.no-cards");
    return [
      `daddy.where.${space === 0 ? "bed" : space > spaces ? "fridge" : "track"}`,
      { space, spaces, cards },
    ];
  }

  /** @type {Handlers} */
  on = {
    dealt: async ({ seat, noise }) => {
      this.#pace.movingSound("deal");
      this.#stage.story.write("daddy.dealt", {
        name: this.#stage.characters[seat].name,
        noise: noiseName(noise),
      });
      await this.#stage.air.fly(card(noise), this.#house.wheel.node, this.#hands[seat].add(noise), 400, 1);
    },

    "set-aside": async ({ seat, noises }) => {
      const saying = this.#stage.tell("daddy.spare", seat, { noises: noises.map(noiseName).join(", ") });
      await this.#showOff(div("spare-cards", ...noises.map(card)), saying);
    },

    spun: async ({ seat, sector }, { version }) => {
      await this.#house.wheel.spin(this.#pace, sector, version);
      await this.#house.wheel.announce(
        this.#pace,
        sector,
        this.#stage.tell("daddy.spun", seat, { color: t(`color.${sector}`) }),
      );
    },

    "spin-again": ({ seat }) =>
      Promise.all([
        this.#stage.tell("daddy.leader", seat),
        this.#pace.jump(this.pieces.nodes[seat]),
        this.#pace.wait(900),
      ]),

    moved: async ({ seat, start, end, by }) => {
      if (by === "star") {
        this.#pace.sound("star");
        const trail = sparkle(this.#pace, this.pieces.nodes[seat], "wake-daddy/star", 1200);
        return Promise.all([this.#stage.tell("daddy.star", seat), this.pieces.leap(seat, end, 1200), trail]);
      }
      const key = end > this.#edition.track.length ? "daddy.arrives" : "daddy.tiptoes";
      this.#stage.story.write(key, { name: this.#stage.characters[seat].name, space: end });
      await this.pieces.hop(
        seat,
        range(end - start).map((i) => start + i + 1),
      );
    },

    safe: async ({ seat, reason, noise }) => {
      this.#pace.sound("safe");
      const saying = this.#stage.tell(`daddy.safe.${reason}`, seat);
      if (!noise)
        return Promise.all([saying, this.#pace.jump(this.pieces.nodes[seat]), this.#pace.wait(700)]);
      const shield = div("safe-card", card(noise), picture("icons/tick", "tick"));
      await this.#showOff(shield, saying, reason === "own-card" ? this.#hands[seat].card(noise) : undefined);
    },

    "made-noise": async ({ seat, noise, presses }) => {
      this.#pace.sound(noiseSound(noise));
      await holdUp(this.#stage.board, div("bubble", noisePicture(noise)), 1, async (held) => {
        await this.#pace.appear(held, 300);
        await this.#pace.rock(held, 9, 3, 700);
        await Promise.all([
          this.#stage.tell("daddy.noise", seat, { noise: noiseName(noise) }),
          this.#pace.wait(300),
        ]);
      });
      this.#setBedside(seat, noise, presses, 0);
      await this.scene.open();
    },

    pressed: async ({ seat, count }) => {
      await Promise.all([
        this.#stage.tell("daddy.count", seat, { number: count }),
        this.#bedside.press(this.#unrest),
      ]);
      this.#presses += 1;
    },

    snored: async () => this.#bedside.snore(this.#unrest),

    "slept-through": async ({ seat }) => {
      await Promise.all([this.#stage.tell("daddy.slept", seat), this.#bedside.relief()]);
      await this.scene.close();
    },

    woke: ({ seat }) => this.#bedside.wake(() => this.#stage.tell("daddy.woke", seat)),

    "card-taken": async ({ seat, noise, holder }) => {
      const values = { noise: noiseName(noise), holder: this.#stage.characters[holder].name };
      await Promise.all([this.#stage.tell("daddy.card", seat, values), this.#bedside.award(noise)]);
      this.#house.daddy.sleep(0);
      await this.scene.finish();
      const from = this.#stage.air.boxOf(this.#hands[holder].card(noise));
      this.#hands[holder].remove(noise);
      await this.#stage.air.fly(card(noise), from, this.#hands[seat].add(noise), 900, 2.4);
    },

    "sent-to-bed": async ({ seat, start }) => {
      this.#pace.movingSound("scamper");
      const home = range(start).map((i) => start - i - 1);
      await Promise.all([
        this.#stage.tell("daddy.to-bed", seat),
        this.pieces.scamper(seat, home, 600 + 500 * Math.min(1, start / 12)),
      ]);
    },

    won: async ({ seat }) => {
      redraw(this.#house.fridge, "wake-daddy/fridge-open");
      await Promise.all([
        this.#pace.jump(this.#house.fridge),
        sparkle(this.#pace, this.pieces.nodes[seat], "wake-daddy/star"),
      ]);
    },
  };

  /** How near he is to the press that must wake him. */
  get #unrest() {
    return Math.min(1, this.#presses / Math.max(1, this.#edition.alarm.max_presses - 2));
  }

  /**
   * @param {DaddyState} state
   * @param {number} seat
   */
  #spaceOf(state, seat) {
    return this.#edition.track[state.positions[seat] - 1];
  }

  /**
   * @param {number} seat
   * @param {string} noise
   * @param {number} presses
   * @param {number} done
   */
  #setBedside(seat, noise, presses, done) {
    this.#bedside.set(this.#unrest, { character: this.#stage.characters[seat], noise, presses, done });
  }

  /**
   * Holds cards up for as long as they are talked about.
   * @param {HTMLElement} cards
   * @param {Promise<unknown>} saying
   * @param {HTMLElement} [from]
   */
  #showOff(cards, saying, from) {
    return holdUp(this.#stage.board, cards, 1, async (held) => {
      const copy = /** @type {HTMLElement} */ (cards.cloneNode(true));
      await (from ? this.#stage.air.fly(copy, from, held, 450, 1) : this.#pace.appear(held));
      await Promise.all([saying, this.#pace.wait(1000)]);
    });
  }
}
