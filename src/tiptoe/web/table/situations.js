/** Decides what a device should be showing. The first situation that applies wins. */

import { visitTo } from "../backends/my-tables.js";
import { after } from "../ui/timers.js";
import { callUp } from "./call-up.js";
import { celebrate } from "./celebration.js";
import { bedtimeOf, sayGoodnight } from "./goodnight.js";
import { inviteGuests } from "./invitation.js";
import { offerToEnd } from "./leaving.js";
import { showAway, showRefused } from "./notices.js";
import { askWho, freeSeats } from "./seating.js";
import { offerToSkip, takeTurn } from "./turn.js";
import { showWord } from "./word-card.js";

/** @import { Session } from "./session.js" */
/**
 * @typedef {(session: Session, over: AbortSignal) => void} Begin puts a situation on the screen,
 *   and takes it down when `over` fires
 * @typedef {{key: string, begin?: Begin}} Situation it is begun afresh only when its key changes
 */

const BUSY = { key: "busy" };
/** Long enough to hear who won. */
const LEAST_ENDING_MS = 3500;

/**
 * @param {Session} session
 * @returns {Situation}
 */
export function situationOf(session) {
  const { table, connection, playback, dismissed, practising } = session;
  const { version, state } = table;
  const free = freeSeats(table);
  const playing = state.next !== null;
  const bedtime = bedtimeOf(session);
  const follow = { key: "follow", begin: () => session.leave() };

  if (visitTo(table.id).carriedOn) return follow;
  if (bedtime === "asleep") return { key: "goodnight", begin: sayGoodnight };
  // The party needs no server.
  if (session.waiting && playing) return playback.busy ? BUSY : { key: "away", begin: showAway };
  // Whoever is quickest to Play again must not rob a slower screen of the ending.
  if (table.next_table && (playing || (dismissed.has("ending") && !bedtime))) return follow;
  if (!session.seated && free.length && playing && !dismissed.has("seats")) {
    return { key: `who ${free}`, begin: askWho };
  }
  if (session.opening && connection.you.host && free.length && !dismissed.has("invitation")) {
    return { key: "invite", begin: inviteGuests };
  }
  if (session.opening || session.dealing) return { key: "deal", begin: offerToSkip };
  if (playback.busy) return BUSY;
  if (!playing) return { key: `over ${session.seated} ${bedtime}`, begin: showEnding };
  if (dismissed.has(`refused ${version}`)) return { key: "refused", begin: showRefused };
  if (practising.isBusy) return BUSY;
  const { card, isHere, practice } = practising;
  const up = isHere && practice.up?.id;
  if (card && !dismissed.has(`word ${version}`)) {
    return { key: `word ${JSON.stringify(card)} ${up} ${session.marks}`, begin: showWord };
  }
  // A child who has had words has been called up by them.
  const isToBeCalled = up && practice.seating.teams && !practice.seating.turn?.passed.length;
  if (isToBeCalled && !dismissed.has(`up ${version} ${up}`))
    return { key: `up ${version} ${up}`, begin: callUp };
  const { robot, connected } = table.players[state.turn];
  const player = robot ? `robot ${session.seated} ${connected}` : session.plays(state.turn);
  return { key: `turn ${version} ${player}`, begin: takeTurn };
}

/** @type {Begin} */
function showEnding(session, over) {
  celebrate(session, over);
  offerToEnd(session, over);
  after(LEAST_ENDING_MS, over, () => session.dismiss("ending"));
}
