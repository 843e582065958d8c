/** What it is to be refused, what to say about it, and when to ask again. */

import { hasMessage, language, t } from "../i18n/i18n.js";
import { el } from "./dom.js";

const TOO_BIG = 413;
const TOO_OFTEN = 429;
const RETRY_MS = 1000;
/** @type {Record<number, string>} What is said of a refusal whose code has no sentence of its own. */
const TROUBLES = {
  401: "trouble.not-allowed",
  403: "trouble.not-allowed",
  404: "trouble.changed",
  409: "trouble.changed",
  [TOO_BIG]: "refusal.too-big",
  [TOO_OFTEN]: "trouble.busy",
};

/** A refusal by a back end or by something on the way to it or, with status 0, no answer at all. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{detail?: string, code?: string, path?: (string | number)[]}} body
   */
  constructor(status, body) {
    super(body.detail ?? `HTTP ${status}`);
    this.status = status;
    this.code = body.code ?? "";
    this.path = body.path ?? [];
    this.body = /** @type {Record<string, any>} */ (body);
  }

  /** Whether the same request may well work in a moment. */
  get passing() {
    // Tiptoe always gives a reason. A page with none is from a proxy or a filter, whatever its status.
    const intercepted = this.body.detail === undefined && this.status !== TOO_BIG;
    return this.status === 0 || this.status >= 500 || intercepted;
  }

  /** Whether only Python could do it, and there is none. */
  get needsPython() {
    return this.code.startsWith("needs-python.");
  }

  /** Whether this device lacks the key for it. */
  get forbidden() {
    return [401, 403].includes(this.status) && !this.passing;
  }

  /** Whether Tiptoe itself says that the table has been deleted, or never was. */
  get gone() {
    return this.code === "no-such-table";
  }
}

/**
 * For a file of the site that is not in the offline copy, and did not come.
 * @returns {never}
 */
export function needsNetwork() {
  throw new Refusal(424, { detail: "this has not been fetched yet", code: "needs-network" });
}

/**
 * Repeats a request that is safe to repeat, for as long as the server is away.
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function persist(attempt) {
  return /** @type {T} */ (await persistWhile(() => true, attempt));
}

/**
 * @template T
 * @param {() => boolean} wanted
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T | undefined>} undefined if it stopped being wanted first
 */
export async function persistWhile(wanted, attempt) {
  do {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Refusal && (error.passing || error.status === TOO_OFTEN))) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  } while (wanted());
}

/**
 * What to tell a grown-up about a request that failed, in the page's language.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.needsPython) return t(error.code);
  if (hasMessage(`refusal.${error.code}`)) return t(`refusal.${error.code}`);
  if (error.passing) return t("trouble.server");
  return t(TROUBLES[error.status] ?? "trouble.invalid");
}

/**
 * A refusal's own words, which quote the file at fault. They are English, so in another language they fold away.
 * @param {Refusal} refusal
 */
export function details({ message }) {
  const exact = el("span", { lang: "en", class: "exact" }, message);
  return language() === "en" ? exact : el("details", {}, el("summary", {}, t("trouble.details")), exact);
}
