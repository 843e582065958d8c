/** A list's words may be said in a phrase, such as "I see a …". With no gap in it, the word comes last. */

const GAP = /…|\.{3,}|_+/;

/**
 * @param {string} phrase
 * @returns {string[]} what comes before the word, and what after
 */
export function around(phrase) {
  const [before, ...rest] = phrase.split(GAP);
  return rest.length ? [before, rest.join("…")] : [phrase && `${phrase} `, ""];
}

/**
 * @param {string} word
 * @param {string} [phrase]
 */
export function inPhrase(word, phrase = "") {
  return around(phrase).join(word);
}
