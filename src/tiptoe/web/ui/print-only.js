/** Prints one thing, without the page that it is on. */

import { div } from "./dom.js";

/** @param {Node[]} content */
export async function printOnly(...content) {
  document.querySelector(".printout")?.remove();
  const printout = div("printout", ...content);
  document.body.prepend(printout);
  // Safari's `afterprint` can come before it has drawn the pages, so the next touch or key tidies up.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => printout.remove(), { once: true });
  await Promise.allSettled([...printout.querySelectorAll("img")].map((image) => image.decode()));
  print();
}
