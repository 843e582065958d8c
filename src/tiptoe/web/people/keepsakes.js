/** Whoever finishes a game gets a keepsake, win or lose, and once for that game. */

import { noteVisit, visitTo } from "../backends/my-tables.js";
import { KEEPSAKES } from "../stage/keepsakes.js";
import { revised } from "./records.js";

/** @import { People } from "./people.js" */

/**
 * @param {People} people
 * @param {string} table
 * @param {{person?: string, look: string}[]} children
 * @returns {Promise<string[]>} what each was given, now or when this game ended
 */
export async function giveKeepsakes(people, table, children) {
  const roster = await people.roster();
  const { keepsakes: given, token } = visitTo(table);
  if (given || !token) return given ?? [];
  const gifts = children.map((child) => {
    const [key, keeper] = roster.keeperOf(child);
    const owned = keeper.keepsakes ?? [];
    // With a full shelf, an old friend comes back.
    const unowned = Object.keys(KEEPSAKES).filter((name) => !owned.includes(name));
    const choices = unowned.length ? unowned : Object.keys(KEEPSAKES);
    const name = choices[Math.floor(Math.random() * choices.length)];
    const keepsakes = [...owned.filter((other) => other !== name), name];
    return { name, row: /** @type {[string[], unknown]} */ ([key, revised(keeper, { keepsakes })]) };
  });
  const keepsakes = gifts.map(({ name }) => name);
  noteVisit(table, { keepsakes });
  people.keep(...gifts.map(({ row }) => row));
  return keepsakes;
}
