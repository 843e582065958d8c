/** Shows who is connected, and says in words why this device has nothing to touch. */

import { picture } from "../common/art.js";
import { el } from "../common/dom.js";
import { sentence } from "../common/words.js";

/** @import { Session } from "./session.js" */

/** A watcher needs telling once, and then wants to see the board under the note. */
const WATCHING_MS = 8000;

let fading = 0;
const note = el("p", { class: "presence-note", "aria-live": "polite" });

/**
 * @param {Session} session
 * @param {boolean} shared whether the table has any remote seat
 */
export function showPresence(session, shared) {
  const { stage, table } = session;
  // The server may take a moment to notice a device, but this one knows that it is here.
  const players = table.players.map((player, seat) => ({
    ...player,
    connected: player.connected || session.plays(seat),
  }));
  for (const [seat, corner] of stage.corners.entries()) corner.showPresence(players[seat], shared);

  const { turn, next } = table.state;
  const awaited = !players[turn].connected && !players[turn].robot;
  if (note.parentNode !== stage.floor) stage.floor.append(note);
  if (!next) write(null);
  else if (!session.seated) write(sentence("presence.watching"), "watch", WATCHING_MS);
  else write(awaited ? sentence("presence.awaited", { name: stage.characters[turn].name }) : null, "away");
}

/**
 * @param {HTMLElement | null} words
 * @param {string} [icon]
 * @param {number} [ms] how long it stays in sight
 */
function write(words, icon, ms) {
  // A screen reader would read the same words again.
  if (note.textContent === (words?.textContent ?? "")) return;
  note.replaceChildren(...(words ? [picture(`icons/${icon}`), words] : []));
  note.hidden = false;
  clearTimeout(fading);
  if (ms) fading = setTimeout(() => note.toggleAttribute("hidden", true), ms);
}
