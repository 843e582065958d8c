/**
 * Says the page's messages aloud: in the family's voice, or ours, or the device's, or else not at all.
 * Callers name a line, and never hand over finished text.
 */

import { holdsTypedText, t } from "../i18n/i18n.js";
import { DeviceVoice } from "./device-voice.js";
import { OwnVoices } from "./own-voices.js";
import { Recordings } from "./recordings.js";
import { hasName, recordedAs, Wordings, withoutName } from "./wordings.js";

/** @import { Values } from "../i18n/i18n.js" */
/** @import { Clip } from "./own-voices.js" */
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
  own = new OwnVoices();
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
   * @param {Values} [values] those of `namesOf`, for a line about a player
   * @param {{always?: boolean}} [options] `always` speaks even with the narrator switched off
   * @returns {Promise<void>}
   */
  async say(key, values = {}, { always = false } = {}) {
    if (!this.#settings.voice && !always) return;
    this.hush();
    const stop = new AbortController();
    this.#line = { always, stop };
    const { name, ownName, person } = values;
    const isAboutPlayer = hasName(key, values);
    const call = isAboutPlayer ? this.own.names.get(String(person)) : undefined;
    const line = this.own.lineFor(key, values);
    const theirs = [call, line].flatMap((clip) => clip ?? []);
    const isHeard = theirs.length > 0 && (await this.#play(theirs, stop.signal));
    // A child must hear a practice word, in whatever voice.
    const isLeftOut = this.own.areAlone && !always && values.word === undefined;
    if (stop.signal.aborted || (line && isHeard) || isLeftOut) return;

    // Our voice knows only the characters' names, and a typed one goes only to a voice that a grown-up chose.
    const { voiceName } = this.#settings;
    const isNameless = isAboutPlayer && (call ? true : name !== ownName && !voiceName);
    const texts = isNameless ? withoutName(key, values) : recordedAs(key, values);
    if (!texts.length) return;
    const ours = texts.map((text) => () => this.recordings.clipOf(text));
    if ((!voiceName && (await this.#play(ours, stop.signal))) || stop.signal.aborted) return;
    await this.deviceVoice.say(isNameless ? texts.join(" ") : t(key, values), {
      always,
      isTyped: holdsTypedText(key, values),
    });
  }

  /** Stops, and lets go of whoever waits for the line. */
  hush() {
    this.#line?.stop.abort();
    this.#line = null;
    this.deviceVoice.hush();
  }

  /**
   * @param {Clip[]} wanted
   * @param {AbortSignal} stopped
   * @returns {Promise<boolean>} false if one did not come, in time or at all. None is played then.
   */
  async #play(wanted, stopped) {
    if (!this.#speaker.mayBeHeard) return false;
    const decoded = wanted.map((clip) => clip().then((bytes) => bytes && this.#speaker.decode(bytes)));
    const clips = await Promise.race([Promise.all(decoded), this.#clock.sleep(PATIENCE_MS, "clip", stopped)]);
    if (!clips?.every((clip) => clip !== undefined)) return false;
    for (const clip of clips) {
      if (clip !== clips[0]) await this.#clock.sleep(BREATH_MS, "pause", stopped);
      if (!stopped.aborted) await this.#speaker.speak(clip, stopped);
    }
    return true;
  }
}
