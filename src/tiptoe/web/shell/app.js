/** What every page starts by making, and hands to whatever it builds. */

import { DeviceBackend } from "../backends/device/device.js";
import { ServedBackend } from "../backends/served.js";
import { Narrator } from "../narrator/narrator.js";
import { People } from "../people/people.js";
import { Speaker } from "../sound/speaker.js";
import { STATIC_SITE } from "../ui/address.js";
import { Clock } from "../ui/clock.js";
import { Database } from "../ui/database.js";
import { openBasics } from "./basics.js";
import { Family } from "./family.js";

/** @import { Backend } from "../backends/backend.js" */
/** @import { Senses } from "../stage/stage.js" */
/** @import { Basics } from "./basics.js" */
/** @typedef {Senses & {backend: Backend, database: Database, people: People, family: Family, signal: AbortSignal, dispose: () => void}} App */

/** @param {string[]} art the folders of drawings that the page needs besides the icons */
export async function openApp(...art) {
  return makeApp(await openBasics(...art));
}

/**
 * @param {Basics} basics
 * @returns {App}
 */
export function makeApp({ settings, life }) {
  // Only a test sets it.
  const clock = new Clock(Reflect.get(globalThis, "tiptoeTimer"));
  const speaker = new Speaker(settings, life.signal);
  const narrator = new Narrator(settings, speaker, clock, life.signal);
  const database = new Database();
  const people = new People(database);
  const device = new DeviceBackend(database, async (start) => (await import("./tools.js")).usher(start));
  const backend = STATIC_SITE ? device : new ServedBackend(device);
  return {
    settings,
    speaker,
    narrator,
    clock,
    backend,
    database,
    people,
    family: new Family(people, narrator, speaker),
    signal: life.signal,
    dispose: () => life.abort(),
  };
}
