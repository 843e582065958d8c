/**
 * The pictures of words, from the site's own files, so that they need no server and no wait for Python.
 * pictures/matching.py makes each vocabulary, and a test holds these look-ups to its own.
 */

import { folded } from "../rules/typed.js";
import { Fetched, packOf } from "./packs.js";
import { needsNetwork, Refusal } from "./refusal.js";

/**
 * @typedef {object} Vocabulary
 * @property {Map<string, string>} names each picture's
 * @property {Map<string, string>} matches the picture of each name and keyword that is safe to match
 * @property {string[]} articles
 * @property {RegExp} grammar
 */

const MOST_CANDIDATES = 24;

const packs = new Fetched(async (file) => new Map(Object.entries(JSON.parse(await file.text()))));
/** @type {Fetched<Vocabulary>} */
const vocabularies = new Fetched(async (file) => {
  const { names, matches, articles, grammar } = JSON.parse(await file.text());
  const mapOf = (/** @type {Record<string, string>} */ table) => new Map(Object.entries(table));
  return { names: mapOf(names), matches: mapOf(matches), articles, grammar: new RegExp(grammar, "g") };
});

/**
 * @param {string} id
 * @returns {Promise<string>} its SVG
 */
export async function wordPicture(id) {
  const pack = await packs.get(`static/pictures/pack-${packOf(id)}.json`).catch(needsNetwork);
  if (pack.has(id)) return pack.get(id);
  throw new Refusal(404, { detail: "there is no such picture", code: "no-picture" });
}

/**
 * As a data address, which needs no loading and so no network.
 * @param {string} id
 */
export async function wordPictureUrl(id) {
  return `data:image/svg+xml,${encodeURIComponent(await wordPicture(id))}`;
}

/**
 * @param {string[]} words
 * @param {string} language
 */
export async function matchPictures(words, language) {
  const known = await vocabularyOf(language);
  return words.map((word) => ({ word, picture: match(word, known) }));
}

/**
 * For someone who chooses by eye: the match, then whatever has the text in a name or a keyword.
 * @param {string} text
 * @param {string} language
 */
export async function findPictures(text, language) {
  const [own, english] = await Promise.all([language, "en"].map(vocabularyOf));
  const key = keyOf(text);
  const stem = key.length > 3 ? key.slice(0, -1) : key;
  const ranked = [own, english].flatMap(({ names, matches }, isForeign) =>
    [...matches, ...[...names].map(([picture, name]) => [keyOf(name), picture])].flatMap(
      ([label, picture]) => {
        if (!(stem && label.includes(stem))) return [];
        const isWhole = [key, stem].some((part) => ` ${label} `.includes(` ${part} `));
        const isLikely = isWhole || stem.length > 3 || ` ${label}`.includes(` ${key}`);
        return isLikely ? [{ rank: (isWhole ? 0 : 2000) + isForeign * 1000 + label.length, picture }] : [];
      },
    ),
  );
  ranked.sort((a, b) => a.rank - b.rank || (a.picture < b.picture ? -1 : 1));
  const found = new Set([match(text, own) ?? [], ranked.map(({ picture }) => picture)].flat());
  return [...found]
    .slice(0, MOST_CANDIDATES)
    .map((picture) => ({ picture, name: own.names.get(picture) ?? english.names.get(picture) ?? "" }));
}

/** @param {string} language one of the pages' */
function vocabularyOf(language) {
  return vocabularies.get(`static/pictures/${language}.json`).catch(needsNetwork);
}

/**
 * @param {string} word
 * @param {Vocabulary} known
 */
function match(word, { matches, articles, grammar }) {
  const key = keyOf(folded(word).replace(grammar, ""));
  const article = articles.find((start) => key.startsWith(start)) ?? "";
  return matches.get(key) ?? matches.get(key.slice(article.length)) ?? null;
}

/** @param {string} text */
function keyOf(text) {
  return folded(text.replaceAll("’", "'").replaceAll("-", " ")).replace(/^[.!?¡¿ ]+|[.!?¡¿ ]+$/g, "");
}
