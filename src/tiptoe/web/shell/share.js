/** A link to give away: as a QR code, to copy, or to share. All of it works on plain HTTP too. */

import { t } from "../i18n/i18n.js";
import { url } from "../ui/address.js";
import { button } from "../ui/controls.js";
import { div, el, present } from "../ui/dom.js";
import { withCommands } from "../ui/language.js";
import { explain, persistWhile } from "../ui/refusal.js";

/** @import { Backend } from "../backends/backend.js" */

/**
 * @param {Backend} backend
 * @param {string} path
 * @param {string} [subject] of a message that carries the link. Without one, it is not for sending.
 * @param {(link: string) => void} [invite] makes it a link for another home, and must say if it is no good there
 * @returns {HTMLElement} it fills itself in once the server has said what other devices should call it
 */
export function shareBox(backend, path, subject, invite) {
  const link = el("input", { readonly: true, "aria-label": t("share.link") });
  link.addEventListener("focus", () => link.select());
  const code = div("qr");
  const buttons = div("row");
  const note = el("p", { class: "share-note", "aria-live": "polite" });
  const box = div("share", code, div("share-link", link, buttons, note));

  const fill = async () => {
    const wanted = () => box.isConnected;
    const address = await persistWhile(wanted, () => backend.address());
    if (!address) return;
    // A tunnel's address lasts for one run, so any other link has it only for want of a better.
    const site = ((invite || address.local_only) && address.tunnel_url) || address.url;
    link.value = site ? new URL(path, site.replace(/\/?$/, "/")).href : url(path);
    if (invite) invite(link.value);
    else if (address.local_only && !site)
      box.append(el("p", { class: "problem" }, ...withCommands(t("share.local-only"))));
    const copyLink = async () => {
      note.textContent = t((await copy(link)) ? "share.copied" : "share.copy-by-hand");
    };
    buttons.append(
      ...present([
        button("link", t("share.copy"), copyLink),
        subject && sender(link.value, subject, copyLink),
      ]),
    );

    const draw = () => backend.qr(link.value);
    // A link that gets no code, as on an old tablet, can still be copied.
    const drawing = await persistWhile(wanted, draw).catch((error) => {
      if (error.code === "needs-network") note.textContent = `${t("share.qr")}: ${explain(error)}`;
    });
    if (!drawing) return code.remove();
    const src = `data:image/svg+xml,${encodeURIComponent(await drawing.text())}`;
    code.append(el("img", { src, alt: t("share.qr") }));
  };
  fill().catch((error) => box.append(el("p", { class: "problem", role: "alert" }, explain(error))));
  return box;
}

/**
 * Only HTTPS has the system's share sheet. An email needs nothing from the browser.
 * @param {string} link
 * @param {string} subject
 * @param {() => unknown} otherwise for a sheet that will not open
 */
function sender(link, subject, otherwise) {
  if ("share" in navigator) {
    // Closing the sheet without sharing counts as an error.
    return button("far", t("share.share"), () =>
      navigator
        .share({ title: subject, url: link })
        .catch((error) => error.name === "AbortError" || otherwise()),
    );
  }
  const email = `mailto:?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(link)}`;
  const node = button("far", t("share.email"), email);
  // A mail service on the web would otherwise take the table's place in this tab.
  node.setAttribute("target", "_blank");
  return node;
}

/** @param {HTMLInputElement} input */
async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Only HTTPS has the clipboard API. The older way copies whatever is selected.
    const focused = document.activeElement;
    input.focus();
    input.setSelectionRange(0, input.value.length);
    if (!document.execCommand("copy")) return false;
    input.blur();
    if (focused instanceof HTMLElement) focused.focus();
    return true;
  }
}
