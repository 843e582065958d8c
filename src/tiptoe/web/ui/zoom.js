/** A table has no room to be zoomed, and takes every touch for itself. */

/**
 * Undoes a pinch from the page before. If the browser will not, the table lets a pinch through until it is undone.
 * @param {HTMLElement} table
 * @param {AbortSignal} signal
 */
export function keepUnzoomed(table, signal) {
  const isZoomed = () => (visualViewport?.scale ?? 1) > 1.01;
  const follow = () => table.classList.toggle("zoomed", isZoomed());
  visualViewport?.addEventListener("resize", follow, { signal });
  follow();
  const meta = document.querySelector("meta[name=viewport]");
  if (!isZoomed() || !(meta instanceof HTMLMetaElement)) return;
  const usual = meta.content;
  meta.content = `${usual}, maximum-scale=1`;
  setTimeout(() => meta.setAttribute("content", usual), 300);
}
