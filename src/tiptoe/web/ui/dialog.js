/** A sheet over the page. It exists only while it is open. */

import { t } from "../i18n/i18n.js";
import { roundButton } from "./controls.js";
import { div, el } from "./dom.js";
import { showAsModal } from "./modal.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const top = div(
    "dialog-top",
    el("h2", {}, title),
    roundButton("close", t("close"), () => dialog.close()),
  );
  const dialog = el("dialog", { "aria-label": title }, top, div("dialog-body", ...content));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  if (typeof dialog.showModal === "function") dialog.showModal();
  else showAsModal(dialog);
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}
