/** The twin of tooth_fairy/rules.py, in the order of the printed sheet. Rulings are numbered as in the manual. */

import { Rules, withItem } from "../../../rules/protocol.js";
import { endTurn, finish } from "../../../rules/turns.js";
import { BRAVE_SPINS, CARDS, FINDING_SPIN, GAME, readEdition } from "./edition.js";
import { State } from "./state.js";

/** @import { GameEvent, Tell } from "../../../rules/protocol.js" */
/** @import { Edition } from "./edition.js" */
/** @import { Child } from "./state.js" */
/** @typedef {(state: State, outcome: string, tell: Tell) => State} Step */

/** @type {Record<string, Step>} */
const STEPS = { place, spin, draw, courage, wand };

export const RULES = new Rules({ game: GAME, readEdition, setUp, play, chosenStep: "place" });

/** @type {(edition: Edition, players: number) => State} */
function setUp(edition, players) {
  const child = { mouth: edition.teeth, position: 0, backpack: 0, lost: 0, found: 0, coins: 0 };
  return new State(edition, "place").replace({ children: Array(players).fill(child), unseen: edition.deck });
}

/** @type {(state: State, step: string, outcome: string, tell: Tell) => State} */
function play(state, step, outcome, tell) {
  return STEPS[step](state, outcome, tell);
}

/** @type {Step} */
function place(state, space, tell) {
  tell({ type: "placed", seat: state.turn, space: Number(space) });
  state = change(state, { position: Number(space) });
  if (state.turn < state.children.length - 1) return state.replace({ turn: state.turn + 1 });
  return endTurn(state, tell);
}

/** @type {Step} */
function spin(state, sector, tell) {
  const number = Number(sector);
  tell({ type: "spun", seat: state.mover, sector: number });
  if (number === FINDING_SPIN && state.child.lost) {
    tell({ type: "tooth-found", seat: state.mover }); // Ruling 5: one tooth for each 1.
    state = change(state, { lost: state.child.lost - 1, found: state.child.found + 1 });
    state = packFoundTooth(putUnderPile(state, "lost"), tell);
  }
  return move(state, number, "spin", tell);
}

/** @type {(state: State, steps: number, by: "spin" | "fairy", tell: Tell) => State} */
function move(state, steps, by, tell) {
  const seat = state.mover;
  const end = state.edition.ahead(state.child.position, steps);
  tell({ type: "moved", seat, start: state.child.position, end, steps, by });
  state = change(state, { position: end });
  switch (state.edition.space(end)) {
    case "again":
      tell({ type: "spin-again", seat });
      return state;
    case "bed":
      return goToBed(state, tell);
    default:
      if (state.unseen.some(Boolean) || state.underneath.length) return state.replace({ next: "draw" });
      tell({ type: "pile-empty", seat }); // Ruling 3: the players hold every card.
      return endTurn(state, tell);
  }
}

/** @type {Step} */
function draw(state, card, tell) {
  const { mover: seat, child } = state;
  tell({ type: "drew", seat, card });
  state = takeFromPile(state, card);
  if (card === "lost" && child.mouth) {
    tell({ type: "tooth-lost", seat });
    return endTurn(change(state, { mouth: child.mouth - 1, lost: child.lost + 1 }), tell);
  }
  state = putUnderPile(state, card);
  // Ruling 8: she moves the piece even with no tooth to swap.
  if (card === "fairy")
    return move(pull(state, tell), state.edition.stepsToBed(child.position), "fairy", tell);
  if (card === "courage" && canPull(child)) return state.replace({ next: "courage" });
  if (card === "comes-out") state = pull(state, tell);
  else if (card === "no-luck") tell({ type: "tooth-stayed", seat, reason: "no-luck" });
  else tell(cannotPull(state)); // Courage with nothing to pull, or (ruling 4) a lost card with nothing to lose.
  return endTurn(state, tell);
}

/** @type {Step} */
function courage(state, sector, tell) {
  tell({ type: "spun", seat: state.mover, sector: Number(sector) });
  if (BRAVE_SPINS.includes(Number(sector))) state = pull(state, tell);
  else tell({ type: "tooth-stayed", seat: state.mover, reason: "no-courage" });
  return endTurn(state, tell);
}

/** @type {(state: State, tell: Tell) => State} */
function goToBed(state, tell) {
  if (!state.child.backpack) {
    tell({ type: "nothing-to-swap", seat: state.mover });
    return endTurn(state, tell);
  }
  tell({ type: "tooth-under-pillow", seat: state.mover });
  return packFoundTooth(change(state, { backpack: 0 }), tell).replace({ next: "wand" });
}

/** @type {Step} */
function wand(state, _coin, tell) {
  state = change(state, { coins: state.child.coins + 1 });
  tell({ type: "coin-appeared", seat: state.mover, coins: state.child.coins });
  return state.child.coins < state.edition.teeth ? endTurn(state, tell) : finish(state, tell);
}

/** @param {Child} child */
function canPull(child) {
  return child.mouth > 0 && !child.backpack; // Ruling 2: a backpack holds one tooth.
}

/** @type {(state: State, tell: Tell) => State} */
function pull(state, tell) {
  if (!canPull(state.child)) {
    tell(cannotPull(state));
    return state;
  }
  tell({ type: "tooth-pulled", seat: state.mover });
  return change(state, { mouth: state.child.mouth - 1, backpack: 1 });
}

/** @type {(state: State) => GameEvent} */
function cannotPull({ mover, child }) {
  return { type: "cannot-pull", seat: mover, reason: child.mouth ? "backpack-full" : "mouth-empty" };
}

/**
 * Ruling 6: a found tooth enters the backpack the moment that there is room.
 * @type {(state: State, tell: Tell) => State}
 */
function packFoundTooth(state, tell) {
  if (state.child.backpack || !state.child.found) return state;
  tell({ type: "tooth-packed", seat: state.mover });
  return change(state, { found: state.child.found - 1, backpack: 1 });
}

/** @type {(state: State, card: string) => State} */
export function takeFromPile(state, card) {
  if (!state.unseen.some(Boolean)) return state.replace({ underneath: state.underneath.slice(1) });
  const sort = CARDS.indexOf(card);
  return state.replace({ unseen: withItem(state.unseen, sort, state.unseen[sort] - 1) });
}

/** @type {(state: State, card: string) => State} */
export function putUnderPile(state, card) {
  return state.replace({ underneath: [...state.underneath, card] });
}

/**
 * Changes the mover.
 * @type {(state: State, changes: Partial<Child>) => State}
 */
function change(state, changes) {
  return state.replace({ children: withItem(state.children, state.mover, { ...state.child, ...changes }) });
}
