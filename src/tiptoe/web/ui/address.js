/** Addresses within the site. Each is relative to this file, so any sub-path works. */

const ROOT = new URL("../../", import.meta.url);

/** Whether these pages came from `tiptoe export`, and so have no server behind them. */
export const STATIC_SITE = Boolean(globalThis.document?.querySelector("meta[name=tiptoe-site]"));

/** Whether that export came with Python for the browser. */
export const HAS_TOOLS = Boolean(globalThis.document?.querySelector("meta[name=tiptoe-tools]"));

/** @param {string} path such as `odds?players=2` or `static/app/icon.svg` */
export function url(path) {
  // A plain file server knows a page only by its whole name.
  return new URL(STATIC_SITE ? path.replace(/^\w+(?=[?#]|$)/, "$&.html") : path, ROOT).href;
}
