/** Which letters the kit's font has. A test holds this to printing/alphabet.py, which reads the font. */

const CODE_POINTS = `
  20-7e a0-132 134-17e 181 18a 18f 192 1a0-1a1 1af-1b0 1b3-1b4 1c4-1ce 1d4 1e5-1e7 1e9-1eb 1ef 1fa-21b
  21f 226-228 22a-22d 230-233 237 253 257 259 292 2b9-2bc 2be-2bf 2c6-2cc 2da 2dc-2dd 300-301 303-304
  308-309 323 400-45f 462-463 46a-46b 472-475 48a-4a5 4a8-4ff 510-513 51a-51d 524-529 52e-52f 1e08-1e09
  1e0c-1e0f 1e14-1e17 1e1c-1e1d 1e20-1e21 1e24-1e25 1e2a-1e2b 1e2e-1e2f 1e36-1e37 1e3a-1e3b 1e42-1e49
  1e4c-1e53 1e5a-1e5b 1e5e-1e69 1e6c-1e6f 1e78-1e7b 1e80-1e85 1e8e-1e8f 1e92-1e93 1e97 1e9e 1ea0-1ef9
  2009 200b 2013-2014 2018-201a 201c-201e 2020 2022 2026 2032-2033 2039-203a 2044 20a1 20a3-20a4
  20a6-20a7 20a9 20ab-20ae 20b1-20b2 20b4-20b5 20b8-20ba 20bc-20bd 2113 2116 2122 2212 2215
`;
const LETTERS = CODE_POINTS.replace(/\s*(\w+)\s*/g, "\\u{$1}");
/** The kit sets any space as a plain one. */
const ALL_IN_THE_FONT = new RegExp(`^[\\p{White_Space}${LETTERS}]*$`, "u");

/** @param {string} text */
export function isInTheFont(text) {
  return ALL_IN_THE_FONT.test(text.normalize());
}
