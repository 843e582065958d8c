/** Dates as the page's language writes them. */

import { language } from "./i18n.js";
import { withOurDigits } from "./numbers.js";

/** @param {string} date such as 2026-03-31 */
export function day(date) {
  return new Date(`${date}T12:00`).toLocaleDateString(dateLocale(), { dateStyle: "medium" });
}

/** @param {number} at */
export function moment(at) {
  return new Date(at).toLocaleString(dateLocale(), { dateStyle: "medium", timeStyle: "short" });
}

/** The browser's own variety of the language knows which way round a date goes. */
function dateLocale() {
  return withOurDigits(navigator.languages.find((tag) => tag.startsWith(language())) ?? language());
}
