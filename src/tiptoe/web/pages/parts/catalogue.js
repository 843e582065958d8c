/** Every spare part of a game. */

import { loadGame } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { lookFor } from "../../shell/look.js";
import { div } from "../../ui/dom.js";
import { spinnerOf } from "./spinner.js";

/** @import { Excerpt, Manifest, PartPlan, PartsPlan } from "../../games/manifest.js" */
/** @import { Look } from "../../types.js" */
/** @typedef {{game: Manifest, look: Look, plan: PartsPlan, parts: Record<string, PartPlan>}} Catalogue */

/**
 * @param {string} name
 * @returns {Promise<Catalogue>}
 */
export async function loadCatalogue(name) {
  const look = lookFor(name);
  const game = await loadGame(name, look);
  const plan = await game.parts();
  return { game, look, plan, parts: { spinner: spinnerOf(game, plan), ...plan.PARTS } };
}

/**
 * A square picture of a part, one `em` wide.
 * @param {Catalogue} catalogue
 * @param {string} part
 * @param {Excerpt} excerpt
 */
export function likenessOf({ parts, look }, part, excerpt) {
  return div(`likeness of-${part}`, ...parts[part].likeness(excerpt, look));
}

/**
 * @param {Catalogue} catalogue
 * @param {string} part
 */
export function nameOf({ game, look }, part) {
  return t(`parts.${part}`, game.valuesOf(look));
}
