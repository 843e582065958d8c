/** Spare parts for a real box or a printed kit. The address says which, and no table is needed. */

import { GAME_NAMES } from "../../games/registry.js";
import { openApp } from "../../shell/app.js";
import { Bench } from "./bench.js";
import { boardsOf } from "./boards.js";
import { loadCatalogue } from "./catalogue.js";
import { excerptIn } from "./excerpt.js";
import { showList } from "./list.js";

const app = await openApp();
/** @type {Set<string>} */
const taught = new Set();

/** @param {Bench | void} before */
async function arrive(before) {
  await before?.close();
  const asked = new URLSearchParams(location.search);
  const game = GAME_NAMES.find((name) => name === asked.get("game"));
  if (!game) return showList(app.backend);

  const box = { game, fragment: location.hash.slice(1) };
  const catalogue = await loadCatalogue(game);
  const { chosen } = await boardsOf(app.backend, catalogue.plan, game, box.fragment);
  const name = Object.keys(catalogue.parts).find((part) => part === asked.get("part"));
  const excerpt = excerptIn(catalogue.plan, chosen.odds);
  // A part never runs on odds other than the ones asked for. The list says what is wrong.
  if (!name || !excerpt) return showList(app.backend, box);
  return new Bench(app, { box, catalogue, name, excerpt, board: chosen.label }, taught);
}

/** @param {Promise<Bench | void>} arriving each arrival waits for the one before */
function followHistory(arriving) {
  addEventListener("popstate", () => followHistory(arriving.then(arrive)), { once: true });
}

followHistory(arrive());
