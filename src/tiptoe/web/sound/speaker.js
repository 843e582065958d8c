/** Keeps an audio context running whenever the browser allows one, and plays on it. */

import { onGesture } from "./gestures.js";
import { Mixer } from "./mixer.js";
import { playNight } from "./night.js";
import { COMMON_SOUNDS } from "./sounds.js";

/** @import { Settings } from "../ui/settings.js" */
/** @import { Night } from "./night.js" */
/** @import { SoundOptions, Sounds } from "./sounds.js" */

const CLOCK_CHECK_MS = 1500;

/** It fires `change` when `blocked` changes. */
export class Speaker extends EventTarget {
  /** Whether sound is wanted, and the browser is holding it back until a touch. */
  blocked = false;
  #settings;
  #sounds = { ...COMMON_SOUNDS };
  /** @type {Sounds} */
  #own = {};
  /** @type {{context: AudioContext, mixer: Mixer} | null} */
  #output = null;
  #clockCheck = 0;
  #hasBeenTouched = false;
  /** A practice word can be asked for with every switch off. The context then stays on for the next. */
  #wasAsked = false;
  /** @type {Night | null} */
  #night = null;
  /** @type {(() => void) | null} */
  #endNight = null;
  #isOnCall = false;

  /**
   * @param {Settings} settings
   * @param {AbortSignal} signal
   */
  constructor(settings, signal) {
    super();
    this.#settings = settings;
    onGesture(signal, () => {
      this.#hasBeenTouched = true;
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
    Object.assign(this.#sounds, sounds, this.#own);
  }

  /**
   * A family's recording, which takes the place of any game's sound of that name.
   * @param {string} name
   * @param {Sounds[string]} sound
   */
  learnOwn(name, sound) {
    this.#own[name] = this.#sounds[name] = sound;
  }

  /**
   * @param {{night?: Night | null, isOnCall?: boolean}} scene what is heard behind the game, and whether the
   *   family is probably on a call, as they are with a far-away player
   */
  setScene({ night = null, isOnCall = false }) {
    const heard = isOnCall ? null : night;
    if (heard === this.#night && isOnCall === this.#isOnCall) return;
    this.#stopNight();
    [this.#night, this.#isOnCall] = [heard, isOnCall];
    this.#chooseSession();
    this.#refresh();
  }

  /**
   * Plays a sound now or never: one scheduled on a stopped context would burst out when it restarts.
   * @param {string} name
   * @param {SoundOptions} [options]
   */
  play(name, options) {
    if (!this.#settings.effects || document.hidden || this.#output?.context.state !== "running") return;
    try {
      this.#output.mixer.play(name, { ...options, gentle: this.#settings.gentle });
    } catch (error) {
      console.warn(`The sound "${name}" could not be played.`, error);
    }
  }

  /** False when there is no point in fetching a clip. */
  get mayBeHeard() {
    return !document.hidden && (this.#hasBeenTouched || this.#output?.context.state === "running");
  }

  /**
   * Makes a clip ready to play. It also waits for the context, which a touch may only just have started.
   * @param {ArrayBuffer} mp3
   * @returns {Promise<AudioBuffer | undefined>} nothing if it cannot be played
   */
  async decode(mp3) {
    this.#wasAsked ||= !this.#isSwitchedOn;
    this.#refresh();
    const context = this.#output?.context;
    if (!context || document.hidden) return;
    const ready = Promise.all([context.decodeAudioData(mp3), context.resume()]);
    return ready.then(
      ([clip]) => clip,
      () => undefined,
    );
  }

  /**
   * Plays the narrator now or never. Resolves when the clip ends, or is cut short by the signal.
   * @param {AudioBuffer} clip
   * @param {AbortSignal} signal
   */
  async speak(clip, signal) {
    if (document.hidden || this.#output?.context.state !== "running") return;
    await this.#output.mixer.speak(clip, { gentle: this.#settings.gentle, signal });
  }

  /** Whether the settings ask for anything that is played here. */
  get #isSwitchedOn() {
    const { effects, voice, voiceName } = this.#settings;
    return effects || (voice && !voiceName) || this.#hasMusic;
  }

  get #hasMusic() {
    return this.#settings.music && this.#night !== null;
  }

  get #isWanted() {
    return (this.#isSwitchedOn || this.#wasAsked) && !document.hidden;
  }

  /** Silent mode mutes "ambient" sound, and "playback" would interrupt a call. */
  #chooseSession() {
    const type = this.#isOnCall ? "ambient" : "playback";
    if ("audioSession" in navigator) Object.assign(navigator.audioSession ?? {}, { type });
  }

  #open() {
    try {
      this.#chooseSession();
      const context = new AudioContext();
      context.onstatechange = () => this.#followState();
      return { context, mixer: new Mixer(context, this.#sounds) };
    } catch {
      return null; // With no Web Audio, or no device for it, the game is played in silence.
    }
  }

  #close() {
    if (!this.#output) return;
    this.#output.mixer.silence();
    this.#stopNight();
    this.#output.context.onstatechange = null;
    this.#output.context.close().catch(() => {});
    this.#output = null;
  }

  #followState() {
    const isStopped = this.#output !== null && this.#output.context.state !== "running";
    if (isStopped || !this.#isWanted) this.#output?.mixer.silence();
    else if (!this.#settings.effects) this.#output?.mixer.silenceEffects();
    if (isStopped || !this.#isWanted || !this.#hasMusic) this.#stopNight();
    else if (this.#night && this.#output)
      this.#endNight ??= playNight(this.#night, this.#output, this.#settings);
    if (this.blocked === (this.#isSwitchedOn && isStopped)) return;
    this.blocked = !this.blocked;
    this.dispatchEvent(new Event("change"));
  }

  #stopNight() {
    this.#endNight?.();
    this.#endNight = null;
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
