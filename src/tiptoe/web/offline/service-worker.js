/**
 * Keeps one release of the site on the device, and answers from it. site/offline.py puts RELEASE in front.
 *
 * A file is kept under its address and its digest, and only if it matches. So two releases never mix, an
 * update fetches only what changed, and one that is cut short carries on later from where it was.
 *
 * This is a classic script, since module workers need a newer Firefox than the pages do.
 */

/**
 * @typedef {Record<string, [digest: string, size: number]>} Files by address
 * @typedef {{files: Files, clients: string[]}} Before the last release, and the pages that it had opened
 */

/** @type {any} The DOM's types cannot be loaded beside a worker's. */
const worker = self;
/**
 * A static site's `pages` come whole in this file, because some hosts add to the markup that they send.
 * @type {{files: Files, pages: Record<string, string>, served: boolean}}
 */
// @ts-expect-error RELEASE is put in front of this file.
const { files: FILES, pages: PAGES, served: SERVED } = RELEASE;
const ADDRESSES = new Set([...Object.keys(FILES), ...Object.keys(PAGES)]);
const ROOT = worker.registration.scope;
/** Two sites on one host share their caches. */
const CACHE = `tiptoe 1 ${ROOT}`;
/** Where the cache has a note of the release in use, and of the one `before` it. */
const NOTE = `${ROOT}?release`;
const AT_ONCE = 6;
/** How long to wait each time that the host asks for patience, unless it says. */
const PATIENCE_SECONDS = [0.5, 1, 3, 10];
/** `tiptoe serve` on this very device answers or refuses at once, and its files may be being edited. */
const IS_HOST_FIRST = SERVED && ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
const GAMES = "games";
/** @type {Record<string, string>} Some hosts do not know these, and a browser runs them only by their type. */
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };

/**
 * Only the games are always kept, in English. A page asks for any other part.
 * A ready-made file is a part by itself, and so are another language's messages.
 * @param {string} address
 */
const partOf = (address) =>
  address.match(
    /^(static\/(voices\/[\w-]+|pictures)|tools)\/|^(ready-made\/|static\/locales\/(?!en\.|index\.)).*/,
  )?.[0] ?? GAMES;
/** @param {string} address */
const keyOf = (address, files = FILES) => new URL(`${address}?${files[address]?.[0]}`, ROOT).href;

/** @type {Record<string, (data: any, port: MessagePort) => Promise<boolean>>} */
const REQUESTS = {
  keep: ({ parts = [] }, port) => keepAll(parts, (share) => port.postMessage(share)).then(() => true),
  sweep,
  "forget-other-languages": forgetOtherLanguages,
  "take-over": takeOver,
};

/** @type {{before?: Promise<Before | undefined>}} Every request needs it, so the note is read once. */
const known = {};

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const address = addressOf(request.url);
  if (!ADDRESSES.has(address) && !address.startsWith("static/")) return;
  const kept = () => answer(address, request, request.mode === "navigate" ? "" : event.clientId);
  event.respondWith(IS_HOST_FIRST ? fetch(request).catch(kept) : kept());
});

worker.addEventListener("message", (/** @type {any} */ event) => {
  const [port] = event.ports;
  if (!port) return; // It was only to keep this worker awake.
  const worked = REQUESTS[event.data.type]?.(event.data, port).catch(() => false);
  event.waitUntil(Promise.resolve(worked).then((reply) => port.postMessage(Boolean(reply))));
});

/** An update brings every part that the last release had, so that it is whole before it takes over. */
async function install() {
  const kept = await (await caches.open(CACHE)).keys();
  await keepAll([GAMES, ...kept.map(({ url }) => partOf(addressOf(url)))]);
}

/** A game may have begun since this was asked to take over. Its page goes on with the files that it knows. */
async function activate() {
  const last = await readNote();
  const clients = (await openPages()).map(({ id }) => id);
  const note = { files: FILES, before: last && { files: last.files, clients } };
  known.before = Promise.resolve(note.before);
  await (await caches.open(CACHE)).put(NOTE, new Response(JSON.stringify(note))).catch(() => {});
  await worker.clients.claim();
}

/** @returns {Promise<{files: Files, before?: Before} | undefined>} */
async function readNote() {
  return (await caches.match(NOTE, { cacheName: CACHE }))?.json();
}

function releaseBefore() {
  known.before ??= readNote().then((note) => note?.before);
  return known.before;
}

/** @returns {Promise<{id: string}[]>} */
async function openPages() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const isOurs = (/** @type {{url: string}} */ { url }) =>
    url.startsWith(ROOT) && ADDRESSES.has(addressOf(url));
  return windows.filter(isOurs);
}

/** Only the page that asks may be open: any other could be in the middle of a game. */
async function takeOver() {
  if ((await openPages()).length > 1) return false;
  worker.skipWaiting();
  return true;
}

/** Deletes the files of other releases, unless one is still in use or is on its way in. */
async function sweep() {
  const [last, pages] = await Promise.all([releaseBefore(), openPages()]);
  const { installing, waiting } = worker.registration;
  if (installing || waiting || pages.some(({ id }) => last?.clients.includes(id))) return false;
  const ours = new Set([NOTE, ...Object.keys(FILES).map((address) => keyOf(address))]);
  const cache = await caches.open(CACHE);
  await Promise.all((await cache.keys()).map((key) => ours.has(key.url) || cache.delete(key)));
  return true;
}

/** @param {{language: string}} inUse English stays too, since every language falls back on it. */
async function forgetOtherLanguages({ language }) {
  const cache = await caches.open(CACHE);
  for (const key of await cache.keys()) {
    const [, its = "en"] = partOf(addressOf(key.url)).match(/^static\/(?:voices|locales)\/([\w-]+)/) ?? [];
    if (its !== "en" && its !== language) await cache.delete(key);
  }
  return true;
}

/**
 * @param {string[]} parts
 * @param {(share: number) => void} [onprogress]
 */
async function keepAll(parts, onprogress) {
  const cache = await caches.open(CACHE);
  const [kept, wanted] = [new Set((await cache.keys()).map(({ url }) => url)), new Set(parts)];
  const missing = Object.keys(FILES).filter((each) => wanted.has(partOf(each)) && !kept.has(keyOf(each)));
  const total = missing.reduce((sum, address) => sum + FILES[address][1], 0);
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => {
    arrived += bytes;
    onprogress?.(Math.min(1, arrived / total));
  };
  const queue = missing.values();
  const fetchRest = async () => {
    for (const address of queue) await cache.put(keyOf(address), await fetchWhole(address, count));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchRest));
}

/** @param {string} url within the site */
function addressOf(url) {
  const [path] = url.slice(ROOT.length).split(/[?#]/);
  const page = path.replace(/^index\.html$/, "").replace(/^t\/[^/]*$/, "table");
  return ADDRESSES.has(`${page}.html`) ? `${page}.html` : page;
}

/**
 * @param {string} address
 * @param {Request} request
 * @param {string} client the id of the page that asks
 */
async function answer(address, request, client) {
  if (address in PAGES) return new Response(PAGES[address], { headers: { "content-type": "text/html" } });
  const last = await releaseBefore();
  for (const files of last?.clients.includes(client) ? [last.files, FILES] : [FILES]) {
    const kept = await caches.match(keyOf(address, files), { cacheName: CACHE, ignoreVary: true });
    if (kept) return kept;
  }
  if (!ADDRESSES.has(address)) return fetch(request);
  try {
    const [cache, response] = await Promise.all([caches.open(CACHE), fetchWhole(address)]);
    await cache.put(keyOf(address), response.clone()).catch(() => {}); // Full storage must not lose the answer.
    return response;
  } catch (error) {
    // The browser has thrown part of the copy away, and the host has moved on. The next visit starts afresh.
    if (partOf(address) === GAMES && error instanceof Changed) await worker.registration.unregister();
    throw error;
  }
}

/** The host answers, but no longer has this release's file. */
class Changed extends Error {}

/**
 * What the page has just loaded is in the browser's own cache, and costs the host no second request.
 * @param {string} address
 * @param {(bytes: number) => void} [count]
 */
async function fetchWhole(address, count = () => {}) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetchPatiently(new URL(address, ROOT), cache);
    const isDown = !response.ok && response.status !== 404;
    if (isDown && cache === "reload") throw new Error(`${address}: ${response.status}`);
    const content = await bodyOf(response, count);
    const [headers, type] = [new Headers(response.headers), TYPES[address.replace(/.*\./, "")]];
    if (type) headers.set("content-type", type);
    // A new response forgets any redirect on the way, for which a browser would refuse it as a page.
    if ((await digestOf(content)) === FILES[address][0]) return new Response(content, { headers });
    count(-content.size);
  }
  throw new Changed(address);
}

/**
 * @param {URL} url
 * @param {RequestCache} cache
 */
async function fetchPatiently(url, cache) {
  let response = await fetch(url, { cache });
  for (const seconds of PATIENCE_SECONDS) {
    if (![429, 503].includes(response.status)) break;
    const asked = Math.min(30, Number(response.headers.get("retry-after")));
    await new Promise((resolve) => setTimeout(resolve, 1000 * (asked || seconds)));
    response = await fetch(url, { cache: "reload" });
  }
  return response;
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} count
 */
async function bodyOf({ body }, count) {
  const reader = body?.getReader();
  const pieces = [];
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    pieces.push(piece.value);
    count(piece.value.length);
  }
  return new Blob(pieces);
}

/** @param {Blob} content */
async function digestOf(content) {
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}
