/** The words of the page, from one file for each language in locales/. */

import { ApiError, insist } from "./api.js";
import { el } from "./dom.js";
import { settings } from "./settings.js";

export const LANGUAGES = { en: "English", es: "Español", fr: "Français", de: "Deutsch" };

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string>} */
let words = {};

export function language() {
  const wishes = [settings.language, ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  return /** @type {keyof typeof LANGUAGES} */ (wishes.find((wish) => wish in LANGUAGES) ?? "en");
}

export async function loadWords() {
  words = await insist(`static/locales/${language()}.json`);
  document.documentElement.lang = language();
}

/** @param {string} key */
export function hasWords(key) {
  return Object.hasOwn(words, key);
}

/**
 * A sentence as plain text. With a `count`, the keys `key.one` and `key.other` are used if they exist.
 * @param {string} key
 * @param {Values} [values]
 */
export function t(key, values = {}) {
  return pieces(key, values).join("");
}

/**
 * A sentence for the page, in which a right-to-left name cannot reorder the words around it.
 * @param {string} key
 * @param {Values} [values]
 */
export function sentence(key, values = {}) {
  return el("span", {}, ...pieces(key, values).map((text, i) => (i % 2 ? el("bdi", {}, text) : text)));
}

/**
 * What to tell a grown-up about a request that failed.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof ApiError)) throw error;
  if (error.passing) return t("trouble.server");
  return error.status === 429 ? t("trouble.busy") : error.message;
}

/**
 * The sentence's own text, alternating with its values.
 * @param {string} key
 * @param {Values} values
 */
function pieces(key, values) {
  const form = typeof values.count === "number" && new Intl.PluralRules(language()).select(values.count);
  const template = words[`${key}.${form}`] ?? words[`${key}.other`] ?? words[key];
  if (template === undefined) throw new Error(`No words for ${key}`);
  return template.split(/\{(\w+)\}/).map((piece, i) => (i % 2 ? String(values[piece]) : piece));
}
