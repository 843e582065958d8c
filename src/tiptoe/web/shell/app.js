/** What every page starts by making, and hands to whatever it builds. */

import { DeviceBackend } from "../backends/device/device.js";
import { ServedBackend } from "../backends/served.js";
import { STATIC_SITE } from "../ui/address.js";
import { Database } from "../ui/database.js";
import { openSenses } from "./senses.js";

/** @import { Backend } from "../backends/backend.js" */
/** @import { PageSenses } from "./senses.js" */
/** @typedef {PageSenses & {backend: Backend, database: Database}} App */

/** @param {string[]} art the folders of drawings that the page needs besides the icons */
export async function openApp(...art) {
  const senses = await openSenses(...art);
  senses.speaker.start();
  return withBackend(senses);
}

/**
 * @param {PageSenses} senses
 * @returns {App}
 */
export function withBackend(senses) {
  const database = new Database();
  const device = new DeviceBackend(database);
  return { ...senses, backend: STATIC_SITE ? device : new ServedBackend(device), database };
}
