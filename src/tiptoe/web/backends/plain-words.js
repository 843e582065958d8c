/**
 * Words so plain that they need not wait for the reader: one a line, perhaps bulleted or numbered, or one
 * line with commas. A property test holds this short cut to word_lists/, which reads everything else.
 */

/** @import { WordList } from "./backend.js" */

const MOST_WORDS = 500;
const LONGEST_WORD = 40;
const PLAIN = /^\p{L}[\p{L}\p{M}]*(?:['’ -]\p{L}[\p{L}\p{M}]*)*$/u;
const MARKER = /^(?:[-*•]|\d{1,3}[.)]) /;
/** The reader may take a list with one of these for a table with a heading. */
const HEADING = /^(?:(?:target |practice )?words?|palabras?|mots?|wort|wörter)(?: [ab])?$/i;

/**
 * @param {Blob} content
 * @param {Record<string, string>} where the answer to an earlier question
 * @returns {Promise<WordList | null>}
 */
export async function plainWords(content, where) {
  if (content instanceof File || Object.keys(where).length) return null;
  const text = (await content.text()).normalize("NFC");
  const lines = tidy(text.split(/\r?\n/));
  const isMarked = lines.length > 1 && lines.every((line) => MARKER.test(line));
  const words =
    lines.length === 1
      ? tidy(lines[0].split(","))
      : lines.map((line) => (isMarked ? line.replace(MARKER, "") : line));
  // One long line with no comma may be a sentence, or many words.
  const isDoubtful = words.length === 1 && words[0].split(" ").length > 3;
  if (!words.length || words.length > MOST_WORDS || isDoubtful || !words.every(isPlain)) return null;
  return { words, left_out: [] };
}

/** @param {string[]} parts */
function tidy(parts) {
  return parts.map((part) => part.replace(/^ +| +$/g, "")).filter(Boolean);
}

/** @param {string} word */
function isPlain(word) {
  return word.length <= LONGEST_WORD && PLAIN.test(word) && !HEADING.test(word);
}
