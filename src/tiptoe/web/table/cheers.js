/** A few pictures that players far apart can send each other. There is no chat. */

import { t } from "../i18n/i18n.js";
import { picture } from "../ui/art.js";
import { roundButton } from "../ui/controls.js";
import { div, el } from "../ui/dom.js";
import { explain } from "../ui/refusal.js";

/** @import { Cheer } from "../types.js" */
/** @import { Session } from "./session.js" */

const CHEERS = ["heart", "clap", "laugh", "wow"];
const SHOWN_MS = 2600;
/** Far more than a table lists at once, so that a late copy of the table shows none twice. */
const REMEMBERED = 100;

export class Cheers {
  #session;
  /** @type {Set<string>} */
  #seen;
  #tray = div(
    "cheer-tray",
    ...CHEERS.map((cheer) => roundButton(`cheer-${cheer}`, t(`cheer.${cheer}`), () => this.#send(cheer))),
  );
  #opener = roundButton("cheer-heart", t("cheer"), () => this.#open(Boolean(this.#tray.hidden)));
  #heard = el("p", { class: "unseen", "aria-live": "polite" });
  node = div("cheers", this.#opener, this.#tray, this.#heard);

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#seen = new Set(session.table.cheers.map(({ id }) => id));
    this.#open(false);
  }

  /** @param {boolean} shared whether the table has any remote seat */
  show(shared) {
    this.node.hidden = !shared;
    this.#opener.hidden = !this.#session.seated;
    if (this.#opener.hidden) this.#open(false);
    const { cheers } = this.#session.table;
    for (const cheer of cheers) if (!this.#seen.has(cheer.id)) this.#raise(cheer);
    this.#seen = new Set([...this.#seen, ...cheers.map(({ id }) => id)].slice(-REMEMBERED));
  }

  /** @param {boolean} open */
  #open(open) {
    this.#tray.hidden = !open;
    this.#opener.setAttribute("aria-expanded", String(open));
  }

  /** @param {string} cheer */
  #send(cheer) {
    const session = this.#session;
    const seat = Math.max(
      0,
      session.table.players.findIndex((player, seat) => session.plays(seat) && !player.robot),
    );
    this.#open(false);
    session.stage.glow.focus();
    session.connection
      .change((handle) => handle.cheer(seat, cheer))
      .catch((error) => session.stage.story.write("trouble.told", { reason: explain(error) }));
  }

  /** @param {Cheer} cheer */
  #raise({ seat, cheer }) {
    const { stage } = this.#session;
    const bubble = div(
      `cheer seat-${seat}`,
      picture(`icons/cheer-${cheer}`),
      stage.corners[seat].face.cloneNode(),
    );
    stage.floor.querySelector(`.cheer.seat-${seat}`)?.remove();
    stage.floor.append(bubble);
    this.#heard.textContent = `${stage.characters[seat].name}: ${t(`cheer.${cheer}`)}`;
    stage.pace.sound("cheer");
    setTimeout(() => bubble.remove(), SHOWN_MS);
  }
}
