/** What `<dialog>` does, for Safari before 15.4, to which it is an element like any other. */

import { div } from "./dom.js";

const CONTROLS = "a[href], button, input, select, textarea, [tabindex]";

/**
 * Shows it, keeps the keyboard and a screen reader inside it, and gives it `close`.
 * @param {HTMLElement} dialog
 */
export function showAsModal(dialog) {
  const opener = document.activeElement;
  const behind = [...document.body.children].filter(
    (node) => node !== dialog && !node.hasAttribute("aria-hidden"),
  );
  const backdrop = div("");
  const closed = new AbortController();
  const { signal } = closed;
  const enter = () => /** @type {HTMLElement | null} */ (dialog.querySelector(CONTROLS))?.focus();
  const close = () => {
    if (signal.aborted) return;
    closed.abort();
    backdrop.remove();
    dialog.removeAttribute("open");
    for (const node of behind) node.removeAttribute("aria-hidden");
    if (opener instanceof HTMLElement) opener.focus();
    dialog.dispatchEvent(new Event("close"));
  };

  backdrop.style.cssText = "position: fixed; inset: 0; z-index: 100; background: #14113ac0";
  dialog.style.cssText =
    "position: fixed; inset: 50% auto auto 50%; z-index: 100; display: block; margin: 0; overflow: auto; transform: translate(-50%, -50%)";
  dialog.before(backdrop);
  for (const [name, value] of Object.entries({ open: "", role: "dialog", "aria-modal": "true" }))
    dialog.setAttribute(name, value);
  for (const node of behind) node.setAttribute("aria-hidden", "true");
  Object.assign(dialog, { close });
  addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });
  addEventListener(
    "focusin",
    ({ target }) => behind.some((node) => node.contains(/** @type {Node} */ (target))) && enter(),
    { signal },
  );
  enter();
}
