/** The twin of wake_daddy/rules.py, in the order of the printed sheet. Rulings are numbered as in the manual. */

import { Rules, withItem } from "../../../rules/protocol.js";
import { endTurn, finish } from "../../../rules/turns.js";
import { GAME, readEdition, STAR } from "./edition.js";
import { BED, State } from "./state.js";

/** @import { Tell } from "../../../rules/protocol.js" */
/** @import { Edition, Space } from "./edition.js" */
/** @typedef {(state: State, outcome: string, tell: Tell) => State} Step */

/** @type {Record<string, Step>} */
const STEPS = { deal, spin, press };

export const RULES = new Rules({ game: GAME, readEdition, setUp, play, dealtStep: "deal" });

/** @type {(edition: Edition, players: number) => State} */
function setUp(edition, players) {
  return new State(edition, edition.cards.length >= players ? "deal" : "spin").replace({
    positions: Array(players).fill(BED),
    hands: Array(players).fill([]),
    undealt: edition.cards,
  });
}

/** @type {(state: State, step: string, outcome: string, tell: Tell) => State} */
function play(state, step, outcome, tell) {
  return STEPS[step](state, outcome, tell);
}

/** @type {Step} */
function deal(state, noise, tell) {
  tell({ type: "dealt", seat: state.turn, noise });
  const players = state.hands.length;
  state = state.replace({
    hands: withItem(state.hands, state.turn, [...state.hands[state.turn], noise]),
    undealt: state.undealt.filter((card) => card !== noise),
  });
  if (state.turn < players - 1 || state.undealt.length >= players)
    return state.replace({ turn: (state.turn + 1) % players });
  if (state.undealt.length) tell({ type: "set-aside", seat: state.turn, noises: [...state.undealt] });
  return endTurn(state, tell);
}

/** @type {Step} */
function spin(state, sector, tell) {
  const seat = state.mover;
  const position = state.positions[seat];
  tell({ type: "spun", seat, sector });
  if (sector !== STAR) {
    const end = firstFreeSpace(state, sector);
    tell({ type: "moved", seat, start: position, end, by: "color" });
    return land(state, end, tell);
  }
  const leader = Math.max(...state.positions);
  if (position === leader && leader !== BED) {
    tell({ type: "spin-again", seat }); // Ruling 5: even when alone on the track.
    return state;
  }
  const end = Math.min(leader + 1, state.edition.refrigerator); // Together 4: the leader may be there already.
  tell({ type: "moved", seat, start: position, end, by: "star" });
  return land(state, end, tell);
}

/** @type {(state: State, color: string) => number} */
function firstFreeSpace({ edition, positions, mover }, color) {
  for (let position = positions[mover] + 1; position < edition.refrigerator; position += 1)
    if (edition.space(position).color === color && !positions.includes(position)) return position;
  return edition.refrigerator; // Ruling 3: also when the last such spaces are occupied.
}

/** @type {(state: State, position: number, tell: Tell) => State} */
function land(state, position, tell) {
  const seat = state.mover;
  state = state.replace({ positions: withItem(state.positions, seat, position) });
  if (position === state.edition.refrigerator) return finish(state, tell);
  const { noise, presses } = state.edition.space(position);
  if (noise === undefined) tell({ type: "safe", seat, reason: "plain", noise: null });
  else if (state.hands[seat].includes(noise)) tell({ type: "safe", seat, reason: "own-card", noise });
  else if (state.undealt.includes(noise)) tell({ type: "safe", seat, reason: "spare-card", noise });
  else {
    tell({ type: "made-noise", seat, noise, presses });
    return state.replace({ next: "press", pressesLeft: presses });
  }
  return endTurn(state, tell);
}

/** @type {Step} */
function press(state, outcome, tell) {
  const seat = state.mover;
  const { presses } = pictureSpace(state);
  state = state.replace({ presses: state.presses + 1, pressesLeft: state.pressesLeft - 1 });
  tell({ type: "pressed", seat, count: presses - state.pressesLeft, presses });
  if (outcome === "wake") return wake(state, tell); // Ruling 2: no more presses.
  tell({ type: "snored", seat });
  if (state.pressesLeft) return state;
  tell({ type: "slept-through", seat });
  return endTurn(state, tell);
}

/** @type {(state: State, tell: Tell) => State} */
function wake(state, tell) {
  const seat = state.mover;
  const { noise } = pictureSpace(state);
  const holder = state.holder(noise);
  tell({ type: "woke", seat });
  tell({ type: "card-taken", seat, noise, holder });
  tell({ type: "sent-to-bed", seat, start: state.positions[seat] });
  const kept = state.hands[holder].filter((card) => card !== noise);
  const hands = withItem(withItem(state.hands, holder, kept), seat, [...state.hands[seat], noise]);
  const positions = withItem(state.positions, seat, BED);
  return endTurn(state.replace({ hands, positions, presses: 0, pressesLeft: 0 }), tell);
}

/**
 * Where the mover stands. Only a picture space leads to the alarm.
 * @param {State} state
 */
function pictureSpace({ edition, positions, mover }) {
  return /** @type {Required<Space>} */ (edition.space(positions[mover]));
}
