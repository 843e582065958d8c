/** Every spare part of a game. */

import { loadGame } from "../../games/registry.js";
import { div } from "../../ui/dom.js";
import { spinnerOf } from "./spinner.js";

/** @import { Excerpt, Manifest, PartPlan, PartsPlan } from "../../games/manifest.js" */
/** @typedef {{game: Manifest, plan: PartsPlan, parts: Record<string, PartPlan>}} Catalogue */

/**
 * @param {string} name
 * @returns {Promise<Catalogue>}
 */
export async function loadCatalogue(name) {
  const game = await loadGame(name);
  const plan = await game.parts();
  return { game, plan, parts: { spinner: spinnerOf(game, plan), ...plan.PARTS } };
}

/**
 * A square picture of a part, one `em` wide.
 * @param {Catalogue} catalogue
 * @param {string} part
 * @param {Excerpt} excerpt
 */
export function likenessOf({ parts }, part, excerpt) {
  return div(`likeness of-${part}`, ...parts[part].likeness(excerpt));
}
