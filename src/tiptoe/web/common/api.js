/** Talks to the server. Every address is relative to this file, so any sub-path works. */

const ROOT = new URL("../../", import.meta.url);
const TOO_BIG = 413;
const TOO_OFTEN = 429;
const RETRY_MS = 1000;

/** @param {string} path such as `api/tables` or `odds` */
export function url(path) {
  return new URL(path, ROOT).href;
}

/** A refusal by the server or by something on the way to it or, with status 0, no answer at all. */
export class ApiError extends Error {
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

  /** Whether Tiptoe itself says that the table has been deleted, or never was. */
  get gone() {
    return this.code === "no-such-table";
  }
}

/**
 * @typedef {object} Options
 * @property {unknown} [body] sent as it is if a Blob, and otherwise as JSON
 * @property {string} [token]
 * @property {number} [seconds] how long to wait for the whole reply
 * @property {"json" | "blob"} [as]
 */

/**
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token, seconds = 60, as = "json" } = {}) {
  const raw = body instanceof Blob;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), seconds * 1000);
  try {
    const content = raw ? body : JSON.stringify(body);
    const reply = await fetch(url(path), { method, headers, body: content, signal: giveUp.signal });
    // A proxy's error page is not JSON.
    if (!reply.ok) throw new ApiError(reply.status, { ...(await reply.json().catch(() => null)) });
    return reply.status === 204 ? null : await reply[as]();
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, { detail: String(error) });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Repeats a request that is safe to repeat, for as long as the server is away.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {() => boolean} [wanted]
 * @returns {Promise<T | undefined>} undefined if it stopped being wanted first
 */
export async function persist(attempt, wanted = () => true) {
  do {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError && (error.passing || error.status === TOO_OFTEN))) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  } while (wanted());
}

/**
 * Fetches something that a page cannot do without.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export function insist(path, options) {
  return persist(() => request("GET", path, { seconds: 20, ...options }));
}
