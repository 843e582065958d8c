/** Gets IndexedDB back when Safari has lost it. What was not stored waits in local storage meanwhile. */

import { keep, recall } from "./storage.js";

/** @import { Database } from "./database.js" */

/** If a new page has not helped, another will not. */
const LEAST_GAP_MS = 60_000;

/**
 * @param {Database} database
 * @returns {boolean} whether the page is being reloaded
 */
export function reloadIfLost(database) {
  if (!database.isLost || Math.abs(Date.now() - recall("unkept.reloaded", 0)) < LEAST_GAP_MS) return false;
  keep("unkept.reloaded", Date.now());
  location.reload();
  return true;
}
