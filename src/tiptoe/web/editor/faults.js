/** The server's own check of an edition, and its complaints in the page's language. */

import { ApiError, request } from "../common/api.js";
import { el } from "../common/dom.js";
import { explain, hasWords, language, t } from "../common/words.js";

/** @import { Edition } from "../common/types.js" */
/** @typedef {{path: (string | number)[], text: string}} Fault */

const MOST_BYTES = 2 ** 20;

/**
 * @param {Edition | File} edition
 * @returns {Promise<{edition: Edition, toml: string}>} its clean form
 */
export async function check(edition) {
  if (edition instanceof File && edition.size > MOST_BYTES) throw new ApiError(413, { code: "too-big" });
  return request("POST", "api/editions/check", { body: edition, seconds: 20 });
}

/**
 * @param {unknown} error from checking a draft
 * @returns {Fault | null} nothing if the draft was not to blame
 */
export function faultOf(error) {
  if (!(error instanceof ApiError && error.status === 422)) return null;
  return { path: error.path, text: translate(error) };
}

/**
 * Why a file was refused. The server's words quote the file, so they follow any translation.
 * @param {unknown} error
 * @returns {(string | HTMLElement)[]}
 */
export function refusalOf(error) {
  if (!(error instanceof ApiError) || error.passing || error.status === 429) return [explain(error)];
  if (error.status === 413) return [t("editor.fault.too-big")];
  const exact = el("span", { lang: "en", class: "exact" }, error.message);
  return language() === "en" ? [exact] : [translate(error), " ", exact];
}

/** @param {ApiError} error */
function translate({ code, path: [part, index] }) {
  const item = typeof index === "number";
  const own = item ? [] : [`editor.fault.${code}.${part}`];
  const text = t([...own, `editor.fault.${code}`].find(hasWords) ?? "editor.fault.invalid");
  if (!item) return text;
  return t(`editor.${part === "spinner" ? "sector" : "space"}.label`, { number: index + 1, what: text });
}
