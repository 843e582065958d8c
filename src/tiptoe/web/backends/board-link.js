/**
 * A whole edition in an address's fragment, short enough for a QR code. It knows no game:
 *
 *     name=Our%20house&spinner:=red,star&track:color:noise:presses=red,blue:duck:2&alarm/min_presses=3&…
 *
 * Before each `=` is a key, and then nothing for a value, `:` for a list, `:a:b` for a list of tables
 * with those keys, or `/a` for one entry of a table. Digits are a number. A photo is too big, and is left out.
 */

/** @import { Edition } from "../types.js" */

/** @param {Edition} edition */
export function fragmentOf({ format, ...rest }) {
  // The format comes last, so that a link which was cut short is refused, and none ends in punctuation.
  return Object.entries({ ...rest, format })
    .flatMap(fieldsOf)
    .join("&");
}

/**
 * @param {string} fragment
 * @returns {unknown} not yet checked. It throws a URIError or a SyntaxError if the fragment is damaged.
 */
export function boardIn(fragment) {
  if (fragment.startsWith("board=")) return JSON.parse(new URLSearchParams(fragment).get("board") ?? "");
  const board = Object.create(null);
  for (const field of fragment.split("&")) {
    const [, key, mark, inner, text = ""] = field.match(/^(\w*)([:/]?)([^=]*)(?:=(.*))?$/) ?? [];
    if (mark === "/") board[key] = { ...board[key], [readValue(inner)]: readValue(text) };
    else if (mark)
      board[key] = text.split(",").map((item) => (inner ? tableOf(inner, item) : readValue(item)));
    else board[key] = readValue(text);
  }
  return board;
}

/** @param {Edition} edition */
export function hasPhotos(edition) {
  return Object.values(edition).some((value) => Object.values(Object(value)).some(isPhoto));
}

/** @param {unknown} value */
function isPhoto(value) {
  return typeof value === "string" && value.startsWith("data:image/");
}

/** @param {[string, any]} entry */
function fieldsOf([key, value]) {
  if (typeof value !== "object") return `${key}=${textOf(value)}`;
  if (!Array.isArray(value)) {
    const entries = Object.entries(value).filter(([, each]) => !isPhoto(each));
    return entries.map(([name, each]) => `${key}/${textOf(name)}=${textOf(each)}`);
  }
  const keys = [...new Set(value.flatMap((item) => (typeof item === "object" ? Object.keys(item) : [])))];
  const cells = (/** @type {any} */ item) => (keys.length ? keys.map((name) => item[name] ?? "") : [item]);
  const items = value.map((item) => cells(item).map(textOf).join(":").replace(/:+$/, ""));
  return `${key}:${keys.join(":")}=${items.join(",")}`;
}

/**
 * @param {string} keys
 * @param {string} item
 */
function tableOf(keys, item) {
  const names = keys.split(":");
  return Object.fromEntries(
    item.split(":").flatMap((text, i) => (text ? [[names[i], readValue(text)]] : [])),
  );
}

/** @param {unknown} value Text that is all digits is followed by a plus. */
function textOf(value) {
  const text = encodeURIComponent(String(value));
  return typeof value === "string" && /^\d+$/.test(text) ? `${text}+` : text;
}

/** @param {string} text */
function readValue(text) {
  return /^\d+$/.test(text) ? Number(text) : decodeURIComponent(text.replace(/\+$/, ""));
}
