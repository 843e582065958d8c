/** Decides what a device should be showing. The first situation that applies wins. */

import { celebrate } from "./celebration.js";
import { inviteGuests } from "./invitation.js";
import { showAway, showRefused } from "./notices.js";
import { showWord } from "./practice.js";
import { askWho, freeSeats } from "./seating.js";
import { offerToSkip, takeTurn } from "./turn.js";

/** @import { Session } from "./session.js" */
/**
 * @typedef {(session: Session, over: AbortSignal) => void} Begin puts a situation on the screen,
 *   and takes it down when `over` fires
 * @typedef {{key: string, begin?: Begin}} Situation it is begun afresh only when its key changes
 */

/**
 * @param {Session} session
 * @returns {Situation}
 */
export function situationOf(session) {
  const { table, connection, playback, dismissed } = session;
  const { version, state, practice } = table;
  const free = freeSeats(table);
  const playing = state.next !== null;

  if (!connection.reachable && !playback.busy) return { key: "away", begin: showAway };
  if (table.next_table) return { key: "follow", begin: () => session.followOn() };
  if (!session.seated && free.length && playing && !dismissed.has("seats")) {
    return { key: `who ${free}`, begin: askWho };
  }
  if (session.opening && connection.you.host && free.length && !dismissed.has("invitation")) {
    return { key: "invite", begin: inviteGuests };
  }
  if (session.opening || session.dealing) return { key: "deal", begin: offerToSkip };
  if (playback.busy || session.moving) return { key: "busy" };
  if (!playing) return { key: `over ${session.seated}`, begin: celebrate };
  if (dismissed.has(`refused ${version}`)) return { key: "refused", begin: showRefused };
  if (practice && !dismissed.has(`word ${version}`)) {
    return { key: `word ${version} ${table.revision} ${connection.you.host}`, begin: showWord };
  }
  const robot = table.players[state.turn].robot;
  return { key: `turn ${version} ${session.plays(state.turn)} ${robot} ${session.seated}`, begin: takeTurn };
}
