/** Says the page's messages aloud. Callers name a line, and never hand over finished text. */

import { t } from "../i18n/i18n.js";
import { DeviceVoice } from "./device-voice.js";
import { Wordings } from "./wordings.js";

/** @import { Values } from "../i18n/i18n.js" */
/** @import { Settings } from "../ui/settings.js" */

export class Narrator {
  wordings = new Wordings();

  /**
   * @param {Settings} settings
   * @param {AbortSignal} signal
   */
  constructor(settings, signal) {
    this.deviceVoice = new DeviceVoice(settings, signal);
  }

  /**
   * Says a line in place of any other. Resolves when it ends, or at once if it cannot be heard.
   * @param {string} key
   * @param {Values} [values]
   * @param {{always?: boolean}} [options] `always` speaks even with the narrator switched off
   */
  say(key, values, options) {
    return this.deviceVoice.say(t(key, values), options);
  }

  /** Stops, and lets go of whoever waits for the line. */
  hush() {
    this.deviceVoice.hush();
  }
}
