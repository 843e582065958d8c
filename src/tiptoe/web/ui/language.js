/** Brings the page's language from its file in locales/, and puts messages on the page. */

import { chooseLanguage, direction, fragments, useLocale } from "../i18n/i18n.js";
import { el } from "./dom.js";
import { insist, request } from "./http.js";

/** @import { Values } from "../i18n/i18n.js" */

/** @param {string} chosen a grown-up's choice, or empty to follow the browser */
export async function loadLanguage(chosen) {
  const names = await insist("static/locales/index.json");
  const wished = chooseLanguage([chosen, ...navigator.languages], Object.keys(names));
  const [english, own] = await Promise.all([
    insist(localeFile("en")),
    wished === "en" ? null : messagesIn(wished),
  ]);
  const code = own ? wished : "en";
  useLocale({ code, names, english, messages: own ?? english });
  Object.assign(document.documentElement, { lang: code, dir: direction() });
}

/**
 * The offline copy has only English and the languages that have been used, so no other is waited for.
 * @param {string} code
 * @returns {Promise<Record<string, string> | null>}
 */
function messagesIn(code) {
  const hasCopy = Boolean(navigator.serviceWorker?.controller);
  return hasCopy
    ? request("GET", localeFile(code), { seconds: 20 }).catch(() => null)
    : insist(localeFile(code));
}

/** @param {string} code */
export function localeFile(code) {
  return `static/locales/${code}.json`;
}

/**
 * A message for the page, in which a right-to-left name cannot reorder the text around it.
 * @param {string} key
 * @param {Values} [values]
 */
export function sentence(key, values = {}) {
  return el("span", {}, ...fragments(key, values).map((text, i) => (i % 2 ? el("bdi", {}, text) : text)));
}

/**
 * A command or a flag must neither break at a hyphen nor be turned round by a right-to-left sentence.
 * @param {string} text
 */
export function withCommands(text) {
  const parts = text.split(/((?:tiptoe [a-z]+ )?--[a-z]+(?: \d+(?:\.\d+)+)?)/);
  return parts.map((part, i) => (i % 2 ? el("code", { class: "command", dir: "ltr" }, part) : part));
}
