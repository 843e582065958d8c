/**
 * A practice word's picture: one of the set's, by its id, or a photo on this device. At a table its
 * reference also says whether the word goes unsaid, so that every device knows.
 */

import { el } from "../ui/dom.js";
import { newId } from "../ui/storage.js";

/** @import { Database } from "../ui/database.js" */
/** @import { Backend, Word } from "./backend.js" */
/** @import { Pictures } from "./roster.js" */

const PHOTO = "photo:";
const UNSAID = "?unsaid";
const PHOTO_PIXELS = 480;

/**
 * A list as a table takes it.
 * @param {string[]} words
 * @param {Pictures} pictures
 * @param {boolean} spoken whether a word is said first even when it has a picture
 * @returns {Word[]}
 */
export function withPictures(words, pictures, spoken) {
  const chosen = new Map(Object.entries(pictures));
  return words.map((word) =>
    chosen.get(word) ? { word, picture: chosen.get(word) + (spoken ? "" : UNSAID) } : word,
  );
}

/** @param {Word} word as a table has it */
export function partsOf(word) {
  const { picture = "", ...rest } = typeof word === "string" ? { word } : word;
  return { word: rest.word, picture: picture.replace(UNSAID, ""), unsaid: picture.endsWith(UNSAID) };
}

/**
 * @param {{backend: Backend, database: Database}} app
 * @param {string} picture
 * @returns {Promise<HTMLImageElement | null>} null for a photo that is not on this device
 */
export async function imageOf({ backend, database }, picture) {
  const isPhoto = picture.startsWith(PHOTO);
  const rows = isPhoto ? await database.read(["photo", picture.slice(PHOTO.length)]).catch(() => []) : [];
  const drawn = isPhoto ? null : await backend.picture(picture).catch(() => null);
  const src = drawn ? `data:image/svg+xml,${encodeURIComponent(await drawn.text())}` : rows[0]?.[1];
  return src ? el("img", { src, alt: "", loading: "lazy", draggable: "false" }) : null;
}

/**
 * Drawing it small also leaves behind where and when it was taken.
 * @param {File} file
 * @returns {Promise<string>} a data address. It rejects if the file is no picture.
 */
export async function shrinkPhoto(file) {
  const image = el("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, PHOTO_PIXELS / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  const canvas = el("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL("image/jpeg", 0.85);
}

/**
 * @param {Database} database
 * @param {string} photo a data address
 * @returns {Promise<string>} its reference
 */
export async function keepPhoto(database, photo) {
  const id = newId();
  await database.add([[["photo", id], photo]]);
  return PHOTO + id;
}
