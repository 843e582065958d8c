/** Keeps a photo or a recording with whoever it belongs to. It fires `change` when it has. */

import { t } from "../../i18n/i18n.js";
import { mediumRow } from "../../people/media.js";
import { revised } from "../../people/records.js";
import { picture, redraw } from "../../ui/art.js";
import { el } from "../../ui/dom.js";
import { Recorder } from "./recorder.js";

/** @import { Kept } from "../../people/records.js" */
/** @import { Roster } from "../../people/roster.js" */
/** @import { App } from "../../shell/app.js" */
/** @import { Row } from "../../ui/transaction.js" */
/** @import { Slot } from "./recorder.js" */

export class Album extends EventTarget {
  /**
   * @param {App} app
   * @param {Roster} roster
   */
  constructor(app, roster) {
    super();
    this.app = app;
    this.roster = roster;
  }

  /** @param {Row[]} rows */
  async save(...rows) {
    const { people, family } = this.app;
    await people.save(...rows);
    [this.roster] = await Promise.all([people.roster(), family.refresh()]);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string} text
   * @param {string[]} uses all that the one medium stands for
   * @param {string} [person] whose it is, if it is not the whole family's
   * @returns {Slot}
   */
  slot(text, uses, person) {
    const owner = () => (person ? this.roster.person(person) : this.roster.voices);
    /** @type {Slot["keep"]} */
    const keep = async (address) => {
      const record = /** @type {Kept | undefined} */ (owner());
      if (!record) return;
      const rows = address ? [mediumRow("own", address)] : [];
      const others = Object.entries(record.media).filter(([use]) => !uses.includes(use));
      const media = Object.fromEntries([
        ...others,
        ...rows.flatMap(([[, id]]) => uses.map((use) => [use, id])),
      ]);
      await this.save([[person ? "person" : "voices", record.id], revised(record, { media })], ...rows);
    };
    return { text, medium: () => owner()?.media[uses[0]], keep };
  }

  /**
   * A button that opens the recorder, and shows a tick once there is a recording.
   * @param {string} title
   * @param {Slot[]} slots
   * @param {number} at
   * @param {string} [label]
   */
  recordButton(title, slots, at, label = slots[at].text) {
    const [icon, state] = [picture("icons/microphone"), el("span", { class: "unseen" })];
    const onclick = () => new Recorder(this.app, title, slots, at);
    const node = el(
      "button",
      { type: "button", class: "button", onclick },
      icon,
      el("bdi", {}, label),
      state,
    );
    this.showing(() => {
      redraw(icon, slots[at].medium() ? "icons/tick" : "icons/microphone");
      state.textContent = slots[at].medium() ? ` (${t("record.done")})` : "";
    });
    return node;
  }

  /** @param {() => unknown} show now, and after every change */
  showing(show) {
    show();
    this.addEventListener("change", show);
  }
}
