/** Tells a game of Tooth Fairy, event by event. */

import { t } from "../../i18n/i18n.js";
import { holdUp } from "../../stage/flight.js";
import { sparkle } from "../../stage/sparkles.js";
import { Wheel } from "../../stage/wheel.js";
import { picture } from "../../ui/art.js";
import { div, el, range } from "../../ui/dom.js";
import { Bedroom } from "./bedroom.js";
import { Bedtime } from "./bedtime.js";
import { Possessions } from "./belongings.js";
import { party } from "./party.js";
import { Pile, turnOver } from "./pile.js";
import { wobble } from "./pulling.js";
import { layOutRing } from "./ring.js";
import { paintSector } from "./sectors.js";
import { bedroomAtNight } from "./sounds/night.js";
import { addToys } from "./toys.js";

/** @import { Values } from "../../i18n/i18n.js" */
/** @import { Tabletop } from "../../stage/tabletop.js" */
/** @import { Box, Size } from "../../ui/dom.js" */
/** @import { Handlers, Prompt } from "../manifest.js" */
/** @import { FairyEdition, FairyState } from "./types.js" */
/** @import { Step } from "../../types.js" */

/** The camera comes close if spaces would otherwise be narrower than this. */
const LEAST_SPACE = 44;
/** The children stand taller than in a doll's house, to be in scale with the bedroom. */
const PIECES = { mover: 1.25, other: 1.1 };
/** A longer walk than this is too much counting, and goes by itself. */
const MOST_HOPS_BY_HAND = 12;
/** The position of a piece that has finished, and flies with the fairy. */
const FLYING = -1;

const tooth = () => picture("tooth-fairy/tooth");

export class View {
  night = bedroomAtNight;
  #stage;
  #pace;
  #edition;
  #room;
  #wheel;
  #pile = new Pile();
  #children;
  #bedtime;
  /** @type {HTMLElement[]} */
  #choices = [];

  /**
   * @param {Tabletop} stage
   * @param {FairyEdition} edition
   */
  constructor(stage, edition) {
    this.#stage = stage;
    this.#pace = stage.pace;
    this.#edition = edition;
    this.#room = new Bedroom(stage.camera.world, edition);
    this.#wheel = new Wheel(paintSector, edition.spinner);
    this.#bedtime = new Bedtime(stage);
    this.#children = stage.characters.map(({ seat }) => new Possessions(stage, seat, edition.teeth));
    stage.pieces.growth = PIECES;
    stage.controls.append(this.#pile.node, this.#wheel.node);
    addToys(stage, this.#room, edition);
  }

  /** @param {Size} board */
  layOut(board) {
    const { size } = layOutRing(board, this.#edition.board.length);
    const world = this.#stage.camera.frame(board, LEAST_SPACE / size);
    this.#stage.pieces.layOut(this.#room.layOut(world), world);
    for (const child of this.#children) child.layOut();
  }

  /** @param {FairyState} state */
  show(state) {
    const { next, mover, coins } = state;
    const finished = range(coins.length).filter((seat) => coins[seat] === this.#edition.teeth);
    this.#stage.pieces.show(
      state.positions.map((position, seat) => (finished.includes(seat) ? FLYING : position)),
    );
    this.#stage.pieces.setFinished(finished);
    for (const [seat, child] of this.#children.entries()) {
      child.show(teethOf(state, seat));
      child.onTray.classList.toggle("gone", seat !== mover);
      // In Together, a helper's face rides where the wish would be.
      child.wish.hidden = seat !== mover || state.turn !== mover;
    }
    this.#wheel.announce(this.#pace, null);
    if (next === "draw") this.#pile.show("back");
    if (next === "courage") this.#pile.show("courage");
    if (next === "wand") this.#bedtime.set(this.#stage.characters[mover], { isAsleep: true });
    this.#bedtime.scene.toggle(next === "wand");
  }

  /** @param {Step[]} steps */
  recall(steps) {
    this.#wheel.recall(steps);
    const faces = steps.flatMap(({ events, state }) =>
      state.next === "draw" ? ["back"] : events.flatMap(({ card }) => card ?? []),
    );
    this.#pile.show(faces.pop() ?? "back");
  }

  async open() {
    await this.#tell("goal");
  }

  /**
   * @param {FairyState} state
   * @returns {Prompt}
   */
  prompt({ next }) {
    const thing = { draw: this.#pile.node, wand: this.#bedtime.wand }[next ?? ""] ?? this.#wheel.node;
    return { thing, line: next === "spin" ? "line.spin" : `line.fairy.${next}` };
  }

  /**
   * Makes every space a button while a starting space may be chosen.
   * @param {((move: string) => void) | null} choose
   * @param {FairyState} state
   */
  offerChoice(choose, state) {
    for (const choice of this.#choices.splice(0)) choice.remove();
    const isChoosing = choose !== null && state.next === "place";
    this.#stage.camera.world.classList.toggle("choosing", isChoosing);
    if (!isChoosing) return;
    this.#choices = this.#room.spaces.map((node, i) => {
      const label = t("fairy.start-on", { space: i + 1, kind: this.#kindOf(i + 1) });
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

  /** @param {FairyState} state */
  party({ coins }) {
    return party(this.#stage, coins);
  }

  dreamer() {
    return picture("tooth-fairy/fairy", "watching-over");
  }

  /** @type {Handlers} */
  on = {
    placed: async ({ seat, space }) => {
      this.#stage.pieces.put(seat, space);
      this.#pace.sound("hop");
      this.#stage.describe("fairy.placed", seat, { space });
      await this.#pace.appear(this.#stage.pieces.nodes[seat]);
    },

    spun: async ({ seat, sector }, { version }) => {
      this.#stage.camera.lookAt(this.#stage.pieces.placeOf(seat));
      await this.#wheel.spin(this.#pace, sector, version);
      this.#wheel.announce(this.#pace, sector);
      await this.#mention("spun", { number: sector });
    },

    moved: async ({ seat, start, end, steps, by }) => {
      const route = range(steps).map((i) => ((start + i) % this.#edition.board.length) + 1);
      await (by === "fairy" ? this.#carry(seat, end) : this.#walk(seat, route));
      this.#wheel.announce(this.#pace, null);
      this.#stage.describe("fairy.landed", seat, { space: end, kind: this.#kindOf(end) });
    },

    "spin-again": ({ seat }) => {
      this.#pace.sound("safe");
      return Promise.all([this.#mention("lucky"), this.#pace.jump(this.#stage.pieces.nodes[seat], 350)]);
    },

    drew: async ({ seat, card }, { events }) => {
      // A card's own line is about a wobbly tooth, so it would be untrue with none to wobble.
      const isIdle = !this.#children[seat].teeth.mouth || events.some(({ type }) => type === "cannot-pull");
      const line = isIdle && card !== "fairy" ? "card.idle" : `card.${card}`;
      const image = picture("tooth-fairy/card-back");
      await holdUp(this.#stage.board, image, 0.75, async (held) => {
        await this.#stage.air.fly(picture("tooth-fairy/card-back"), this.#pile.node, held, 240, 1);
        await turnOver(this.#pace, image, card);
        await Promise.all([this.#tell(line), this.#pace.wait(550)]);
      });
      this.#pile.show(card);
    },

    "pile-empty": () => Promise.all([this.#tell("pile-empty"), this.#pace.wait(600)]),

    "tooth-pulled": ({ seat }) =>
      this.#wobble(seat, true, (from) => {
        this.#pace.sound("pop");
        const child = this.#children[seat];
        child.shift("mouth", "backpack");
        return Promise.all([
          this.#mention("pulled"),
          this.#stage.air.fly(tooth(), from, child.large.packed, 500, 2),
        ]);
      }),

    "tooth-lost": ({ seat }) =>
      this.#wobble(seat, false, (from) => {
        const { air } = this.#stage;
        this.#pace.sound("oops");
        const child = this.#children[seat];
        child.shift("mouth", "lost");
        const card = air.boxOf(child.slotOf("lost"));
        return Promise.all([
          this.#tell("lost"),
          air.fly(picture("tooth-fairy/tooth-worried"), from, card, 650, 2),
        ]);
      }),

    "tooth-stayed": ({ seat }) =>
      this.#children[seat].teeth.mouth
        ? Promise.all([this.#wobble(seat, false), this.#mention("stayed")])
        : this.#mention("mouth-empty"),

    "cannot-pull": ({ seat, reason }) => {
      const { smile, packed } = this.#children[seat].large;
      return Promise.all([
        this.#mention(reason),
        this.#pace.jump(reason === "mouth-empty" ? smile.node : packed),
      ]);
    },

    "tooth-found": async ({ seat }) => {
      this.#pace.sound("found");
      this.#children[seat].shift("lost", "found");
      await holdUp(this.#stage.board, div("bubble", tooth()), 1, async (held) => {
        await Promise.all([this.#tell("found"), this.#pace.appear(held), this.#pace.wait(800)]);
      });
    },

    "tooth-packed": async ({ seat }) => {
      const { air } = this.#stage;
      const child = this.#children[seat];
      const from = air.boxOf(child.slotOf("found"));
      child.shift("found", "backpack");
      await Promise.all([
        this.#mention("packed"),
        this.#bedtime.scene.isOpen || air.fly(tooth(), from, child.large.packed, 450, 2),
      ]);
    },

    "nothing-to-swap": ({ seat }) =>
      Promise.all([this.#mention("no-tooth"), this.#pace.rock(this.#stage.pieces.figures[seat], 8, 2, 400)]),

    "tooth-under-pillow": async ({ seat }) => {
      this.#bedtime.set(this.#stage.characters[seat]);
      await this.#bedtime.scene.open();
      await (this.#stage.isHandsOn
        ? this.#stage.byHand(this.#bedtime.tooth, "line.fairy.pillow")
        : this.#mention("pillow"));
      this.#children[seat].shift("backpack", "pillow");
      await this.#bedtime.tuckIn();
    },

    "coin-appeared": async ({ seat, coins }) => {
      const { air } = this.#stage;
      const lift = () => this.#stage.byHand(this.#bedtime.pillow, "line.fairy.lift");
      await this.#bedtime.conjure(() => this.#tell("coin"), lift);
      this.#stage.describe("fairy.coins", seat, { count: coins });
      const from = air.boxOf(this.#bedtime.coin);
      const child = this.#children[seat];
      child.shift("pillow", "coins");
      await Promise.all([
        this.#bedtime.scene.close(),
        air.fly(picture("tooth-fairy/coin"), from, child.large.slots[coins - 1], 400, 1),
      ]);
    },

    finished: ({ seat }) => this.#carry(seat, FLYING),
  };

  /**
   * The child hops the piece, one touch for each count, and the narrator counts along.
   * @param {number} seat
   * @param {number[]} route
   */
  async #walk(seat, route) {
    const stage = this.#stage;
    const { pieces, camera, story } = stage;
    for (const [made, position] of route.entries()) {
      if (!stage.isHandsOn || route.length > MOST_HOPS_BY_HAND) {
        camera.lookAt(pieces.placeAt(route[route.length - 1], seat));
        return pieces.hop(seat, route.slice(made), made);
      }
      pieces.makeWayFor(position);
      await camera.keepInView(pieces.boxOf(seat), pieces.placeAt(position, seat));
      const options = { others: [pieces.nodes[seat]], quiet: made > 0 };
      await stage.byHand(this.#room.spaces[position - 1], "line.fairy.hop", options);
      pieces.makeWayFor(null);
      story.count(made + 1);
      await pieces.hop(seat, [position], made);
    }
  }

  /**
   * The fairy leaves her place, and flies along with the piece.
   * @param {number} seat
   * @param {number} position
   */
  async #carry(seat, position) {
    const { pieces, camera } = this.#stage;
    this.#pace.sound("fairy");
    const fairy = pieces.figures[seat].appendChild(picture("tooth-fairy/fairy", "escort"));
    this.#room.fairy.hidden = true;
    camera.lookAt(pieces.placeAt(position, seat));
    await Promise.all([
      position !== FLYING && this.#mention("carried"),
      pieces.leap(seat, position, 800),
      sparkle(this.#pace, pieces.nodes[seat], "tooth-fairy/sparkle", 800),
    ]);
    fairy.remove();
    this.#room.fairy.hidden = false;
  }

  /**
   * @param {number} seat
   * @param {boolean} isPulled
   * @param {(from: Box) => Promise<unknown>} [leave]
   */
  #wobble(seat, isPulled, leave) {
    const mouth = { teeth: this.#edition.teeth, left: this.#children[seat].teeth.mouth, isPulled };
    return wobble(this.#stage, this.#stage.characters[seat], mouth, leave);
  }

  /** @param {number} position */
  #kindOf(position) {
    return t(`space.${this.#edition.board[position - 1]}`);
  }

  /** @param {string} line */
  #tell(line) {
    return this.#stage.story.tell(`line.fairy.${line}`);
  }

  /**
   * Tells a line that a robot's turn can do without.
   * @param {string} line
   * @param {Values} [values]
   */
  #mention(line, values) {
    return this.#stage.story.tell(`line.fairy.${line}`, values, { minor: true });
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
