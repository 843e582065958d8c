/** Tells a game of Tooth Fairy, event by event. */

import { t } from "../../i18n/i18n.js";
import { holdUp } from "../../stage/flight.js";
import { Pieces } from "../../stage/pieces.js";
import { sparkle } from "../../stage/sparkles.js";
import { picture } from "../../ui/art.js";
import { div, el, range } from "../../ui/dom.js";
import { Bedroom } from "./bedroom.js";
import { Bedtime } from "./bedtime.js";
import { Belongings } from "./belongings.js";
import { turnOver } from "./pile.js";
import { Smile } from "./smile.js";

/** @import { Values } from "../../i18n/i18n.js" */
/** @import { Tabletop } from "../../stage/tabletop.js" */
/** @import { Box } from "../../ui/dom.js" */
/** @import { Handlers, Prompt } from "../manifest.js" */
/** @import { FairyEdition, FairyState } from "./types.js" */

const tooth = () => picture("tooth-fairy/tooth");

export class View {
  #stage;
  #edition;
  #room;
  #belongings;
  #bedtime;
  #pace;
  /** @type {HTMLElement[]} */
  #choices = [];

  /**
   * @param {Tabletop} stage
   * @param {FairyEdition} edition
   */
  constructor(stage, edition) {
    this.#stage = stage;
    this.#pace = stage.pace;
    this.#bedtime = new Bedtime(stage);
    this.scene = this.#bedtime.scene;
    this.#edition = edition;
    this.#room = new Bedroom(stage.board, edition);
    const pieces = new Pieces(stage.characters, stage.pace);
    this.pieces = pieces;
    this.#belongings = stage.corners.map(({ holdings }, seat) => {
      const figure = /** @type {HTMLElement} */ (pieces.nodes[seat].firstElementChild);
      return new Belongings(holdings, figure, seat, edition.teeth);
    });
    stage.board.append(...pieces.nodes);
  }

  /** @param {{width: number, height: number}} board */
  layOut(board) {
    this.pieces.layOut(this.#room.layOut(board), board.width);
    for (const belongings of this.#belongings) belongings.layOut();
  }

  /** @param {FairyState} state */
  show(state) {
    this.pieces.show(state.positions);
    for (const [seat, belongings] of this.#belongings.entries()) belongings.show(teethOf(state, seat));
    if (state.next === "draw") this.#room.pile.show("back");
    if (state.next === "courage") this.#room.pile.show("courage");
    if (state.next === "wand") this.#bedtime.set(this.#stage.characters[state.turn]);
    this.scene.toggle(state.next === "wand");
  }

  async open() {
    this.#stage.story.tell("fairy.goal");
  }

  /**
   * @param {FairyState} state
   * @returns {Prompt}
   */
  prompt({ next }) {
    const thing =
      { draw: this.#room.pile.node, wand: this.#bedtime.wand }[next ?? ""] ?? this.#room.wheel.node;
    return { thing, key: next === "spin" ? "prompt.spin" : `fairy.prompt.${next}` };
  }

  /**
   * Makes every space a button while a starting space may be chosen.
   * @param {((move: string) => void) | null} choose
   * @param {FairyState} state
   */
  offerChoice(choose, state) {
    for (const choice of this.#choices.splice(0)) choice.remove();
    if (!choose || state.next !== "place") return;
    this.#choices = this.#room.spaces.map((node, i) => {
      const label = t("fairy.start-on", { space: i + 1, kind: t(`space.${this.#edition.board[i]}`) });
      const onclick = () => choose(`place:${i + 1}`);
      return node.appendChild(
        el("button", { type: "button", class: "choice", "aria-label": label, onclick }),
      );
    });
  }

  /**
   * @param {FairyState} state
   * @param {number} seat
   * @returns {[string, Values]}
   */
  where(state, seat) {
    const space = state.positions[seat];
    const teeth = teethOf(state, seat);
    return [
      space ? "fairy.where" : "fairy.where.unplaced",
      { space, ...teeth, backpack: teeth.backpack + teeth.found },
    ];
  }

  /** @type {Handlers} */
  on = {
    placed: async ({ seat, space }) => {
      this.pieces.put(seat, space);
      this.#pace.sound("hop");
      await Promise.all([
        this.#stage.tell("fairy.placed", seat, { space }),
        this.#pace.appear(this.pieces.nodes[seat], 500),
      ]);
    },

    spun: async ({ seat, sector }, { version }) => {
      await this.#room.wheel.spin(this.#pace, sector, version);
      await this.#room.wheel.announce(
        this.#pace,
        sector,
        this.#stage.tell("fairy.spun", seat, { number: sector }),
      );
    },

    moved: async ({ seat, start, end, steps, by }) => {
      const { board } = this.#edition;
      const route = range(steps).map((i) => ((start + i) % board.length) + 1);
      await (by === "fairy" ? this.#carry(seat, route) : this.pieces.hop(seat, route));
      const values = {
        name: this.#stage.characters[seat].name,
        space: end,
        kind: t(`space.${board[end - 1]}`),
      };
      this.#stage.story.write("fairy.landed", values);
    },

    "spin-again": ({ seat }) => {
      this.#pace.sound("safe");
      return this.#showOff(picture("tooth-fairy/space-again"), this.#stage.tell("fairy.again", seat));
    },

    drew: async ({ seat, card }) => {
      const image = picture("tooth-fairy/card-back");
      await holdUp(this.#stage.board, image, 0.75, async (held) => {
        await this.#stage.air.fly(picture("tooth-fairy/card-back"), this.#room.pile.node, held, 380, 1);
        await turnOver(this.#pace, image, card);
        await Promise.all([this.#stage.tell(`fairy.card.${card}`, seat), this.#pace.wait(1500)]);
      });
      this.#room.pile.show(card);
    },

    "pile-empty": ({ seat }) =>
      Promise.all([this.#stage.tell("fairy.pile-empty", seat), this.#pace.wait(1200)]),

    "tooth-pulled": async ({ seat }) => {
      const from = await this.#wobble(seat);
      this.#pace.sound("pop");
      this.#belongings[seat].shift("mouth", "backpack");
      await Promise.all([
        this.#stage.tell("fairy.pulled", seat),
        this.#stage.air.fly(tooth(), from, this.#belongings[seat].packed, 1000, 2),
      ]);
    },

    "tooth-lost": async ({ seat }) => {
      const from = await this.#wobble(seat);
      this.#pace.sound("oops");
      const belongings = this.#belongings[seat];
      belongings.shift("mouth", "lost");
      const card = this.#stage.air.boxOf(belongings.strays.lastElementChild ?? belongings.strays);
      await Promise.all([
        this.#stage.tell("fairy.lost", seat),
        this.#stage.air.fly(picture("tooth-fairy/tooth-worried"), from, card, 1000, 2),
      ]);
    },

    "tooth-stayed": async ({ seat, reason }) => {
      await Promise.all([this.#wobble(seat), this.#stage.tell(`fairy.stayed.${reason}`, seat)]);
    },

    "cannot-pull": ({ seat, reason }) => {
      const shown = reason === "mouth-empty" ? this.#smileOf(seat).node : this.#backpack(seat, true);
      return this.#showOff(shown, this.#stage.tell(`fairy.cannot.${reason}`, seat));
    },

    "tooth-found": async ({ seat }) => {
      this.#pace.sound("found");
      this.#belongings[seat].shift("lost", "found");
      await this.#showOff(tooth(), this.#stage.tell("fairy.found", seat));
    },

    "tooth-packed": async ({ seat }) => {
      const belongings = this.#belongings[seat];
      const from = this.#stage.air.boxOf(belongings.strays.firstElementChild ?? belongings.strays);
      belongings.shift("found", "backpack");
      const saying = this.#stage.tell("fairy.packed", seat);
      await Promise.all([
        saying,
        this.scene.node.hidden && this.#stage.air.fly(tooth(), from, belongings.packed, 800, 2),
      ]);
    },

    "nothing-to-swap": ({ seat }) =>
      this.#showOff(this.#backpack(seat, false), this.#stage.tell("fairy.no-tooth", seat)),

    "tooth-under-pillow": async ({ seat }) => {
      this.#bedtime.set(this.#stage.characters[seat]);
      await this.scene.open();
      this.#belongings[seat].shift("backpack", "pillow");
      await Promise.all([this.#stage.tell("fairy.pillow", seat), this.#bedtime.tuckIn()]);
    },

    "coin-appeared": async ({ seat, coins }) => {
      await this.#bedtime.conjure(() => this.#stage.tell("fairy.coin", seat, { count: coins }));
      const from = this.#stage.air.boxOf(this.#bedtime.coin);
      const belongings = this.#belongings[seat];
      belongings.shift("pillow", "coins");
      await Promise.all([
        this.scene.finish(),
        this.#stage.air.fly(picture("tooth-fairy/coin"), from, belongings.slots[coins - 1], 900, 1),
      ]);
    },
  };

  /**
   * The fairy flies along with the piece.
   * @param {number} seat
   * @param {number[]} route
   */
  async #carry(seat, route) {
    this.#pace.sound("fairy");
    const piece = this.pieces.nodes[seat];
    const fairy = piece.appendChild(picture("tooth-fairy/fairy", "escort"));
    const flight = async () => {
      await this.#pace.appear(fairy);
      await Promise.all([
        this.pieces.leap(seat, route[route.length - 1], 1200),
        sparkle(this.#pace, piece, "tooth-fairy/sparkle", 1200),
      ]);
    };
    await Promise.all([this.#stage.tell("fairy.carried", seat), flight()]);
    fairy.remove();
  }

  /**
   * Holds the player's smile up large, and wobbles its next tooth.
   * @param {number} seat
   * @returns {Promise<Box>} where the tooth was
   */
  async #wobble(seat) {
    const smile = this.#smileOf(seat);
    const loose = smile.wobbly(this.#belongings[seat].teeth.mouth);
    let at = this.#stage.air.boxOf(this.#stage.board);
    await holdUp(this.#stage.board, smile.node, 200 / 110, async (held) => {
      await this.#pace.appear(held, 300);
      this.#pace.movingSound("wobble");
      await this.#pace.rock(loose, 17, 4, 1000);
      at = this.#stage.air.boxOf(loose);
    });
    return at;
  }

  /** @param {number} seat */
  #smileOf(seat) {
    const smile = new Smile(seat, this.#edition.teeth);
    smile.show(this.#belongings[seat].teeth.mouth);
    return smile;
  }

  /**
   * @param {number} seat
   * @param {boolean} full
   */
  #backpack(seat, full) {
    const inside = picture("tooth-fairy/tooth", full ? "packed" : "packed wished-for");
    return div("backpack", inside, picture("tooth-fairy/backpack", "layer", seat));
  }

  /**
   * Holds something up for as long as it is talked about.
   * @param {HTMLElement} thing
   * @param {Promise<unknown>} saying
   */
  #showOff(thing, saying) {
    return holdUp(this.#stage.board, div("bubble", thing), 1, async (held) => {
      await this.#pace.appear(held, 300);
      await Promise.all([saying, this.#pace.jump(thing), this.#pace.wait(900)]);
    });
  }
}

/**
 * @param {FairyState} state
 * @param {number} seat
 */
function teethOf({ mouths, backpacks, lost, found, coins }, seat) {
  return {
    mouth: mouths[seat],
    backpack: backpacks[seat],
    lost: lost[seat],
    found: found[seat],
    coins: coins[seat],
  };
}
