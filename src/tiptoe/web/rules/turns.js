/** The twin of games/turns.py: whose turn it is and when a game is over, as printed or Together. */

/** @import { State, Tell } from "./protocol.js" */

/**
 * @template {State} S
 * @param {S} state
 * @param {Tell} tell
 */
export function endTurn(state, tell) {
  const turn = (state.turn + 1) % state.stillToGo.length;
  tell({ type: "turn-began", seat: turn });
  let helping = null;
  if (state.together && !state.stillToGo[turn]) {
    helping = furthestBehind(state, turn);
    tell({ type: "helping", seat: turn, mover: helping });
  }
  return state.replace({ turn, helping, next: "spin" });
}

/**
 * The mover has reached the goal.
 * @template {State} S
 * @param {S} state
 * @param {Tell} tell
 */
export function finish(state, tell) {
  if (!state.together) {
    tell({ type: "won", seat: state.mover });
    return state.replace({ next: null });
  }
  tell({ type: "finished", seat: state.mover });
  if (state.stillToGo.some(Boolean)) return endTurn(state, tell);
  tell({ type: "everyone-won", seat: state.mover });
  return state.replace({ next: null });
}

/**
 * A tie goes to the first such seat round the table.
 * @param {State} state
 * @param {number} after
 */
function furthestBehind({ stillToGo }, after) {
  const most = Math.max(...stillToGo);
  const later = stillToGo.indexOf(most, after);
  return later < 0 ? stillToGo.indexOf(most) : later;
}
