/** Brings the page's language from its file in locales/, and puts messages on the page. */

import { chooseLanguage, fragments, useLocale } from "../i18n/i18n.js";
import { el } from "./dom.js";
import { insist } from "./http.js";

/** @import { Values } from "../i18n/i18n.js" */

/** @param {string} chosen a grown-up's choice, or empty to follow the browser */
export async function loadLanguage(chosen) {
  const names = await insist("static/locales/index.json");
  const code = chooseLanguage([chosen, ...navigator.languages], Object.keys(names));
  useLocale({ code, names, messages: await insist(`static/locales/${code}.json`) });
  document.documentElement.lang = code;
}

/**
 * A message for the page, in which a right-to-left name cannot reorder the text around it.
 * @param {string} key
 * @param {Values} [values]
 */
export function sentence(key, values = {}) {
  return el("span", {}, ...fragments(key, values).map((text, i) => (i % 2 ? el("bdi", {}, text) : text)));
}
