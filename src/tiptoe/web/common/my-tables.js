/** The tables that this device has sat at. Each has its own key, so two tabs never overwrite each other. */

import { ApiError, request } from "./api.js";
import { forget, keep, keysFrom, recall } from "./storage.js";

/** @import { Edition, GameName, Player, Table } from "./types.js" */
/**
 * @typedef {object} Visit
 * @property {string} id
 * @property {string} [token]
 * @property {string} [claim] the secret with which this device asks for a remote seat
 * @property {number} [claiming] a seat that it has asked for, and not yet heard about
 * @property {string} [earlier] the table from which Play again led here
 * @property {GameName} [game]
 * @property {Player[]} [players]
 * @property {boolean} [over]
 * @property {number} [seen] when it was last on the screen
 */

/**
 * @param {string} id
 * @returns {Visit}
 */
export function visitTo(id) {
  return recall(`table.${id}`, { id });
}

/**
 * @param {string} id
 * @param {Partial<Visit>} changes
 */
export function noteVisit(id, changes) {
  keep(`table.${id}`, { ...visitTo(id), ...changes, seen: Date.now() });
}

/**
 * Forgets a table that is gone, and the earlier ones, which lead only to it.
 * @param {string} id
 */
export function forgetVisit(id) {
  const { earlier } = visitTo(id);
  if (earlier) forgetVisit(earlier);
  forget(`table.${id}`);
}

/** The tables that this device can play at, the latest first. */
export function myTables() {
  return keysFrom("table.")
    .map((key) => visitTo(key.slice("table.".length)))
    .filter((visit) => visit.token && visit.game)
    .sort((a, b) => (b.seen ?? 0) - (a.seen ?? 0));
}

/**
 * Makes a table, with this device as its host.
 * @param {GameName} game
 * @param {Player[]} players
 * @param {string | Edition} edition
 * @returns {Promise<Table & {token: string}>}
 */
export async function hostTable(game, players, edition) {
  const table = await request("POST", "api/tables", { body: { game, players, edition }, seconds: 15 });
  noteVisit(table.id, { token: table.token, game, players: table.players });
  return table;
}

/**
 * Carries this device's seat over to the table that Play again made.
 * @param {string} id
 * @param {string} next
 */
export function carrySeat(id, next) {
  const { token, claim, over } = visitTo(id);
  if (!token) return;
  if (!visitTo(next).token) noteVisit(next, { token, claim, earlier: id });
  if (!over) noteVisit(id, { over: true });
}

/**
 * Deletes a table, and the earlier ones that led to it: they hold the same names, and their links
 * now open this one. The oldest goes first, so that trying again after a failure finds the rest.
 * @param {string} id
 * @param {string | undefined} token the host's
 */
export async function deleteTable(id, token) {
  const { earlier } = visitTo(id);
  if (earlier) await deleteTable(earlier, token);
  await request("DELETE", `api/tables/${id}`, { token, seconds: 15 }).catch((error) => {
    if (!(error instanceof ApiError && error.gone)) throw error;
  });
  forgetVisit(id);
}
