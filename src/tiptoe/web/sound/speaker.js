/** Keeps an audio context running whenever the browser allows one, and plays on it. */

import { onGesture } from "./gestures.js";
import { Mixer } from "./mixer.js";
import { COMMON_SOUNDS } from "./sounds.js";

/** @import { Settings } from "../ui/settings.js" */
/** @import { SoundOptions, Sounds } from "./sounds.js" */

const CLOCK_CHECK_MS = 1500;

/** It fires `change` when `blocked` changes. */
export class Speaker extends EventTarget {
  /** Whether sound is wanted, and the browser is holding it back until a touch. */
  blocked = false;
  #settings;
  #sounds = { ...COMMON_SOUNDS };
  /** @type {{context: AudioContext, mixer: Mixer} | null} */
  #output = null;
  #clockCheck = 0;

  /**
   * @param {Settings} settings
   * @param {AbortSignal} signal
   */
  constructor(settings, signal) {
    super();
    this.#settings = settings;
    onGesture(signal, () => {
      // After a call, Safari may refuse for ever to resume an interrupted context. A new one works.
      if (["interrupted", "closed"].includes(this.#output?.context.state ?? "")) this.#close();
      this.#refresh();
    });
    document.addEventListener("visibilitychange", () => this.#refresh(), { signal });
    settings.addEventListener("change", () => this.#refresh(), { signal });
    signal.addEventListener("abort", () => this.#close());
    this.#refresh();
  }

  /** @param {Sounds} sounds a game's own */
  learn(sounds) {
    Object.assign(this.#sounds, sounds);
  }

  /**
   * Plays a sound now or never: one scheduled on a stopped context would burst out when it restarts.
   * @param {string} name
   * @param {SoundOptions} [options]
   */
  play(name, options) {
    if (!this.#isWanted || this.#output?.context.state !== "running") return;
    try {
      this.#output.mixer.play(name, { ...options, gentle: this.#settings.gentle });
    } catch (error) {
      console.warn(`The sound "${name}" could not be played.`, error);
    }
  }

  get #isWanted() {
    return this.#settings.effects && !document.hidden;
  }

  #open() {
    try {
      // Ambient sound mixes with the family's music or a video call, where "playback" would stop it.
      if ("audioSession" in navigator) Object.assign(navigator.audioSession ?? {}, { type: "ambient" });
      const context = new AudioContext();
      context.onstatechange = () => this.#followState();
      return { context, mixer: new Mixer(context, this.#sounds) };
    } catch {
      return null; // With no Web Audio, or no device for it, the game is played in silence.
    }
  }

  #close() {
    if (!this.#output) return;
    this.#output.context.onstatechange = null;
    this.#output.context.close().catch(() => {});
    this.#output = null;
  }

  #followState() {
    const isStopped = this.#output !== null && this.#output.context.state !== "running";
    if (isStopped || !this.#isWanted) this.#output?.mixer.silence();
    if (this.blocked === (this.#settings.effects && isStopped)) return;
    this.blocked = !this.blocked;
    this.dispatchEvent(new Event("change"));
  }

  /** Starts or rests the context. A refusal needs no handling, as the next gesture tries again. */
  #refresh() {
    if (this.#isWanted) {
      this.#output ??= this.#open();
      this.#output?.context.resume().then(
        () => this.#checkClock(),
        () => {},
      );
    } else {
      this.#output?.context.suspend().catch(() => {});
    }
    this.#followState();
  }

  /** Back from the home screen, Safari may call a context "running" while its clock stands still. */
  #checkClock() {
    const context = this.#output?.context;
    if (!context || this.#clockCheck) return;
    const before = context.currentTime;
    this.#clockCheck = setTimeout(() => {
      this.#clockCheck = 0;
      const isStuck = context.state === "running" && context.currentTime === before;
      if (context !== this.#output?.context || !isStuck) return;
      this.#close();
      this.#refresh();
    }, CLOCK_CHECK_MS);
  }
}
