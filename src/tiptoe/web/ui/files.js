/** Files that people open. */

import { BadInput } from "../rules/errors.js";

/** @type {Record<string, string>} */
const BYTE_ORDER_MARKS = { "255,254": "utf-16le", "254,255": "utf-16be" };

/**
 * The text of a UTF-8 file, or of a UTF-16 one as Notepad saves it.
 * @param {Blob} file
 */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()], { fatal: true }).decode(bytes);
  } catch {
    throw new BadInput("this is not UTF-8 or UTF-16 text", { code: "encoding" });
  }
}
