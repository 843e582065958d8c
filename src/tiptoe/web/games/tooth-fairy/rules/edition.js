/** The twin of tooth_fairy/edition.py: the ring of spaces, the spinner, the cards and the teeth. */

import * as limits from "../../../rules/limits.js";
import { EDITION_FORMAT } from "../../../rules/protocol.js";

/** @import { Typed } from "../../../rules/typed.js" */

export const GAME = "tooth-fairy";
export const SPACES = ["wobbly", "bed", "again"];
export const CARDS = ["comes-out", "fairy", "courage", "lost", "no-luck"];
/** The spins that give courage, and the one that finds a lost tooth. */
export const BRAVE_SPINS = [1, 2];
export const FINDING_SPIN = 1;

export class Edition {
  game = GAME;

  /**
   * @param {string} name
   * @param {number} teeth
   * @param {number[]} spinner
   * @param {string[]} board
   * @param {number[]} deck how many cards there are of each sort, in the order of CARDS
   */
  constructor(name, teeth, spinner, board, deck) {
    this.name = name;
    this.teeth = teeth;
    this.spinner = spinner;
    this.board = board;
    this.deck = deck;
  }

  /** @param {string} card */
  count(card) {
    return this.deck[CARDS.indexOf(card)];
  }

  /** @param {number} position */
  space(position) {
    return this.board[position - 1];
  }

  /**
   * @param {number} position
   * @param {number} steps
   */
  ahead(position, steps) {
    return ((position - 1 + steps) % this.board.length) + 1;
  }

  /** @param {number} position */
  stepsToBed(position) {
    let steps = 1;
    while (this.space(this.ahead(position, steps)) !== "bed") steps += 1;
    return steps;
  }

  asData() {
    return {
      format: EDITION_FORMAT,
      game: this.game,
      name: this.name,
      teeth: this.teeth,
      spinner: [...this.spinner],
      board: [...this.board],
      deck: Object.fromEntries(CARDS.map((card) => [card, this.count(card)])),
    };
  }
}

/** @param {Typed} whole */
export function readEdition(whole) {
  const entries = whole.table(["format", "game", "name", "teeth", "spinner", "board", "deck"]);
  const sectors = entries.spinner.items("sector", limits.SECTORS);
  const spaces = entries.board.items("space", limits.SPACES);
  const deck = entries.deck.table([], CARDS);
  const edition = new Edition(
    entries.name.name(),
    entries.teeth.number(1, limits.TEETH, "teeth"),
    sectors.map((sector) => sector.number(1, limits.SPACES, "spaces in a spin")),
    spaces.map((space) => space.keyword(SPACES, "a kind of space")),
    CARDS.map((card) => deck[card]?.number(0, limits.CARDS, "cards") ?? 0),
  );
  checkDeck(edition, entries.deck);
  checkBoard(edition, entries.board, spaces);
  return edition;
}

/** @type {(edition: Edition, deck: Typed) => void} */
function checkDeck(edition, deck) {
  const cards = edition.deck.reduce((sum, count) => sum + count);
  if (cards > limits.CARDS)
    deck.refuse(`${cards} cards is over the limit of ${limits.CARDS} cards`, "too-many");
  if (edition.count("lost") && !edition.spinner.includes(FINDING_SPIN))
    deck.refuse("a lost tooth could never be found", "lost-without-one");
  const pulling = ["comes-out", "fairy", "lost"];
  if (BRAVE_SPINS.some((spin) => edition.spinner.includes(spin))) pulling.push("courage");
  if (!pulling.some((card) => edition.count(card)))
    deck.refuse("no card can pull a tooth", "no-pulling-card");
}

/** @type {(edition: Edition, board: Typed, spaces: Typed[]) => void} */
function checkBoard(edition, board, spaces) {
  for (const kind of ["bed", "wobbly"])
    if (!edition.board.includes(kind))
      board.refuse(`there is no "${kind}" space, so nobody could win`, `no-${kind}`);
  // Spins only ever lead from a space to those a multiple of this stride away: its circuit.
  const stride = edition.spinner.reduce(gcd, edition.board.length);
  const circuits = Array.from({ length: stride }, (_, first) =>
    edition.board.filter((_, at) => at % stride === first),
  );
  for (const [first, kinds] of circuits.entries())
    if (kinds.every((kind) => kind === "again"))
      spaces[first].refuse("Spin Again never ends from here", "endless-again");
  if (!canBeWon(edition, circuits))
    board.refuse('the spinner never leads from a "wobbly" space to a "bed" space and back', "cannot-finish");
}

/** @type {(edition: Edition, circuits: string[][]) => boolean} */
function canBeWon(edition, circuits) {
  if (circuits.some((kinds) => kinds.includes("wobbly") && kinds.includes("bed"))) return true;
  // Otherwise only the fairy carries a tooth to bed, and she leaves the piece on a circuit with no cards.
  return edition.teeth === 1 && edition.count("fairy") > 0;
}

/** @type {(a: number, b: number) => number} */
function gcd(a, b) {
  return b ? gcd(b, a % b) : a;
}
