/** Shows who is connected, and says in words why this device has nothing to touch. */

import { picture } from "../ui/art.js";
import { el } from "../ui/dom.js";
import { sentence } from "../ui/language.js";

/** @import { Session } from "./session.js" */

/** A watcher needs telling once, and then wants to see the board under the note. */
const WATCHING_MS = 8000;

export class Presence {
  #session;
  #note = el("p", { class: "presence-note", "aria-live": "polite" });
  #fading = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {boolean} shared whether the table has any remote seat */
  show(shared) {
    const session = this.#session;
    const { stage, table } = session;
    // The server may take a moment to notice a device, but this one knows that it is here.
    const players = table.players.map((player, seat) => ({
      ...player,
      connected: player.connected || session.plays(seat),
    }));
    for (const [seat, corner] of stage.corners.entries()) corner.showPresence(players[seat], shared);

    const { turn, next } = table.state;
    const { connected, robot, remote, taken } = players[turn];
    if (this.#note.parentNode !== stage.floor) stage.floor.append(this.#note);
    if (!next) this.#write(null);
    else if (!session.seated) this.#write(sentence("presence.watching"), "watch", WATCHING_MS);
    else if (connected || robot) this.#write(null);
    // The host plays for a guest who has not come.
    else if (remote && !taken) this.#write(sentence("presence.host-awaited"), "away");
    else this.#write(sentence("presence.awaited", { name: stage.characters[turn].name }), "away");
  }

  /**
   * @param {HTMLElement | null} text
   * @param {string} [icon]
   * @param {number} [ms] how long it stays in sight
   */
  #write(text, icon, ms) {
    // A screen reader would read the same words again.
    if (this.#note.textContent === (text?.textContent ?? "")) return;
    this.#note.replaceChildren(...(text ? [picture(`icons/${icon}`), text] : []));
    this.#note.hidden = false;
    clearTimeout(this.#fading);
    if (ms) this.#fading = setTimeout(() => this.#note.toggleAttribute("hidden", true), ms);
  }
}
