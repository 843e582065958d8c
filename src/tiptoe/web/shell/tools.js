/** Fetches what only a grown-up needs, for good: the word pictures and, with no server, Python. */

import { t } from "../i18n/i18n.js";
import { el } from "../ui/dom.js";
import { keepParts, PICTURES, TOOLS, untilKept } from "./offline.js";

/** @import { App } from "./app.js" */

/** @type {{fetching?: Promise<boolean>, waits: number}} The note belongs to the document, as its wait does. */
const underWay = { waits: 0 };
const bar = el("progress", { "aria-labelledby": "tools-note" });
const note = el("aside", { class: "tools-note" });

/**
 * A grown-up's page calls this as it opens, so that it will work with no network later. It starts no Python.
 * @param {App} app
 */
export async function prepareTools({ backend, signal }) {
  if (!isSecureContext) return;
  await untilKept(() => fetchParts(backend.can("jobs") ? [PICTURES, TOOLS] : [PICTURES]), signal);
  document.documentElement.dataset.tools = "kept";
}

/**
 * Shows the wait for the tools to arrive and to start. Where they cannot be kept, they come from the host.
 * @template T
 * @param {() => Promise<T>} start
 */
export function usher(start) {
  return showing(fetchParts([PICTURES, TOOLS]).then(start));
}

/**
 * Nothing is shown if they are here already. Whoever asks meanwhile shares the same download.
 * @param {string[]} parts
 */
function fetchParts(parts) {
  if (underWay.fetching) return underWay.fetching;
  const fetching = keepParts(parts, (share) => {
    if (!bar.hasAttribute("value")) showing(fetching);
    bar.value = share;
  }).finally(() => {
    underWay.fetching = undefined;
    bar.removeAttribute("value");
  });
  underWay.fetching = fetching;
  return fetching;
}

/**
 * @template T
 * @param {Promise<T>} work
 */
function showing(work) {
  underWay.waits++;
  note.replaceChildren(el("span", { id: "tools-note" }, t("tools.loading")), bar);
  if (!note.isConnected) document.body.append(note);
  return work.finally(() => --underWay.waits || note.remove());
}
