/** Fetches what only a grown-up needs, for good: the word pictures and, with no server, Python. */

import { t } from "../i18n/i18n.js";
import { el } from "../ui/dom.js";
import { keepParts, PICTURES, TOOLS, untilKept } from "./offline.js";

/** @import { App } from "./app.js" */

/** @type {Promise<boolean> | undefined} */
let fetching;
let waits = 0;
const bar = el("progress");
const note = el("label", { class: "tools-note" });

/**
 * A grown-up's page calls this as it opens, so that it will work with no network later. It starts no Python.
 * @param {App} app
 */
export async function prepareTools({ backend, signal }) {
  if (!isSecureContext) return;
  const parts = backend.can("jobs") ? [PICTURES, TOOLS] : [PICTURES];
  await untilKept(() => fetchOnce(parts), signal);
  document.documentElement.dataset.tools = "kept";
}

/**
 * Shows the wait for the tools to arrive and to start. Where they cannot be kept, they come from the host.
 * @template T
 * @param {() => Promise<T>} start
 */
export function usher(start) {
  return showing(fetchOnce([PICTURES, TOOLS]).then(start));
}

/** @param {string[]} parts */
function fetchOnce(parts) {
  fetching ??= new Promise((resolve) => {
    let isShown = false;
    const keeping = keepParts(parts, (share) => {
      if (!isShown) showing(keeping);
      isShown = true;
      bar.value = share;
    });
    keeping.then((isKept) => {
      if (!isKept) fetching = undefined;
      bar.removeAttribute("value");
      resolve(isKept);
    });
  });
  return fetching;
}

/**
 * @template T
 * @param {Promise<T>} work
 */
function showing(work) {
  waits++;
  note.replaceChildren(el("span", {}, t("tools.loading")), bar);
  (document.querySelector("main") ?? document.body).append(note);
  return work.finally(() => --waits || note.remove());
}
