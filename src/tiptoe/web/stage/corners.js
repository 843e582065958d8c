/** Each player's corner: their character, whether it is their turn, and room for what they hold. */

import { t } from "../i18n/i18n.js";
import { picture } from "../ui/art.js";
import { div, el } from "../ui/dom.js";
import { faceOf, tinted } from "./characters.js";

/** @import { Player } from "../types.js" */
/** @import { Character } from "./characters.js" */

export class Corner {
  holdings = div("holdings");
  #presence = div("presence");

  /** @param {Character} character */
  constructor(character) {
    this.face = faceOf(character);
    const who = div(
      "who",
      div("portrait", this.face, this.#presence),
      el("bdi", { class: "name" }, character.name),
    );
    this.node = tinted(div(`corner seat-${character.seat}`, who, this.holdings), character.seat);
    this.#presence.hidden = true;
  }

  /**
   * Shows whether the device that plays this seat is there.
   * @param {Player} player
   * @param {boolean} shared whether the table has any remote seat
   */
  showPresence(player, shared) {
    const presence = player.remote && !player.taken ? "invited" : player.connected ? "here" : "away";
    this.#presence.hidden = !shared || Boolean(player.robot);
    if (this.#presence.dataset.presence === presence) return;
    const icon = picture(`icons/${{ invited: "link", here: "tick", away: "away" }[presence]}`);
    icon.alt = t(`presence.${presence}`);
    this.#presence.dataset.presence = presence;
    this.#presence.replaceChildren(icon);
  }
}
