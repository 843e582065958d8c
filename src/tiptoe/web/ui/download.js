/** Hands a file to the user. */

import { t } from "../i18n/i18n.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { div, el } from "./dom.js";

/** Whether this is a home-screen app on iOS, where the media query for that can be false. */
export function isAppleApp() {
  return "standalone" in navigator && navigator.standalone === true;
}

/**
 * @param {Blob} content
 * @param {string} name
 * @returns {Promise<boolean>} false if the user cancelled it
 */
export async function download(content, name) {
  const files = [new File([content], name, { type: content.type })];
  // There a link may save nothing, and would not say so.
  if (isAppleApp()) return share(files);
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/**
 * Words as the name of a file, which no system takes for a path.
 * @param {string} text
 */
export function slug(text) {
  return (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
}

/**
 * @param {File[]} files
 * @returns {Promise<boolean>}
 */
async function share(files) {
  try {
    await navigator.share({ files });
    return true;
  } catch (error) {
    // The sheet opens only just after a touch, and the file may have taken longer than that to make.
    return error instanceof DOMException && error.name === "NotAllowedError" && shareAtATouch(files);
  }
}

/**
 * @param {File[]} files
 * @returns {Promise<boolean>}
 */
function shareAtATouch(files) {
  return new Promise((resolve) => {
    const save = button("download", t("download.save"), () => {
      resolve(share(files));
      dialog.close();
    });
    const dialog = openDialog(t("download.ready"), el("bdi", {}, files[0].name), div("row", save));
    dialog.addEventListener("close", () => resolve(false));
  });
}
