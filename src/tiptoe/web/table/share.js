/** A link to give away: as a QR code, to copy, or to share. All of it works on plain HTTP too. */

import { request, url } from "../common/api.js";
import { button } from "../common/controls.js";
import { div, el } from "../common/dom.js";
import { t } from "../common/words.js";

/**
 * @param {string} path
 * @returns {HTMLElement} it fills itself in once the server has said what other devices should call it
 */
export function shareBox(path) {
  const link = el("input", {
    readonly: true,
    "aria-label": t("share.link"),
    value: url(path),
  });
  link.addEventListener("focus", () => link.select());
  const code = el("img", { class: "qr", alt: t("share.qr") });
  const note = el("p", { class: "note", "aria-live": "polite" });
  const copyLink = async () => {
    note.textContent = t((await copy(link)) ? "share.copied" : "share.copy-by-hand");
  };
  // Closing the system's sheet without sharing counts as an error.
  const share =
    "share" in navigator &&
    button("far", t("share.share"), () => navigator.share({ url: link.value }).catch(() => {}));

  const fill = async () => {
    const address = await request("GET", "api/address");
    if (address.url) link.value = new URL(path, address.url.replace(/\/?$/, "/")).href;
    if (address.local_only) note.textContent = t("share.local-only");
    const image = await request("POST", "api/qr", { body: { url: link.value }, as: "blob" });
    code.src = `data:image/svg+xml,${encodeURIComponent(await image.text())}`;
  };
  fill().catch(() => code.remove());
  return div(
    "share",
    code,
    div("share-link", link, div("row", button("link", t("share.copy"), copyLink), share), note),
  );
}

/** @param {HTMLInputElement} input */
async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Only HTTPS has the clipboard API.
    input.focus();
    input.setSelectionRange(0, input.value.length);
    return document.execCommand("copy");
  }
}
