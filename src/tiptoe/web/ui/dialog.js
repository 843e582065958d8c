/** A sheet over the page. It exists only while it is open. */

import { t } from "../i18n/i18n.js";
import { button, roundButton } from "./controls.js";
import { div, el } from "./dom.js";
import { showAsModal } from "./modal.js";
import { explain } from "./refusal.js";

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

/**
 * Asks before something that cannot be undone. If it then fails, the dialog says why.
 * @param {{title: string, question: Child, icon: string, no: string}} wording
 * @param {() => Promise<unknown>} act
 */
export function confirmFirst({ title, question, icon, no }, act) {
  const problem = el("p", { class: "problem", role: "alert" });
  const yes = button(icon, title, () => act().catch((error) => problem.replaceChildren(explain(error))));
  openDialog(title, el("p", {}, question), div("row", button("back", no, closeDialogs), yes), problem);
}
