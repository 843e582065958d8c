/** A stage with a game on it: the corners, the board, the mover's tray and the controls. It knows no rules. */

import { picture } from "../ui/art.js";
import { div, present } from "../ui/dom.js";
import { Camera } from "./camera.js";
import { charactersOf, faceOf, namesOf, tinted } from "./characters.js";
import { Corner } from "./corners.js";
import { Pieces } from "./pieces.js";
import { Stage } from "./stage.js";

/** @import { Manifest } from "../games/manifest.js" */
/** @import { Values } from "../i18n/i18n.js" */
/** @import { Edition, Look, Player, State, Step } from "../types.js" */
/** @import { Offer } from "./glow.js" */
/** @import { Senses } from "./stage.js" */
/**
 * @typedef {{edition: Edition, players: Player[], look?: Look | null}} Cast
 */

/** A step that is only for show happens by itself after this long. */
const IDLE_MS = 10_000;

export class Tabletop extends Stage {
  board = div("board");
  /** The mover's own things, large. */
  tray = div("tray");
  /** The wheel, and whatever else stays still when the camera moves. */
  controls = div("controls");
  /** Whether this device tells a seat's turns aloud. @type {(seat: number) => boolean} */
  narrates = () => true;
  /** What each seat picked for the party, which no move records. @type {Record<number, string>} */
  treats = {};
  /** Told when there is a new one to keep. */
  ontreat = () => {};
  /** Whether a later move is waiting to be shown, so that nobody should be asked for a touch. */
  overtaken = false;
  /** @type {State | undefined} */
  state;
  /** Whether the player whose turn it is has spun already. */
  isTurnGoingOn = false;
  /** That of the step last played. */
  version = 0;
  /** That of the last move that was made by a touch here. Any other is only shown. */
  touchedVersion = -1;
  #onTurn = div("turn-face");
  #frame = div("frame");
  #size = "";

  /**
   * @param {Senses} senses
   * @param {Manifest} game
   * @param {Cast} cast
   */
  constructor(senses, game, { edition, players, look }) {
    super(senses, game.titleOf(look ?? {}), edition.game);
    senses.speaker.learn(game.SOUNDS);
    this.game = game;
    this.edition = edition;
    this.look = look ?? {};
    this.story.values = game.valuesOf(this.look);
    this.characters = charactersOf(players);
    this.corners = this.characters.map((character) => new Corner(character));
    this.camera = new Camera(this.pace);
    this.left.prepend(this.#onTurn);
    this.board.append(this.#frame, this.camera.node);
    this.floor.classList.add("tabletop", `players-${players.length}`);
    this.floor.append(
      div("corners", ...this.corners.map(({ node }) => node)),
      this.board,
      div("dock", this.tray, this.controls),
    );
    this.pieces = new Pieces(this);
    this.view = new game.View(this, edition);
    this.camera.node.addEventListener("pointerup", (event) => this.#lookAround(event));
    this.#layOut();
    const watcher = new ResizeObserver(() => this.#layOut());
    watcher.observe(this.board);
    this.signal.addEventListener("abort", () => watcher.disconnect());
  }

  /** Whether the steps that are only for show wait for a child's touch. */
  get isHandsOn() {
    return (
      this.version === this.touchedVersion &&
      this.senses.settings.hands &&
      !this.overtaken &&
      !this.pace.skipping
    );
  }

  /**
   * Puts everything where a state says, with no story.
   * @param {State} state
   */
  show(state) {
    const { turn, mover } = state;
    const before = this.state;
    if (turn !== before?.turn) {
      this.pace.hurried = false;
      this.camera.lookAt(null);
    }
    this.state = state;
    this.floor.classList.remove("playing");
    this.view.show(state);
    if (turn !== before?.turn || mover !== before.mover) {
      // What was said of the last player must not stand beside the next one's face.
      if (before) this.story.wipe();
      this.#showTurn(state);
    }
    this.followTurn();
  }

  /** @param {State} state */
  #showTurn({ turn, mover }) {
    // Tinting the whole stage would restyle everything on it.
    for (const node of [this.#frame, this.tray]) tinted(node, mover);
    const faces = [...new Set([turn, mover])].map((seat) => faceOf(this.characters[seat]));
    this.#onTurn.replaceChildren(...present([faces[0], faces[1] && picture("icons/cheer-heart"), faces[1]]));
    for (const [seat, { node }] of this.corners.entries()) {
      node.classList.toggle("on-turn", seat === turn);
      node.classList.toggle("moving", seat === mover);
    }
    this.pieces.highlight(mover, turn);
  }

  /** Sets the pace and the narrator for whoever has the turn. The ending is told everywhere. */
  followTurn() {
    const turn = this.state?.next ? this.state.turn : null;
    this.pace.brisk = turn !== null && this.characters[turn].look === "robot";
    this.story.silent = turn !== null && !this.narrates(turn);
  }

  /** @param {Step} step */
  async play(step) {
    const before = this.state;
    this.version = step.version;
    this.floor.classList.add("playing");
    // An event with no picture of its own is passed over: the state that follows shows its result.
    for (const event of step.events) {
      await this.view.on[event.type]?.(event, step);
      if (event.type === "finished" && step.state.next) await this.story.tell("line.finished");
    }
    this.isTurnGoingOn = before?.next === "spin" && before.turn === step.state.turn;
    this.show(step.state);
    if (step.events.some(({ type }) => type === "turn-began")) this.pace.movingSound("turn");
  }

  /**
   * Lets the child do a step that is only for show. For anyone else it simply happens.
   * @param {HTMLElement} thing
   * @param {string} line what they are asked
   * @param {{values?: Values, others?: HTMLElement[], quiet?: boolean}} [options] a quiet line is only a reminder
   * @returns {Promise<HTMLElement | undefined>} what they touched
   */
  async byHand(thing, line, { values, others, quiet = false } = {}) {
    if (!this.isHandsOn) return;
    const touched = await this.awaitTouch({ thing, others, ...this.ask(line, values, quiet) }, IDLE_MS);
    if (touched) this.story.turnPage();
    return touched;
  }

  /**
   * Asks the player whose turn it is to do something.
   * @param {string} line
   * @param {Values} [values]
   * @param {boolean} [quiet]
   * @returns {Omit<Offer, "thing" | "act">}
   */
  ask(line, values, quiet = false) {
    const character = this.characters[this.state?.turn ?? 0];
    const teach = this.senses.narrator.wordings.isNew(line);
    const key = this.story.choose(line);
    const named = { ...namesOf(character), ...values };
    const remind = () => this.story.speak(key, named);
    if (!quiet) remind();
    return { label: this.story.prompt(key, named), character, teach, remind };
  }

  /**
   * Tells a screen reader a sentence about a player.
   * @param {string} key
   * @param {number} seat
   * @param {Values} [values]
   */
  describe(key, seat, values) {
    this.story.describe(key, { name: this.characters[seat].name, ...values });
  }

  /**
   * A touch on the bare floor goes between the whole board and the mover.
   * @param {Event} event
   */
  #lookAround({ target }) {
    const isFloor = target instanceof Element && !target.closest("[data-toy], button");
    // Whatever glows on the board must stay in view, and its full size.
    if (!isFloor || !this.state || !this.controls.querySelector(".ready")) return;
    this.camera.lookAt(this.camera.isClose ? null : this.pieces.placeOf(this.state.mover));
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.board;
    if (!width || !height || this.#size === `${width} ${height}`) return;
    // Whatever is in flight was aimed at the old layout.
    if (this.#size) this.pace.cutShort();
    this.#size = `${width} ${height}`;
    this.view.layOut({ width, height });
  }
}
