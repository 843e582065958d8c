/** The device's own voice. Speech engines fail in many ways, and none of them may hold up the game. */

import { language } from "../i18n/i18n.js";
import { onGesture } from "../sound/gestures.js";
import { after, afterThisEvent } from "../ui/timers.js";
import { rankVoices, staysOnDevice } from "./voices.js";

/** @import { Settings } from "../ui/settings.js" */

const RATES = { slow: 0.8, normal: 0.95, fast: 1.15 };
const START_WITHIN_MS = 1500;
/** Half as long again as an unhurried voice needs. */
const MS_PER_LETTER = 110;
const WATCH_EVERY_MS = 200;
/** Safari's cancel() works late, and takes with it a sentence that follows straight after. */
const SETTLE_MS = 80;
/** When to look again for voices, as older Safari loads them late without a word. */
const LOOK_AGAIN_MS = [250, 1000, 3000, 8000];

/** It fires `change` when `blocked` or the voices on offer change. */
export class DeviceVoice extends EventTarget {
  /** Whether speech is wanted, and the browser is holding it back until a touch. */
  blocked = false;
  #settings;
  /** @type {SpeechSynthesis | undefined} */
  #engine = globalThis.speechSynthesis;
  /** @type {SpeechSynthesisVoice[]} */
  #installed = [];
  /** URIs of voices that are listed but cannot speak, such as an online voice with no network. */
  #broken = new Set();
  /**
   * The sentence being said. Holding its utterance also keeps it from the garbage collector, which in
   * Chromium would take its "end" event too.
   * @type {{utterance: SpeechSynthesisUtterance, always: boolean, finish: () => void} | null}
   */
  #sentence = null;
  /** The timer that holds the next sentence back after a cancel(). */
  #settling = 0;
  #hasBeenTouched = false;
  /** A click or a key unlocks speech everywhere; a long press or a drag may not have. */
  #hasBeenTapped = false;
  /** The only proof that speech is unlocked: iOS drops a forbidden sentence without any event. */
  #hasAnswered = false;
  /** Once the engine leaves a sentence hanging, nobody waits for it until it finishes one. */
  #isReliable = true;

  /**
   * @param {Settings} settings
   * @param {AbortSignal} signal
   */
  constructor(settings, signal) {
    super();
    this.#settings = settings;
    onGesture(signal, ({ type }) => {
      this.#hasBeenTouched = true;
      this.#hasBeenTapped ||= type === "click" || type === "keydown";
      if (this.#installed.length === 0) this.#readVoices();
      this.#unlock();
    });
    const followSettings = () => {
      if (!settings.voice && !this.#sentence?.always) this.hush();
      this.#broken.clear();
      this.#unlock();
    };
    settings.addEventListener("change", followSettings, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.#leave(), { signal });
    addEventListener("pagehide", () => this.#leave(), { signal });
    addEventListener("online", () => this.#broken.clear(), { signal });
    signal.addEventListener("abort", () => this.hush());
    this.#engine?.addEventListener?.("voiceschanged", () => this.#readVoices(), { signal });
    for (const delay of LOOK_AGAIN_MS) after(delay, signal, () => this.#readVoices());
    this.#readVoices();
  }

  /**
   * Says a sentence in place of any other. Resolves when it ends, or at once if it cannot be heard.
   * @param {string} text
   * @param {{always?: boolean, isTyped?: boolean}} [options] `always` speaks even with the narrator switched off
   * @returns {Promise<void>}
   */
  say(text, { always = false, isTyped = false } = {}) {
    if (!this.#settings.voice && !always) return Promise.resolve();
    this.hush();
    const voice = this.#chosenVoice(isTyped);
    const isAllowed = (this.#hasBeenTouched || this.#hasAnswered) && !document.hidden;
    if (!this.#engine || !voice || !isAllowed || !text.trim()) return Promise.resolve();
    return new Promise((resolve) => {
      const utterance = this.#utteranceOf(text, voice);
      this.#sentence = { utterance, always, finish: this.#follow(utterance, resolve) };
      if (!this.#settling) this.#speak(utterance);
      if (!this.#isReliable) resolve();
    });
  }

  /** Stops the narrator, and lets go of whoever waits for the sentence. */
  hush() {
    this.#sentence?.finish();
    if (this.#settling || !(this.#engine?.speaking || this.#engine?.pending)) return;
    this.#engine.cancel();
    this.#settling = setTimeout(() => {
      this.#settling = 0;
      if (this.#sentence) this.#speak(this.#sentence.utterance);
    }, SETTLE_MS);
  }

  /**
   * The voices on offer in the page's language, best first. An `online` one sends its words away.
   * @returns {{uri: string, name: string, online: boolean}[]}
   */
  voices() {
    return this.#ranked().map((voice) => ({
      uri: voice.voiceURI,
      name: voice.name,
      online: !voice.localService,
    }));
  }

  /** Whether there is a voice, but typed text is kept from it. */
  get withholdsTyped() {
    return Boolean(this.#chosenVoice()) && !this.#chosenVoice(true);
  }

  #ranked() {
    return rankVoices(this.#installed, language(), navigator.languages);
  }

  /** Only a grown-up's choice sends anything to an online voice, or typed text to one that may be online. */
  #chosenVoice(isTyped = false) {
    const { voiceName } = this.#settings;
    const working = this.#ranked().filter((voice) => !this.#broken.has(voice.voiceURI));
    const local = working.filter((voice) => voice.localService);
    const trusted =
      isTyped && !voiceName ? local.filter((voice) => staysOnDevice(voice, navigator.userAgent)) : local;
    return working.find((voice) => voice.voiceURI === voiceName) ?? trusted[0];
  }

  /**
   * @param {string} text
   * @param {SpeechSynthesisVoice} voice
   */
  #utteranceOf(text, voice) {
    // Some engines obey markup, and Apple's obey [[commands]]: a name must only ever be read out.
    const utterance = new SpeechSynthesisUtterance(text.replace(/[<>[\]]/g, " "));
    utterance.voice = voice;
    utterance.lang = voice.lang.replaceAll("_", "-"); // Android goes by this, and ignores the voice.
    utterance.rate = RATES[this.#settings.speed] ?? RATES.normal;
    utterance.volume = this.#settings.gentle ? 0.75 : 1;
    for (const type of ["start", "end"]) utterance.addEventListener(type, () => this.#noteAnswer());
    return utterance;
  }

  /**
   * Calls `release` when the utterance is over or overdue. Returns a function that stops following it.
   * @param {SpeechSynthesisUtterance} utterance
   * @param {() => void} release
   */
  #follow(utterance, release) {
    const giveUp = () => {
      this.#isReliable = false;
      release();
    };
    const unstarted = setTimeout(giveUp, START_WITHIN_MS);
    const unended = setTimeout(
      () => {
        giveUp();
        clearInterval(watch);
      },
      START_WITHIN_MS + (utterance.text.length * MS_PER_LETTER) / utterance.rate,
    );
    let watch = 0;
    const finish = () => {
      for (const timer of [unstarted, unended, watch]) clearTimeout(timer);
      utterance.onstart = utterance.onend = utterance.onerror = null;
      this.#sentence = null;
      release();
    };
    const succeed = () => {
      this.#isReliable = true;
      finish();
    };
    utterance.onstart = () => {
      clearTimeout(unstarted);
      // Some engines fall silent and never send "end".
      watch ||= setInterval(() => this.#engine?.speaking || succeed(), WATCH_EVERY_MS);
    };
    utterance.onend = succeed;
    utterance.onerror = ({ error }) => {
      if (/network|unavailable/.test(error)) this.#broken.add(utterance.voice?.voiceURI);
      finish();
    };
    return finish;
  }

  /** @param {SpeechSynthesisUtterance} utterance */
  #speak(utterance) {
    try {
      if (this.#engine?.paused) this.#engine.resume();
      this.#engine?.speak(utterance);
    } catch {
      this.#sentence?.finish();
    }
  }

  #noteAnswer() {
    if (this.#hasAnswered) return;
    this.#isReliable = true; // Sentences that vanished until now were forbidden, not lost.
    this.#hasAnswered = true;
    this.#setBlocked(false);
  }

  /**
   * iOS speaks only once it has been asked to inside a gesture, afresh on every page, and the game's
   * sentences come later, from the network. So a blank is said at every chance until the engine answers.
   */
  #unlock() {
    const voice = this.#settings.voice && !this.#hasAnswered ? this.#chosenVoice() : undefined;
    this.#setBlocked(voice !== undefined && !this.#hasBeenTapped);
    if (voice) this.#speak(Object.assign(this.#utteranceOf(" ", voice), { volume: 0 }));
  }

  #readVoices() {
    const before = this.#installed.map((voice) => voice.voiceURI).join();
    this.#installed = this.#engine?.getVoices() ?? [];
    if (this.#installed.map((voice) => voice.voiceURI).join() === before) return;
    this.#unlock();
    this.dispatchEvent(new Event("change"));
  }

  /** Speech belongs to the browser, and would carry on over another tab or the next page. */
  #leave() {
    if (!this.#sentence) return;
    this.#engine?.cancel();
    afterThisEvent(() => this.hush());
  }

  /** @param {boolean} blocked */
  #setBlocked(blocked) {
    if (blocked === this.blocked) return;
    this.blocked = blocked;
    this.dispatchEvent(new Event("change"));
  }
}
