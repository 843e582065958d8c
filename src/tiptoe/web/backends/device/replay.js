/** Reads a record's file into the steps that a screen can play back. */

import { loadRules } from "../../games/registry.js";
import { BadInput } from "../../rules/errors.js";
import { RECORD_MEGABYTES } from "../../rules/limits.js";
import { readRecord } from "../../rules/records.js";
import { textOf } from "../../ui/files.js";

/** @import { Replayed } from "../backend.js" */

const MOST_MOVES = 10_000;

/**
 * @param {Blob} file
 * @returns {Promise<Replayed>}
 */
export async function replayFile(file) {
  if (file.size > RECORD_MEGABYTES * 2 ** 20)
    throw new BadInput(`the file is over the limit of ${RECORD_MEGABYTES} MB`, { code: "too-big" });
  const record = parse(await textOf(file));
  const games = await loadRules(record?.edition?.game);
  const { rules, edition, players, together, look, moves } = readRecord(games, record);
  if (moves.length > MOST_MOVES)
    throw new BadInput(`${moves.length} moves is over the limit of ${MOST_MOVES} moves to watch`, {
      path: ["moves"],
      code: "too-many",
    });
  let state = rules.start(edition, players.length, together);
  const start = state.asData();
  const steps = moves.map((move, index) => {
    const [after, events] = rules.apply(state, move);
    state = after;
    return { version: index + 1, move, events, state: state.asData() };
  });
  return { game: edition.game, edition: edition.asData(), players, together, look, start, steps };
}

/** @param {string} text */
function parse(text) {
  if (!text.trim()) throw new BadInput("the file is empty", { code: "empty-file" });
  try {
    return JSON.parse(text);
  } catch {
    throw new BadInput("this is not valid JSON", { code: "not-json" });
  }
}
