/** Hold, speak, hear it back, keep: for one thing, or for several in turn. */

import { t } from "../../i18n/i18n.js";
import { Tasks } from "../../shell/tasks.js";
import { bytesOf } from "../../sound/takes.js";
import { picture } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { div, el, present } from "../../ui/dom.js";
import { takeUntil } from "./microphone.js";

/** @import { App } from "../../shell/app.js" */
/**
 * @typedef {object} Slot something that can be recorded
 * @property {string} text what to say
 * @property {() => string | undefined} medium its recording's id
 * @property {(address: string | null) => Promise<unknown>} keep null deletes it
 */

export class Recorder {
  #app;
  #slots;
  #at = 0;
  /** @type {string | undefined} The latest, until it is kept. */
  #take;
  /** @type {AbortController | null} */
  #holding = null;
  #playing = new AbortController();
  #tasks = new Tasks();
  #place = el("p");
  #text = el("p", { class: "to-say", dir: "auto", "aria-live": "polite" });
  #choices = div("row");
  #hold = el(
    "button",
    { type: "button", class: "microphone" },
    picture("icons/microphone"),
    t("record.hold"),
  );
  #dialog;

  /**
   * @param {App} app
   * @param {string} title
   * @param {Slot[]} slots
   * @param {number} [first]
   */
  constructor(app, title, slots, first = 0) {
    this.#app = app;
    this.#slots = slots;
    this.#dialog = openDialog(
      title,
      div("recorder", this.#place, this.#text, this.#hold, this.#tasks.node, this.#choices),
    );
    const closed = new AbortController();
    this.#dialog.addEventListener("close", () => {
      closed.abort();
      this.#release();
      this.#playing.abort();
    });
    addEventListener("visibilitychange", () => this.#release(), { signal: closed.signal });
    this.#listen();
    this.#goTo(first);
  }

  #listen() {
    const hold = this.#hold;
    hold.addEventListener("pointerdown", ({ pointerId, button }) => {
      hold.setPointerCapture(pointerId);
      if (button === 0) this.#record();
    });
    for (const type of ["pointerup", "pointercancel", "blur"])
      hold.addEventListener(type, () => this.#release());
    hold.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const type of /** @type {const} */ (["keydown", "keyup"])) {
      hold.addEventListener(type, (event) => {
        if (event.key !== " " && event.key !== "Enter") return;
        event.preventDefault();
        if (type === "keyup") this.#release();
        else if (!event.repeat) this.#record();
      });
    }
    // A screen reader cannot hold, so one click begins and the next ends.
    hold.addEventListener(
      "click",
      ({ detail }) => detail === 0 && (this.#holding ? this.#release() : this.#record()),
    );
  }

  #release() {
    this.#holding?.abort();
  }

  async #record() {
    if (this.#holding) return;
    const at = this.#at;
    this.#playing.abort();
    this.#holding = new AbortController();
    this.#tasks.report(t("record.asking"));
    const outcome = await takeUntil(this.#holding.signal, () => {
      this.#hold.classList.add("listening");
      this.#tasks.report(t("record.now"));
    });
    this.#holding = null;
    this.#hold.classList.remove("listening");
    if (at !== this.#at || !this.#dialog.isConnected) return;
    if ("problem" in outcome) return this.#tasks.complain(t(`record.problem.${outcome.problem}`));
    this.#take = outcome.address;
    this.#show();
    this.#play(outcome.address);
  }

  /** @param {string | undefined} address */
  async #play(address) {
    const { speaker } = this.#app;
    this.#playing.abort();
    this.#playing = new AbortController();
    const { signal } = this.#playing;
    const clip = address && (await speaker.decode(bytesOf(address)));
    if (clip && !signal.aborted) speaker.speak(clip, signal);
  }

  /** @param {number} at */
  #goTo(at) {
    if (at >= this.#slots.length) return this.#dialog.close();
    this.#at = at;
    this.#take = undefined;
    this.#show();
    this.#hold.focus();
  }

  #show() {
    const [slots, at, take, tasks] = [this.#slots, this.#at, this.#take, this.#tasks];
    const slot = slots[at];
    const kept = slot.medium();
    this.#place.textContent = slots.length > 1 ? `${at + 1} / ${slots.length}` : "";
    this.#text.textContent = slot.text;
    tasks.report(take ? t("record.heard") : kept ? t("record.kept") : "");
    /** @type {(icon: string, label: string, address: string | null, next: number) => HTMLElement} */
    const storing = (icon, label, address, next) =>
      tasks.button(icon, label, async () => {
        await slot.keep(address);
        this.#goTo(next);
      });
    const keep = take && storing("tick", t("record.keep"), take, at + 1);
    if (keep) keep.classList.add("main");
    const hear = async () => this.#play(take ?? (await this.#app.people.medium(kept ?? "")));
    this.#choices.replaceChildren(
      ...present([
        (take || kept) && tasks.button("sound-on", t("record.hear"), hear),
        keep,
        !take && kept && storing("close", t("record.delete"), null, at),
        at > 0 && button("back", t("back"), () => this.#goTo(at - 1)),
        at + 1 < slots.length && button("next", t("practice.skipped"), () => this.#goTo(at + 1)),
      ]),
    );
  }
}
