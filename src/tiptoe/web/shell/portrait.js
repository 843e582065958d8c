/** A person away from any table. */

import { charactersOf, faceOf } from "../stage/characters.js";

/** @import { Keeper } from "../people/records.js" */
/** @import { Family } from "./family.js" */

/**
 * @param {Pick<Keeper, "id" | "look">} person
 * @param {Family} family
 */
export function portraitOf({ id, look }, family) {
  return faceOf(charactersOf([{ name: "", look, photo: family.photos.get(id) }])[0]);
}
