/** Everything that is seen of a game: the caption, the corners, the board and its scenes. It knows no rules. */

import { loadArt } from "../common/art.js";
import { charactersOf, faceOf, tinted } from "../common/characters.js";
import { div, el } from "../common/dom.js";
import { t } from "../common/words.js";
import { loadGame } from "../games/registry.js";
import { Corner } from "./corners.js";
import { cutShort, movingSound } from "./pace.js";
import { Story } from "./story.js";

/** @import { Edition, Player, State, Step } from "../common/types.js" */
/** @import { GameModule } from "../games/registry.js" */

/** @param {Edition["game"]} name */
export async function loadStage(name) {
  const [game] = await Promise.all([loadGame(name), loadArt("icons", "children")]);
  await loadArt(...game.ART);
  return game;
}

export class Stage {
  story = new Story();
  board = div("board");
  #mover = div("mover");
  #size = "";
  /** Buttons go at either end of the caption. */
  left = div("bar-end", this.#mover);
  right = div("bar-end");

  /**
   * @param {GameModule} game
   * @param {Edition} edition
   * @param {Player[]} players
   */
  constructor(game, edition, players) {
    this.game = game;
    this.edition = edition;
    this.characters = charactersOf(players);
    this.corners = this.characters.map((character) => new Corner(character));
    this.floor = div(`floor players-${players.length}`, this.board, ...this.corners.map(({ node }) => node));
    const title = t(`game.${edition.game}`);
    const bar = div("bar", this.left, div("caption-box", this.story.node), this.right);
    this.node = el(
      "main",
      { class: `stage ${edition.game}` },
      el("h1", { class: "unseen" }, title),
      bar,
      this.floor,
    );
    this.node.addEventListener("contextmenu", (event) => event.preventDefault());
    this.view = new game.View(this, edition);
    this.floor.append(this.view.scene.node);
    document.title = `${title} · Tiptoe`;
    for (const old of document.querySelectorAll("body > :not(dialog)")) old.remove();
    document.body.prepend(this.node);
    this.#layOut();
    new ResizeObserver(() => this.#layOut()).observe(this.board);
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
    if (step.events.some(({ type }) => type === "turn-began")) movingSound("turn");
  }

  /**
   * Tells a sentence about a player.
   * @param {string} key
   * @param {number} seat
   * @param {import("../common/words.js").Values} [values]
   */
  tell(key, seat, values) {
    return this.story.tell(key, { name: this.characters[seat].name, ...values });
  }

  /** @param {number} turn */
  #showTurn(turn) {
    tinted(this.node, turn);
    this.#mover.replaceChildren(faceOf(this.characters[turn]));
    for (const [seat, corner] of this.corners.entries())
      corner.node.classList.toggle("on-turn", seat === turn);
    this.view.pieces.highlight(turn);
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.board;
    if (!width || !height || this.#size === `${width} ${height}`) return;
    // Whatever is in flight was aimed at the old layout.
    if (this.#size) cutShort();
    this.view.scene.moveOn();
    this.#size = `${width} ${height}`;
    this.view.layOut({ width, height });
  }
}
