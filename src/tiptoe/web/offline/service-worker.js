/**
 * Keeps one release of the site on the device, and answers from it. site/offline.py puts FILES in front:
 * each address, with the digest of its content. SERVED says whether the host is `tiptoe serve`.
 *
 * A file is kept under its address and its digest, and only if it matches. So two releases never mix, an
 * update fetches only what changed, and one that is cut short carries on later from where it was.
 *
 * This is a classic script, since module workers need a newer Firefox than the pages do.
 */

/** @type {any} The DOM's types cannot be loaded beside a worker's. */
const worker = self;
/** @type {Map<string, string>} */
// @ts-expect-error FILES is put in front of this file.
const DIGESTS = new Map(Object.entries(FILES));
const ROOT = worker.registration.scope;
/** Two sites on one host share their caches. */
const CACHE = `tiptoe 1 ${ROOT}`;
const AT_ONCE = 6;
/** `tiptoe serve` on this very device answers or refuses at once, and its files may be being edited. */
// @ts-expect-error SERVED is put in front of this file.
const IS_HOST_FIRST = SERVED && ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** @param {string} address @returns the language, if it is part of a recorded voice */
const voiceOf = (address) => address.match(/^static\/voices\/([\w-]+)\//)?.[1];
/** @param {string} address Only someone who opens Practice words needs these. */
const isWordPicture = (address) => address.startsWith("static/pictures/");
/** @param {string} address Kits and odds are kept only once they have been asked for. */
const isNeeded = (address) =>
  !address.startsWith("ready-made/") && !voiceOf(address) && !isWordPicture(address);
/** @param {string} address */
const keyOf = (address) => new URL(`${address}?${DIGESTS.get(address)}`, ROOT).href;

/** @type {Record<string, (data: any) => Promise<boolean>>} */
const REQUESTS = {
  keep: ({ language }) => keepWith(language),
  "keep-pictures": () => keepAll(isWordPicture).then(() => true),
  "take-over": takeOver,
};

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const address = event.request.method === "GET" ? addressOf(event.request.url) : undefined;
  if (address === undefined) return;
  event.respondWith(IS_HOST_FIRST ? fetch(event.request).catch(() => answer(address)) : answer(address));
});

worker.addEventListener("message", (/** @type {any} */ event) => {
  const worked = REQUESTS[event.data.type](event.data).catch(() => false);
  event.waitUntil(worked.then((reply) => event.ports[0].postMessage(reply)));
});

/** An update brings the voice that the last release had, so that it is whole before it takes over. */
async function install() {
  const kept = await (await caches.open(CACHE)).keys();
  const voices = new Set(kept.map(({ url }) => voiceOf(url.slice(ROOT.length))).filter(Boolean));
  await keepAll((address) => isNeeded(address) || voices.has(voiceOf(address)));
}

async function activate() {
  await worker.clients.claim();
  // A still newer release may be on its way in, and its files are not ours to sweep away.
  if (worker.registration.installing || worker.registration.waiting) return;
  const ours = new Set([...DIGESTS.keys()].map(keyOf));
  await sweep((key) => !ours.has(key));
}

/** Only the page that asks may be open: any other could be in the middle of a game. */
async function takeOver() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = windows.filter((/** @type {{url: string}} */ { url }) => addressOf(url) !== undefined);
  if (ours.length > 1) return false;
  worker.skipWaiting();
  return true;
}

/**
 * Makes the copy whole, with this language's voice. Any other stays, as there may be no network to fetch it again.
 * @param {string} language
 */
async function keepWith(language) {
  await keepAll((address) => isNeeded(address) || voiceOf(address) === language);
  return true;
}

/** @param {(address: string) => boolean} wanted */
async function keepAll(wanted) {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...DIGESTS.keys()]
    .filter((address) => wanted(address) && !kept.has(keyOf(address)))
    .values();
  const fetchRest = async () => {
    for (const address of missing) await cache.put(keyOf(address), await fetchWhole(address));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchRest));
}

/** @param {(key: string) => boolean} unwanted */
async function sweep(unwanted) {
  const cache = await caches.open(CACHE);
  const keys = await cache.keys();
  await Promise.all(keys.filter(({ url }) => unwanted(url)).map((key) => cache.delete(key)));
}

/**
 * Which of this release's files a request is for, if any.
 * @param {string} url
 */
function addressOf(url) {
  if (!url.startsWith(ROOT)) return undefined;
  const [path] = url.slice(ROOT.length).split(/[?#]/);
  const page = path.replace(/^index\.html$/, "").replace(/^t\/[^/]*$/, "table");
  return [page, `${page}.html`].find((address) => DIGESTS.has(address));
}

/** @param {string} address */
async function answer(address) {
  const kept = await caches.match(keyOf(address), { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  try {
    const [cache, response] = await Promise.all([caches.open(CACHE), fetchWhole(address)]);
    await cache.put(keyOf(address), response.clone()).catch(() => {}); // Full storage must not lose the answer.
    return response;
  } catch (error) {
    // The browser has thrown part of the copy away, and the host has moved on. The next visit starts afresh.
    if (isNeeded(address) && (await hostAnswers())) await worker.registration.unregister();
    throw error;
  }
}

function hostAnswers() {
  return fetch(ROOT, { method: "HEAD", cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** @param {string} address */
async function fetchWhole(address) {
  const response = await fetch(new URL(address, ROOT), {
    cache: "no-cache",
    integrity: DIGESTS.get(address),
  });
  // A new response forgets any redirect on the way, for which a browser would refuse it as a page.
  return new Response(await response.blob(), { headers: response.headers });
}
