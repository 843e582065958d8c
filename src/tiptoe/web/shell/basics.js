/** What a page needs to show its first picture, and to take a touch on it. */

import { loadArt } from "../ui/art.js";
import { loadLanguage } from "../ui/language.js";
import { Presses } from "../ui/presses.js";
import { Settings } from "../ui/settings.js";

/** @typedef {{settings: Settings, life: AbortController}} Basics */

/**
 * @param {string[]} art the folders of drawings that the page needs besides the icons
 * @returns {Promise<Basics>}
 */
export async function openBasics(...art) {
  const life = new AbortController();
  const settings = new Settings(life.signal);
  new Presses(life.signal);
  await Promise.all([loadLanguage(settings.language), loadArt("icons", ...art)]);
  return { settings, life };
}
