/** Tells a grown-up why typed words are silent, on a device whose voice may send them away. */

import { t } from "../i18n/i18n.js";
import { el } from "../ui/dom.js";

/**
 * It is hidden on any other device, and once the device's voice has been chosen.
 * @param {import("./app.js").App} app
 */
export function voiceNote({ narrator: { deviceVoice }, settings, signal }) {
  const note = el("p", { class: "voice-note" }, el("small", {}, t("voice.withheld")));
  const follow = () => note.toggleAttribute("hidden", !deviceVoice.withholdsTyped);
  for (const source of [deviceVoice, settings]) source.addEventListener("change", follow, { signal });
  follow();
  return note;
}
