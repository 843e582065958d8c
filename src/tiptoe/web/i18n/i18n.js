/** The page's messages. A page has one language for as long as it lives, so they are set once. */

/** @typedef {Record<string, string | number>} Values */

const locale = {
  code: "en",
  /** @type {Record<string, string>} */
  messages: {},
  /** @type {Record<string, string>} for any message that the language lacks */
  english: {},
  /** @type {Record<string, string>} */
  names: {},
};

/** @param {Partial<typeof locale>} loaded */
export function useLocale(loaded) {
  Object.assign(locale, loaded);
}

export function language() {
  return locale.code;
}

/** @param {string} [code] */
export function direction(code = language()) {
  return /^(ar|fa|he|ur)\b/.test(code) ? "rtl" : "ltr";
}

/** What goes between the items of a list. */
export function comma() {
  return { ar: "، ", zh: "、" }[language()] ?? ", ";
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
  return typeof (locale.messages[key] ?? locale.english[key]) === "string";
}

/**
 * A message as plain text. With a `count`, its plural form is used if it has one, such as `key.one`.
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
  const message =
    wording(locale.messages, language(), key, values) ?? wording(locale.english, "en", key, values);
  if (message === undefined) throw new Error(`No message ${key}`);
  return message.split(/\{([\w:-]+)\}/).map((text, i) => (i % 2 ? filled(text, values) : text));
}

/**
 * Whether a message, as it is filled in, holds anything that somebody typed, the player's name aside.
 * @param {string} key
 * @param {Values} values
 */
export function holdsTypedText(key, values) {
  const ours = new Set(Object.values(locale.messages));
  const inserted = fragments(key, { ...values, name: "" }).filter((_, i) => i % 2);
  return inserted.flatMap((list) => list.split(comma())).some((text) => !ours.has(text) && /\D/.test(text));
}

/**
 * @param {Record<string, string>} messages
 * @param {string} code their language
 * @param {string} key
 * @param {Values} values
 */
function wording(messages, code, key, { count }) {
  const form = typeof count === "number" && new Intl.PluralRules(code).select(count);
  return [`${key}.${form}`, `${key}.other`, key].map((each) => messages[each]).find((text) => text?.length);
}

/**
 * A noun may need an article, a case or a verb that agrees with it. `{the:noise}` asks for the noise's form
 * called "the", which for the cat is the message `the:noise.cat`. A noun that was typed stays as it is.
 * @param {string} placeholder
 * @param {Values} values
 */
function filled(placeholder, values) {
  const [name, form] = placeholder.split(":").reverse();
  const value = String(values[name]);
  if (!form) return value;
  const { messages } = locale;
  const noun = Object.keys(messages).find((key) => key.startsWith(`${name}.`) && messages[key] === value);
  return messages[`${form}:${noun}`] ?? value;
}
