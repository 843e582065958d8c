/** Requests over HTTP. */

import { url } from "./address.js";
import { persist, Refusal } from "./refusal.js";

/**
 * @typedef {object} Options
 * @property {unknown} [body] sent as it is if a Blob, and otherwise as JSON
 * @property {string} [token]
 * @property {number} [seconds] how long to wait for the whole reply
 * @property {"json" | "blob"} [as]
 */

/**
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path within the site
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
    if (!reply.ok) throw new Refusal(reply.status, { ...(await reply.json().catch(() => null)) });
    return reply.status === 204 ? null : await reply[as]();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(0, { detail: String(error) });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Fetches something that a page cannot do without.
 * @param {string} path within the site
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export function insist(path, options) {
  return persist(() => request("GET", path, { seconds: 20, ...options }));
}
