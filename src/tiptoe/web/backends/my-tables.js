/** The tables that this device has sat at. Each has its own key, so two tabs never overwrite each other. */

import { Refusal } from "../ui/refusal.js";
import { forget, keep, keysFrom, recall } from "../ui/storage.js";

/** @import { Look, Player, Seating } from "../types.js" */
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
 * @property {Player[]} [players] by the names that this device calls them
 * @property {Seating} [seating]
 * @property {string[]} [keepsakes] what this device's children were given at its end
 * @property {Look | null} [look]
 * @property {Record<number, string>} [treats] what each seat picked for the party
 * @property {boolean} [over]
 * @property {"last-game" | "asleep"} [bedtime]
 * @property {boolean} [broughtIn] whether its server is known to hold no mark that this device lacks
 * @property {boolean} [inHistory] format 1's word for that, which was not always true
 * @property {string} [elsewhere] a site to which it was restored, and whose server does not have it
 * @property {number} [seen] when it was last on the screen
 */

/** How the id of one of the device's own tables begins. A server's never does. */
export const DEVICE_PREFIX = "device_";
/** There is nobody to keep out of those, but a page takes a table with no token for someone else's. */
export const DEVICE_TOKEN = "device";
/** How the keys begin under which the device's tables wait, while the database refuses them. */
export const UNKEPT_TABLE = "unkept.table.";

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
 * Forgets a table that is gone. A server's earlier ones have gone with it, or lead only to it.
 * @param {string} id
 */
export function forgetVisit(id) {
  const { earlier } = visitTo(id);
  if (earlier && !isOnDevice(id)) forgetVisit(earlier);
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

/** @param {string} id */
export function unkeptKey(id) {
  return UNKEPT_TABLE + id;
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
 * @param {Seating} [seating]
 */
export async function hostTable(backend, plan, seating = { seats: [] }) {
  const table = await backend.create(plan);
  const { id, token, game, players } = table;
  noteVisit(id, { token, game, players: castAt(id, players), seating, broughtIn: true });
  return table;
}

/**
 * A table's players, as much of them as a visit keeps. A name that was changed or erased here stays so.
 * @param {string} id
 * @param {Player[]} players
 * @returns {Player[]}
 */
export function castAt(id, players) {
  const known = visitTo(id).players;
  return players.map(({ name, look, robot }, seat) => ({
    name: known?.[seat]?.name ?? name,
    look,
    ...(robot && { robot }),
  }));
}

/**
 * Carries this device's seat over to the table that Play again made.
 * @param {string} id
 * @param {string} next
 */
export function carrySeat(id, next) {
  const { token, otherTokens, claim, over, players, seating, broughtIn } = visitTo(id);
  if (!token) return;
  if (!visitTo(next).token)
    noteVisit(next, { token, otherTokens, claim, players, seating, broughtIn, earlier: id });
  if (!over) noteVisit(id, { over: true });
}

/**
 * Deletes a table with its whole run of games, which hold the same names. A run that was carried on here began
 * on a server. If that is away, its games stay among the saved ones, to be deleted later.
 * @param {Backend} backend
 * @param {string} id
 * @param {string | undefined} token the host's
 */
export async function deleteTable(backend, id, token) {
  const { earlier } = visitTo(id);
  await backend.table(id, token).deleteRun().catch(unlessGone);
  forgetVisit(id);
  if (!earlier || !isOnDevice(id)) return;
  await deleteTable(backend, earlier, visitTo(earlier).token).catch((error) => {
    if (!(error instanceof Refusal && error.passing)) throw error;
    noteVisit(earlier, { carriedOn: undefined });
  });
}

/**
 * Deletes one game, and leaves the others of its run.
 * @param {Backend} backend
 * @param {string} id
 */
export async function deleteGame(backend, id) {
  const { token, earlier } = visitTo(id);
  await backend.table(id, token).delete().catch(unlessGone);
  for (const { id: other, seen, ...links } of myTables()) {
    if (links.earlier === id) noteVisit(other, { earlier, seen });
    if (links.carriedOn === id) noteVisit(other, { carriedOn: undefined, seen });
  }
  noteVisit(id, { earlier: undefined });
  forgetVisit(id);
}

/** @param {unknown} error */
function unlessGone(error) {
  if (!(error instanceof Refusal && error.gone)) throw error;
}

/** The tokens that came in the page's address: one for each device whose seats the link hands over. */
export function tokensInLink() {
  return [...location.hash.matchAll(/[#&]token=([\w-]+)/g)].map(([, token]) => token);
}

/** @param {string} id */
export function isOnDevice(id) {
  return id.startsWith(DEVICE_PREFIX);
}
