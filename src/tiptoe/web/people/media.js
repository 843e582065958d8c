/** Pictures, photos and recordings. Each is kept as a data address, which every browser can store and save. */

import { newId } from "../ui/storage.js";
import { unlessRefused } from "./people.js";

/** @import { Backend } from "../backends/backend.js" */
/** @import { Row } from "../ui/transaction.js" */
/** @import { People } from "./people.js" */
/** @import { List } from "./records.js" */
/** @typedef {{people: People, backend: Backend}} Sources */

/**
 * Whether any Tiptoe has this picture. Anything else never leaves the device.
 * @param {string} id
 */
export function isShipped(id) {
  return /^[\w-]{1,64}$/.test(id);
}

/**
 * It is kept only if it is saved together with something that uses it.
 * @param {string} kind such as "photo"
 * @param {string} address
 * @returns {[key: [string, string], address: string]}
 */
export function mediumRow(kind, address) {
  return [["medium", `${kind}:${newId()}`], address];
}

/**
 * @param {Sources} sources
 * @param {string} id
 * @returns {Promise<string | undefined>} a data address, unless it is neither here nor to be had
 */
export async function addressOf({ people, backend }, id) {
  const kept = await people.medium(id).catch(unlessRefused);
  return kept ?? (isShipped(id) ? fetched(backend, id) : undefined);
}

/**
 * Keeps the lists' shipped pictures with them, so that they work offline, after Restore and after an update.
 * One that cannot be had now is tried again next time.
 * @param {Sources} sources
 * @param {List[]} lists
 */
export async function keepPictures({ people, backend }, lists) {
  const kept = await people.mediaKept();
  const wanted = new Set(lists.flatMap(({ media }) => Object.values(media)));
  const lacking = [...wanted].filter((id) => isShipped(id) && !kept.has(id));
  const rows = await Promise.all(
    lacking.map(async (id) => /** @type {Row} */ ([["medium", id], await fetched(backend, id)])),
  );
  const found = rows.filter(([, address]) => address);
  if (found.length) await people.save(...found);
}

/**
 * @param {Backend} backend
 * @param {string} id
 */
async function fetched(backend, id) {
  const drawing = await backend.picture(id).catch(unlessRefused);
  return drawing ? `data:image/svg+xml,${encodeURIComponent(await drawing.text())}` : undefined;
}
