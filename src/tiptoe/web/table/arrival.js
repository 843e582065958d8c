/** Finds the table that a link leads to, and puts it in this page. */

import { ApiError, insist, url } from "../common/api.js";
import { loadArt } from "../common/art.js";
import { closeDialogs } from "../common/dialog.js";
import { carrySeat, forgetVisit, noteVisit, visitTo } from "../common/my-tables.js";
import { setAddress } from "../common/storage.js";
import { loadWords } from "../common/words.js";
import { showAwayPage, showGone } from "./notices.js";
import { Session } from "./session.js";
import { loadStage } from "./stage.js";

/** @import { Table } from "../common/types.js" */

const RELOAD_MS = 2000;

/** @type {Session | undefined} */
let session;
let arrived = Promise.resolve();

/**
 * Shows a table, or the latest that Play again has made from it. Staying in one page keeps the sound
 * unlocked from game to game. Calls take turns, so that two sessions never run at once.
 * @param {string} id
 * @param {"replaceState" | "pushState"} [how]
 * @param {string} [token] one that came with the link, or from the table before
 */
export function openTable(id, how, token) {
  setAddress(url(`t/${id}`), how);
  // The address no longer holds the token, so keep it at once in case of a reload.
  if (token && !visitTo(id).token) noteVisit(id, { token });
  const go = () => arrive(id, token);
  arrived = arrived.then(go, go);
  return arrived;
}

/**
 * @param {string} id
 * @param {string} [given]
 */
async function arrive(id, given) {
  await Promise.all([session?.close(), loadWords(), loadArt("icons")]);
  session = undefined;
  closeDialogs();
  const waiting = new AbortController();
  showAwayPage(waiting.signal);
  try {
    const found = await latestTable(id, given);
    if (!found) return showGone();
    const { table, token } = found;
    const game = await loadStage(table.game).catch(reloadWhenBack);
    setAddress(url(`t/${table.id}`));
    const leave = () => openTable(table.id, "replaceState", session?.connection.token);
    session = new Session(table, token, game, leave);
  } finally {
    waiting.abort();
  }
}

/**
 * @param {string} id
 * @param {string} [given]
 * @returns {Promise<{table: Table, token?: string} | null>} null if it is gone
 */
async function latestTable(id, given) {
  const held = visitTo(id).token;
  const token = given ?? held;
  const table = await fetchTable(id, token);
  if (!table) return null;
  if (token !== held) {
    // A link that is out of date, or was cut short, must not cost this device the seat that it has.
    if (held && !table.you?.host && !table.you?.seats.length) return latestTable(id);
    noteVisit(id, { token, claim: undefined });
  }
  if (!table.next_table) return { table, token };
  carrySeat(id, table.next_table);
  return latestTable(table.next_table, given);
}

/**
 * @param {string} id
 * @param {string} [token]
 * @returns {Promise<Table | null>}
 */
async function fetchTable(id, token) {
  try {
    return await insist(`api/tables/${id}?since=0`, { token });
  } catch (error) {
    if (!(error instanceof ApiError && error.gone)) throw error;
    forgetVisit(id);
    return null;
  }
}

/**
 * A browser never asks again for a module that failed to arrive, so only a fresh page can.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function reloadWhenBack(error) {
  if (!(error instanceof TypeError)) throw error;
  await new Promise((resolve) => setTimeout(resolve, RELOAD_MS));
  await insist("healthz");
  return new Promise(() => location.reload());
}
