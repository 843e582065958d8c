/** A person away from any table. */

import { charactersOf, faceOf } from "../stage/characters.js";

/** @import { Person } from "../people/records.js" */

/** @param {Person} person */
export function portraitOf({ name, look }) {
  return faceOf(charactersOf([{ name, look }])[0]);
}
