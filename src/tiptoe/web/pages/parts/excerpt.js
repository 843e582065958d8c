/**
 * An excerpt of an edition is all that its spare parts need to know. It travels in the
 * address's fragment, so that a printed code or a bookmark works on a phone that has never seen the edition.
 */

import * as limits from "../../rules/limits.js";

/** @import { Excerpt, PartsPlan } from "../../games/manifest.js" */
/** @import { Edition } from "../../types.js" */

/**
 * @param {PartsPlan} plan
 * @param {Edition} edition
 */
export function fragmentOf(plan, edition) {
  return `spinner=${edition.spinner}&${plan.writeExcerpt(edition)}`;
}

/**
 * @param {PartsPlan} plan
 * @param {string} fragment
 * @returns {Excerpt | null} null if it is cut short, or past an edition's limits
 */
export function excerptIn(plan, fragment) {
  const fields = new URLSearchParams(fragment);
  const sectors = (fields.get("spinner") ?? "").split(",");
  return sectors.length > limits.SECTORS ? null : plan.readExcerpt(sectors, fields);
}
