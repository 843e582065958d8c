/** The check of a draft or a file, and its complaints in the page's language. */

import { GAMES } from "../../games/rules.js";
import { hasMessage, language, t } from "../../i18n/i18n.js";
import { BadInput } from "../../rules/errors.js";
import { readEdition } from "../../rules/records.js";
import { details, explain, Refusal } from "../../ui/refusal.js";

/** @import { Backend } from "../../backends/backend.js" */
/** @import { Edition } from "../../types.js" */
/** @typedef {{path: (string | number)[], text: string}} Fault */

const MOST_BYTES = 2 ** 20;

/**
 * By the twin of the rules, which refuses as Python does, and at once.
 * @param {Edition} draft
 * @returns {Edition} its clean form
 */
export function check(draft) {
  return readEdition(GAMES, draft).asData();
}

/**
 * @param {Backend} backend
 * @param {File} file
 */
export async function editionIn(backend, file) {
  if (file.size > MOST_BYTES) throw new Refusal(413, { code: "too-big" });
  return (await backend.checkEdition(file)).edition;
}

/**
 * @param {unknown} error from checking a draft
 * @returns {Fault | null} nothing if the draft was not to blame
 */
export function faultOf(error) {
  return error instanceof BadInput ? { path: [...error.path], text: translate(error) } : null;
}

/**
 * Why a file was refused. Python's words quote the file, so they follow any translation.
 * @param {unknown} error
 * @returns {(string | HTMLElement)[]}
 */
export function refusalOf(error) {
  if (!(error instanceof Refusal && [413, 422].includes(error.status))) return [explain(error)];
  if (error.status === 413) return [t("editor.fault.too-big")];
  return language() === "en" ? [details(error)] : [translate(error), " ", details(error)];
}

/** @param {Refusal | BadInput} error */
function translate({ code, path: [part, index] }) {
  const item = typeof index === "number";
  const own = item ? [] : [`editor.fault.${code}.${part}`];
  const text = t([...own, `editor.fault.${code}`].find(hasMessage) ?? "editor.fault.invalid");
  if (!item) return text;
  return t(`editor.${part === "spinner" ? "sector" : "space"}.label`, { number: index + 1, what: text });
}
