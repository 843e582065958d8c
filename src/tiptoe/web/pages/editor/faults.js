/** The server's own check of an edition, and its complaints in the page's language. */

import { hasMessage, language, t } from "../../i18n/i18n.js";
import { details, explain, Refusal } from "../../ui/refusal.js";

/** @import { Backend } from "../../backends/backend.js" */
/** @import { Edition } from "../../types.js" */
/** @typedef {{path: (string | number)[], text: string}} Fault */

const MOST_BYTES = 2 ** 20;

/**
 * @param {Backend} backend
 * @param {Edition | File} edition
 * @returns {ReturnType<Backend["checkEdition"]>} its clean form
 */
export async function check(backend, edition) {
  if (edition instanceof File && edition.size > MOST_BYTES) throw new Refusal(413, { code: "too-big" });
  return backend.checkEdition(edition);
}

/**
 * @param {unknown} error from checking a draft
 * @returns {Fault | null} nothing if the draft was not to blame
 */
export function faultOf(error) {
  if (!(error instanceof Refusal && error.status === 422)) return null;
  return { path: error.path, text: translate(error) };
}

/**
 * Why a file was refused. The server's words quote the file, so they follow any translation.
 * @param {unknown} error
 * @returns {(string | HTMLElement)[]}
 */
export function refusalOf(error) {
  if (!(error instanceof Refusal) || error.passing || error.status === 429) return [explain(error)];
  if (error.status === 413) return [t("editor.fault.too-big")];
  return language() === "en" ? [details(error)] : [translate(error), " ", details(error)];
}

/** @param {Refusal} error */
function translate({ code, path: [part, index] }) {
  const item = typeof index === "number";
  const own = item ? [] : [`editor.fault.${code}.${part}`];
  const text = t([...own, `editor.fault.${code}`].find(hasMessage) ?? "editor.fault.invalid");
  if (!item) return text;
  return t(`editor.${part === "spinner" ? "sector" : "space"}.label`, { number: index + 1, what: text });
}
