/** Who sits in this device's games, and the names that those games hold. */

import { DEVICE_TOKEN, isOnDevice, unkeptKey } from "../backends/my-tables.js";
import { isSameName } from "./roster.js";

/** @import { Visit } from "../backends/my-tables.js" */
/** @import { Player } from "../types.js" */
/** @import { Transaction } from "../ui/transaction.js" */
/** @import { DraftValues } from "./drafts.js" */
/** @import { Person } from "./records.js" */
/** @import { Roster } from "./roster.js" */

export const LINE_UP = "line-up.seats";

/**
 * Calls everyone by their present name, in every kept game and at set-up. One who was erased has none.
 * @param {Transaction} store
 * @param {DraftValues} values
 * @param {Roster} roster
 */
export async function nameSeats(store, values, roster) {
  /** @type {<P extends Player>(player: P, id: string | undefined) => P} */
  const named = (player, id) => {
    if (!id) return player;
    return { ...player, name: roster.person(id)?.name ?? (roster.resolve(id) ? player.name : "") };
  };
  /** @type {(a: Player[], b: Player[]) => boolean} */
  const differ = (a, b) => a.some(({ name }, seat) => name !== b[seat].name);

  for (const [key, visit] of /** @type {[string, Visit][]} */ (values.entries("table."))) {
    const { id, seating, players = [] } = visit;
    if (!seating || seating.teams) continue;
    /** @param {Player[]} seated */
    const renamed = (seated) => seated.map((player, seat) => named(player, seating.seats[seat]?.[0]));
    if (differ(players, renamed(players))) values.set(key, { ...visit, players: renamed(players) });
    if (!isOnDevice(id)) continue;
    /** @param {any} setup */
    const recast = (setup) => {
      const before = setup?.record?.players ?? [];
      return (
        differ(before, renamed(before)) && { ...setup, record: { ...setup.record, players: renamed(before) } }
      );
    };
    const stored = recast(await store.get(["table", id, 0]));
    if (stored) await store.put(["table", id, 0], stored);
    const unkept = values.get(unkeptKey(id));
    const setup = recast(unkept?.setup);
    if (setup) values.set(unkeptKey(id), { ...unkept, setup });
  }

  /** @type {(Player & {person?: string})[]} */
  const lineUp = values.get(LINE_UP) ?? [];
  const relined = lineUp.map((seat) => named(seat, seat.person));
  if (differ(lineUp, relined)) values.set(LINE_UP, relined);
}

/**
 * A guest's seat, or one in a game that a program made, has a name and no person. If nobody else here has that
 * name, it is taken for this person's, so that erasing them finds it.
 * @param {Transaction} store
 * @param {DraftValues} values
 * @param {Roster} roster
 * @param {Person} person
 */
export async function linkSeatsByName(store, values, roster, { id, name }) {
  if (roster.named(name).length > 1) return;
  for (const [, table, number] of await store.keys(["table"])) {
    if (number !== 0 || values.get(`table.${table}`)?.players) continue;
    const setup = await store.get(["table", table, 0]);
    values.set(`table.${table}`, visitOf(String(table), setup, values.get(`table.${table}`)));
  }
  for (const [key, visit] of /** @type {[string, Visit][]} */ (values.entries("table."))) {
    const { seating, players = [] } = visit;
    const isTheirs = (/** @type {Player} */ player, /** @type {number} */ seat) =>
      !seating?.seats[seat]?.length && isSameName(player.name, name);
    if (!players.some(isTheirs)) continue;
    const seats = players.map((player, seat) =>
      isTheirs(player, seat) ? [id] : (seating?.seats[seat] ?? []),
    );
    values.set(key, { ...visit, seating: { ...seating, seats } });
  }
  /** @type {(Player & {person?: string})[]} */
  const lineUp = values.get(LINE_UP) ?? [];
  const linked = lineUp.map((seat) =>
    !seat.person && isSameName(seat.name, name) ? { ...seat, person: id } : seat,
  );
  if (lineUp.length) values.set(LINE_UP, linked);
}

/**
 * The visit to one of the device's tables, made whole. One that had none was out of reach, and so is over.
 * @param {string} id
 * @param {any} setup which may be damaged
 * @param {Visit} [visit]
 * @returns {Visit}
 */
export function visitOf(id, setup, visit = { id, over: true }) {
  const { edition, players } = setup?.record ?? {};
  return { token: DEVICE_TOKEN, game: edition?.game, players, ...visit };
}
