/** The tables that this device has sat at. Each has its own key, so two tabs never overwrite each other. */

import { request } from "./api.js";
import { forget, keep, keysFrom, recall } from "./storage.js";

/** @import { Edition, GameName, Player, Table } from "./types.js" */
/**
 * @typedef {object} Visit
 * @property {string} id
 * @property {string} [token]
 * @property {string} [claim] the secret with which this device asks for a remote seat
 * @property {number} [claiming] a seat that it has asked for, and not yet heard about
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

/** @param {string} id */
export function forgetVisit(id) {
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
