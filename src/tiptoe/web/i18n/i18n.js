/** The page's messages. A page has one language for as long as it lives, so they are set once. */

/** @typedef {Record<string, string | number>} Values */

const locale = {
  code: "en",
  /** @type {Record<string, string>} */
  messages: {},
  /** @type {Record<string, string>} */
  names: {},
};

/** @param {typeof locale} loaded */
export function useLocale(loaded) {
  Object.assign(locale, loaded);
}

export function language() {
  return locale.code;
}

/** Each language's name for itself, by its code. */
export function languages() {
  return locale.names;
}

/**
 * The first wish that can be met, as it is or without its region.
 * @param {readonly string[]} wishes such as "pt-BR"
 * @param {string[]} codes
 */
export function chooseLanguage(wishes, codes) {
  const tags = wishes.flatMap((wish) => [wish.toLowerCase(), wish.toLowerCase().split("-")[0]]);
  return tags.flatMap((tag) => codes.filter((code) => code.toLowerCase() === tag))[0] ?? "en";
}

/** @param {string} key */
export function hasMessage(key) {
  return typeof locale.messages[key] === "string";
}

/**
 * A message as plain text. With a `count`, the keys `key.one` and `key.other` are used if they exist.
 * @param {string} key
 * @param {Values} [values]
 */
export function t(key, values = {}) {
  return fragments(key, values).join("");
}

/**
 * A message's own text, alternating with its values.
 * @param {string} key
 * @param {Values} values
 */
export function fragments(key, values) {
  const form = typeof values.count === "number" && new Intl.PluralRules(language()).select(values.count);
  const found = [`${key}.${form}`, `${key}.other`, key].find(hasMessage);
  if (!found) throw new Error(`No message ${key}`);
  return locale.messages[found].split(/\{(\w+)\}/).map((text, i) => (i % 2 ? String(values[text]) : text));
}
