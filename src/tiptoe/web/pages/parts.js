/** Spare parts for a real box or a printed kit. The address says which, and no table is needed. */

import { loadArt } from "../common/art.js";
import { editionsOf, GAME_NAMES } from "../common/editions.js";
import { loadWords } from "../common/words.js";
import { Bench } from "../parts/bench.js";
import { PARTS_OF } from "../parts/catalogue.js";
import { showList } from "../parts/list.js";
import { fragmentOf, readWorkings } from "../parts/workings.js";

/** @type {Bench | undefined} */
let bench;

async function arrive() {
  await bench?.close();
  bench = undefined;
  const asked = new URLSearchParams(location.search);
  const game = GAME_NAMES.find((name) => name === asked.get("game"));
  await loadArt(...(game ? [game] : GAME_NAMES));
  if (!game) return showList();

  const box = { game, fragment: location.hash.slice(1) };
  const part = PARTS_OF[game].find((name) => name === asked.get("part"));
  const [standard] = await editionsOf(game);
  const workings = readWorkings(game, box.fragment || fragmentOf(standard.edition));
  // A part never runs on odds other than the ones asked for. The list says what is wrong.
  if (!part || !workings) return showList(box);
  bench = new Bench(box, part, workings);
}

let arriving = Promise.all([loadWords(), loadArt("icons")]).then(arrive);
addEventListener("popstate", () => {
  arriving = arriving.then(arrive);
});
