/** The twin of games/protocol.py: what every game provides. Python is the reference for all of rules/. */

import { ImpossibleMove, quoted } from "./errors.js";

/** @import { Typed } from "./typed.js" */
/**
 * @typedef {Record<string, number>} Odds
 * @typedef {{type: string, seat: number} & Record<string, any>} GameEvent
 * @typedef {(event: GameEvent) => void} Tell
 * @typedef {{game: string, name: string, asData(): any}} Edition
 */

export const EDITION_FORMAT = 1;

/**
 * What every game's state has. A state never changes: `replace` gives another.
 * @template {Edition} [E=Edition]
 */
export class State {
  /** The seat that takes the turn. */
  turn = 0;
  together = false;
  /** @type {number | null} */
  helping = null;

  /**
   * @param {E} edition
   * @param {string | null} next
   */
  constructor(edition, next) {
    this.edition = edition;
    this.next = next;
  }

  /** The seat to which the turn happens: the same, unless it is `helping` another. */
  get mover() {
    return this.helping ?? this.turn;
  }

  get winner() {
    return this.next === null && !this.together ? this.turn : null;
  }

  get winners() {
    if (this.next !== null) return [];
    return this.together ? [...this.stillToGo.keys()] : [this.turn];
  }

  /**
   * By seat, how far from the goal: 0 is finished, and the highest is furthest behind.
   * @abstract
   * @returns {number[]}
   */
  get stillToGo() {
    throw new TypeError("each game measures its own way to the goal");
  }

  /**
   * Every move that can come next, with its weight.
   * @abstract
   * @returns {Odds}
   */
  odds() {
    throw new TypeError("each game has its own odds");
  }

  /**
   * @param {Record<string, unknown>} changes
   * @returns {this}
   */
  replace(changes) {
    return Object.freeze(Object.assign(Object.create(Object.getPrototypeOf(this)), this, changes));
  }

  /** @returns {any} the state as JSON */
  asData() {
    const { turn, next, winner, mover, winners } = this;
    return { game: this.edition.game, turn, next, winner, mover, winners, odds: this.odds() };
  }
}

export class Rules {
  /**
   * @param {object} parts
   * @param {string} parts.game
   * @param {(whole: Typed) => Edition} parts.readEdition
   * @param {(edition: any, players: number) => State} parts.setUp
   * @param {(state: any, step: string, outcome: string, tell: Tell) => State} parts.play
   * @param {string} [parts.dealtStep] the step that a table makes by itself before anyone plays
   * @param {string} [parts.chosenStep] the step whose outcome a player may choose
   */
  constructor({ game, readEdition, setUp, play, dealtStep, chosenStep }) {
    this.game = game;
    this.readEdition = readEdition;
    this.setUp = setUp;
    this.play = play;
    this.dealtStep = dealtStep;
    this.chosenStep = chosenStep;
  }

  /**
   * @param {Edition} edition
   * @param {number} players
   */
  start(edition, players, together = false) {
    return this.setUp(edition, players).replace({ together });
  }

  /**
   * @template {State} S
   * @param {S} state
   * @param {string} move
   * @returns {[S, GameEvent[]]}
   */
  apply(state, move) {
    if (!Object.keys(state.odds()).includes(move))
      throw new ImpossibleMove(`${quoted(move)} is impossible: ${whatIsPossible(state)}`);
    const [step, ...outcome] = move.split(":");
    /** @type {GameEvent[]} */
    const events = [];
    const after = this.play(state, step, outcome.join(":"), (event) => events.push(event));
    return [/** @type {S} */ (after), events];
  }
}

/**
 * @template T
 * @param {readonly T[]} items
 * @param {number} index
 * @param {T} item
 */
export function withItem(items, index, item) {
  return items.map((old, at) => (at === index ? item : old));
}

/**
 * The odds of a step whose outcomes are equally likely, where a repeated one is a bigger share.
 * @param {string} step
 * @param {readonly (string | number)[]} outcomes
 */
export function oddsOf(step, outcomes) {
  /** @type {Odds} */
  const odds = {};
  for (const outcome of outcomes) odds[`${step}:${outcome}`] = (odds[`${step}:${outcome}`] ?? 0) + 1;
  return odds;
}

/** @param {State} state */
function whatIsPossible(state) {
  const moves = Object.keys(state.odds()).map(quoted);
  if (!moves.length) return "the game is over";
  if (moves.length === 1) return `the next move must be ${moves[0]}`;
  return `the next move must be one of ${moves.slice(0, 6).join(", ")}${moves.length > 6 ? ", …" : ""}`;
}
