/**
 * Says the page's messages aloud: from a recording, or else in the device's voice, or else not at all.
 * Callers name a line, and never hand over finished text.
 */

import { t } from "../i18n/i18n.js";
import { DeviceVoice } from "./device-voice.js";
import { Recordings } from "./recordings.js";
import { Wordings } from "./wordings.js";

/** @import { Values } from "../i18n/i18n.js" */
/** @import { Speaker } from "../sound/speaker.js" */
/** @import { Settings } from "../ui/settings.js" */

/** A clip that takes longer to come would tell of something that is over. It is kept for the next time. */
const PATIENCE_MS = 800;

export class Narrator {
  wordings = new Wordings();
  recordings = new Recordings();
  #settings;
  #speaker;
  /** @type {{always: boolean, stop: AbortController} | null} */
  #line = null;

  /**
   * @param {Settings} settings
   * @param {Speaker} speaker
   * @param {AbortSignal} signal
   */
  constructor(settings, speaker, signal) {
    this.#settings = settings;
    this.#speaker = speaker;
    this.deviceVoice = new DeviceVoice(settings, signal);
    settings.addEventListener("change", () => settings.voice || this.#line?.always || this.hush(), {
      signal,
    });
    signal.addEventListener("abort", () => this.hush());
  }

  /**
   * Says a line in place of any other. Resolves when it ends, or at once if it cannot be heard.
   * @param {string} key
   * @param {Values} [values] an `ownName` stands for the `name`, unless a grown-up chose the device's voice
   * @param {{always?: boolean}} [options] `always` speaks even with the narrator switched off
   * @returns {Promise<void>}
   */
  async say(key, values = {}, { always = false } = {}) {
    if (!this.#settings.voice && !always) return;
    this.hush();
    const stop = new AbortController();
    this.#line = { always, stop };
    if (this.#settings.voiceName) return this.deviceVoice.say(t(key, values), { always });

    const text = t(key, { ...values, name: values.ownName ?? values.name });
    const isDone = await this.#playRecording(text, stop.signal);
    if (!isDone && !stop.signal.aborted) await this.deviceVoice.say(text, { always });
  }

  /** Stops, and lets go of whoever waits for the line. */
  hush() {
    this.#line?.stop.abort();
    this.#line = null;
    this.deviceVoice.hush();
  }

  /**
   * @param {string} text
   * @param {AbortSignal} stopped
   * @returns {Promise<boolean>} false if there was no clip to play, in time or at all
   */
  async #playRecording(text, stopped) {
    if (!this.#speaker.mayBeHeard) return false;
    /** @type {Promise<undefined>} */
    const tooLate = new Promise((resolve) => {
      setTimeout(resolve, PATIENCE_MS);
      stopped.addEventListener("abort", () => resolve(undefined));
    });
    const decoded = this.recordings.clipOf(text).then((mp3) => mp3 && this.#speaker.decode(mp3));
    const clip = await Promise.race([decoded, tooLate]);
    if (!clip || stopped.aborted) return false;
    await this.#speaker.speak(clip, stopped);
    return true;
  }
}
