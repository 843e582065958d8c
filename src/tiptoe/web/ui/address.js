/** Addresses within the site. Each is relative to this file, so any sub-path works. */

const ROOT = new URL("../../", import.meta.url);

/** @param {string} path such as `odds` or `static/app/icon.svg` */
export function url(path) {
  return new URL(path, ROOT).href;
}
