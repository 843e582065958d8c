/** The tables that this device has sat at. Each has its own key, so two tabs never overwrite each other. */

import { url } from "../ui/address.js";
import { Refusal } from "../ui/refusal.js";
import { forget, isLasting, keep, keysFrom, recall } from "../ui/storage.js";

/** @import { Player } from "../types.js" */
/** @import { Backend, NewTable } from "./backend.js" */
/**
 * @typedef {object} Visit
 * @property {string} id
 * @property {string} [token]
 * @property {string[]} [otherTokens] those of other players who have moved to this device
 * @property {string} [claim] the secret with which this device asks for a remote seat
 * @property {number} [claiming] a seat that it has asked for, and not yet heard about
 * @property {string} [earlier] the table from which Play again led here
 * @property {string} [carriedOn] the device's table that took its place while the server was away
 * @property {string} [game]
 * @property {Player[]} [players]
 * @property {boolean} [over]
 * @property {boolean} [inHistory] whether its earlier marks have been brought into the children's histories
 * @property {number} [seen] when it was last on the screen
 */

/** How the id of one of the device's own tables begins. A server's never does. */
export const DEVICE_PREFIX = "device_";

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
  keep(`table.${id}`, { ...visitTo(id), seen: Date.now(), ...changes });
}

/**
 * Forgets a table that is gone, and the earlier ones, which lead only to it.
 * @param {string} id
 */
export function forgetVisit(id) {
  const { earlier } = visitTo(id);
  if (earlier) forgetVisit(earlier);
  forget(`table.${id}`);
  forget(spareKey(id));
}

/**
 * Where spare-copy.js keeps a table's moves.
 * @param {string} id
 */
export function spareKey(id) {
  return `spare.${id}`;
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
 * @param {Backend} backend
 * @param {NewTable} plan
 */
export async function hostTable(backend, plan) {
  const table = await backend.create(plan);
  noteVisit(table.id, { token: table.token, game: table.game, players: table.players });
  return table;
}

/**
 * Carries this device's seat over to the table that Play again made.
 * @param {string} id
 * @param {string} next
 */
export function carrySeat(id, next) {
  const { token, otherTokens, claim, over } = visitTo(id);
  if (!token) return;
  if (!visitTo(next).token) noteVisit(next, { token, otherTokens, claim, earlier: id });
  if (!over) noteVisit(id, { over: true });
}

/**
 * Deletes a table with its whole run of games, which hold the same names. A run that was carried on here
 * began on the server. The oldest goes first, so that trying again after a failure finds the rest.
 * @param {Backend} backend
 * @param {string} id
 * @param {string | undefined} token the host's
 */
export async function deleteTable(backend, id, token) {
  const { earlier } = visitTo(id);
  if (earlier) await deleteTable(backend, earlier, isOnDevice(id) ? visitTo(earlier).token : token);
  await backend
    .table(id, token)
    .deleteRun()
    .catch((error) => {
      if (!(error instanceof Refusal && error.gone)) throw error;
    });
  forgetVisit(id);
}

/**
 * A link to another page about a table. With storage blocked, the token must go along.
 * @param {string} id
 * @param {string} path
 */
export function linkAs(id, path) {
  const { token } = visitTo(id);
  return url(token && !isLasting(`table.${id}`) ? `${path}#token=${token}` : path);
}

/** The token that came in the page's address, if any. */
export function tokenInLink() {
  return location.hash.match(/[#&]token=([\w-]+)/)?.[1];
}

/** @param {string} id */
export function isOnDevice(id) {
  return id.startsWith(DEVICE_PREFIX);
}
