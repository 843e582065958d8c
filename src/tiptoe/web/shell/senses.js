/** What a page needs to show its first picture, and to answer a touch on it. */

import { Narrator } from "../narrator/narrator.js";
import { Speaker } from "../sound/speaker.js";
import { loadArt } from "../ui/art.js";
import { loadLanguage } from "../ui/language.js";
import { Presses } from "../ui/presses.js";
import { Settings } from "../ui/settings.js";

/** @import { Senses } from "../stage/stage.js" */
/** @typedef {Senses & {dispose: () => void}} PageSenses */

/**
 * @param {string[]} art the folders of drawings that the page needs besides the icons
 * @returns {Promise<PageSenses>}
 */
export async function openSenses(...art) {
  const life = new AbortController();
  const settings = new Settings(life.signal);
  const loaded = Promise.all([loadLanguage(settings.language), loadArt("icons", ...art)]);
  // These listen from the start, as the first touch is what unlocks them.
  const speaker = new Speaker(settings, life.signal);
  const narrator = new Narrator(settings, speaker, life.signal);
  new Presses(life.signal);
  await loaded;
  return { settings, speaker, narrator, dispose: () => life.abort() };
}
