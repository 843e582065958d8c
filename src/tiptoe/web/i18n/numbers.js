/** Numbers as the page's language writes them. */

import { language } from "./i18n.js";

/**
 * @param {number} value
 * @param {number} [digits] after the decimal mark
 */
export function number(value, digits = 0) {
  return value.toLocaleString(withOurDigits(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/**
 * @param {number} share from 0 to 1
 * @param {number} [digits]
 */
export function percent(share, digits = 0) {
  const precision = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return share.toLocaleString(withOurDigits(), { style: "percent", ...precision });
}

/**
 * Some varieties of Arabic have digits of their own, which would differ from the wheel's and the messages'.
 * @param {string} [tag]
 */
export function withOurDigits(tag = language()) {
  return String(new Intl.Locale(tag, { numberingSystem: "latn" }));
}
