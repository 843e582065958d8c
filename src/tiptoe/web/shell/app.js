/** What every page starts by making, and hands to whatever it builds. */

import { DeviceBackend } from "../backends/device/device.js";
import { ServedBackend } from "../backends/served.js";
import { Narrator } from "../narrator/narrator.js";
import { Speaker } from "../sound/speaker.js";
import { STATIC_SITE } from "../ui/address.js";
import { loadArt } from "../ui/art.js";
import { Database } from "../ui/database.js";
import { loadLanguage } from "../ui/language.js";
import { Presses } from "../ui/presses.js";
import { Settings } from "../ui/settings.js";

/** @import { Backend } from "../backends/backend.js" */
/** @import { Senses } from "../stage/stage.js" */
/** @typedef {Senses & {backend: Backend, database: Database, dispose: () => void}} App */

/**
 * @param {string[]} art the folders of drawings that the page needs besides the icons
 * @returns {Promise<App>}
 */
export async function openApp(...art) {
  const life = new AbortController();
  const settings = new Settings(life.signal);
  // These listen from the start, as the first touch is what unlocks them.
  const speaker = new Speaker(settings, life.signal);
  const narrator = new Narrator(settings, speaker, life.signal);
  new Presses(life.signal);
  await Promise.all([loadLanguage(settings.language), loadArt("icons", ...art)]);
  const database = new Database();
  const device = new DeviceBackend(database);
  const backend = STATIC_SITE ? device : new ServedBackend(device);
  return { settings, speaker, narrator, backend, database, dispose: () => life.abort() };
}
