/**
 * What this device remembers. Where storage is blocked or full, values go into the tab's history
 * entry instead, which still survives a reload.
 */

const FORMAT = 1;
const PREFIX = "tiptoe.";

/** @type {Record<string, string>} */
const fallback = { ...history.state?.tiptoe };

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    const saved = JSON.parse(fallback[key] ?? localStorage.getItem(PREFIX + key));
    return saved?.format === FORMAT ? saved.value : otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it will outlast this tab
 */
export function keep(key, value) {
  const text = JSON.stringify({ format: FORMAT, value });
  try {
    localStorage.setItem(PREFIX + key, text);
    dropFallback(key);
    return true;
  } catch {
    fallback[key] = text;
    setAddress(location.href);
    return false;
  }
}

/** A name for something stored, which no other device will choose. Plain HTTP has no `randomUUID`. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}

/** @param {string} key */
export function forget(key) {
  dropFallback(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** @param {string} start */
export function keysFrom(start) {
  const keys = new Set(Object.keys(fallback));
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Only the fallback is left.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/**
 * Changes the address without loading a page, and carries the fallback along.
 * @param {string} href
 * @param {"replaceState" | "pushState"} [how]
 */
export function setAddress(href, how = "replaceState") {
  // The icons and the manifest are fetched late, and would be looked for beside the new address.
  for (const link of document.querySelectorAll("link")) {
    if (/icon|manifest/.test(link.rel) && link.getAttribute("href") !== link.href)
      link.setAttribute("href", link.href);
  }
  try {
    history[how]({ tiptoe: fallback }, "", href);
  } catch {
    // Safari allows only so many changes in a few seconds. The next one carries everything.
  }
}

/** @param {string} key */
function dropFallback(key) {
  if (!(key in fallback)) return;
  delete fallback[key];
  setAddress(location.href);
}
