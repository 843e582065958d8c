/**
 * Says the page's messages aloud: from a recording, or else in the device's voice, or else not at all.
 * Callers name a line, and never hand over finished text.
 */

import { t } from "../i18n/i18n.js";
import { DeviceVoice } from "./device-voice.js";
import { Recordings } from "./recordings.js";
import { recordedAs, Wordings } from "./wordings.js";

/** @import { Values } from "../i18n/i18n.js" */
/** @import { Speaker } from "../sound/speaker.js" */
/** @import { Clock } from "../ui/clock.js" */
/** @import { Settings } from "../ui/settings.js" */

/** A clip that takes longer to come would tell of something that is over. It is kept for the next time. */
const PATIENCE_MS = 800;
/** Clips are trimmed, so those of one line need a pause between them. */
const BREATH_MS = 150;

export class Narrator {
  wordings = new Wordings();
  recordings = new Recordings();
  #settings;
  #speaker;
  #clock;
  /** @type {{always: boolean, stop: AbortController} | null} */
  #line = null;

  /**
   * @param {Settings} settings
   * @param {Speaker} speaker
   * @param {Clock} clock
   * @param {AbortSignal} signal
   */
  constructor(settings, speaker, clock, signal) {
    this.#settings = settings;
    this.#speaker = speaker;
    this.#clock = clock;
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

    const own = { ...values, name: values.ownName ?? values.name };
    const isDone = await this.#playRecordings(recordedAs(key, own), stop.signal);
    if (!isDone && !stop.signal.aborted) await this.deviceVoice.say(t(key, own), { always });
  }

  /** Stops, and lets go of whoever waits for the line. */
  hush() {
    this.#line?.stop.abort();
    this.#line = null;
    this.deviceVoice.hush();
  }

  /**
   * @param {string[]} texts
   * @param {AbortSignal} stopped
   * @returns {Promise<boolean>} false if one had no clip, in time or at all. None is played then.
   */
  async #playRecordings(texts, stopped) {
    if (!this.#speaker.mayBeHeard) return false;
    const decoded = texts.map((text) =>
      this.recordings.clipOf(text).then((mp3) => mp3 && this.#speaker.decode(mp3)),
    );
    const clips = await Promise.race([Promise.all(decoded), this.#clock.sleep(PATIENCE_MS, "clip", stopped)]);
    if (!clips?.every((clip) => clip !== undefined)) return false;
    for (const clip of clips) {
      if (clip !== clips[0]) await this.#clock.sleep(BREATH_MS, "pause", stopped);
      if (!stopped.aborted) await this.#speaker.speak(clip, stopped);
    }
    return true;
  }
}
