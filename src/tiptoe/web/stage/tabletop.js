/** A stage with a game on it: the corners, the board and its scenes. It knows no rules. */

import { t } from "../i18n/i18n.js";
import { div } from "../ui/dom.js";
import { charactersOf, faceOf, tinted } from "./characters.js";
import { Corner } from "./corners.js";
import { Stage } from "./stage.js";

/** @import { Manifest } from "../games/manifest.js" */
/** @import { Values } from "../i18n/i18n.js" */
/** @import { Edition, Player, State, Step } from "../types.js" */
/** @import { Senses } from "./stage.js" */

export class Tabletop extends Stage {
  board = div("board");
  #onTurn = div("turn-face");
  #size = "";

  /**
   * @param {Senses} senses
   * @param {Manifest} game
   * @param {Edition} edition
   * @param {Player[]} players
   */
  constructor(senses, game, edition, players) {
    super(senses, t(`game.${edition.game}`), edition.game);
    senses.speaker.learn(game.SOUNDS);
    this.game = game;
    this.edition = edition;
    this.characters = charactersOf(players);
    this.corners = this.characters.map((character) => new Corner(character));
    this.left.prepend(this.#onTurn);
    this.floor.classList.add("tabletop", `players-${players.length}`);
    this.floor.append(this.board, ...this.corners.map(({ node }) => node));
    this.view = new game.View(this, edition);
    this.floor.append(this.view.scene.node);
    this.#layOut();
    const watcher = new ResizeObserver(() => this.#layOut());
    watcher.observe(this.board);
    this.signal.addEventListener("abort", () => watcher.disconnect());
  }

  /**
   * Puts everything where a state says, with no story.
   * @param {State} state
   */
  show(state) {
    this.view.show(state);
    this.#showTurn(state.turn);
  }

  /** @param {Step} step */
  async play(step) {
    this.view.scene.moveOn();
    // An event with no picture of its own is passed over: the state that follows shows its result.
    for (const event of step.events) await this.view.on[event.type]?.(event, step);
    this.show(step.state);
    if (step.events.some(({ type }) => type === "turn-began")) this.pace.movingSound("turn");
  }

  /**
   * Tells a sentence about a player.
   * @param {string} key
   * @param {number} seat
   * @param {Values} [values]
   */
  tell(key, seat, values) {
    return this.story.tell(key, { name: this.characters[seat].name, ...values });
  }

  /** @param {number} turn */
  #showTurn(turn) {
    tinted(this.node, turn);
    this.#onTurn.replaceChildren(faceOf(this.characters[turn]));
    for (const [seat, corner] of this.corners.entries())
      corner.node.classList.toggle("on-turn", seat === turn);
    this.view.pieces.highlight(turn);
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.board;
    if (!width || !height || this.#size === `${width} ${height}`) return;
    // Whatever is in flight was aimed at the old layout.
    if (this.#size) this.pace.cutShort();
    this.view.scene.moveOn();
    this.#size = `${width} ${height}`;
    this.view.layOut({ width, height });
  }
}
