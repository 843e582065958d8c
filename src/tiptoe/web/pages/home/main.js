import { openBasics } from "../../shell/basics.js";
import { insist } from "../../ui/http.js";
import { showShelf } from "./shelf.js";

// A table opens inside this page, so going back or forward is a fresh start at that address.
addEventListener("popstate", () => location.reload());
const basics = await openBasics("children", "covers");
const query = new URLSearchParams(location.search);
if (query.has("game") || query.has("table")) {
  (await openHome()).follow(query);
} else {
  // On an old tablet the rest of the code takes longer than all of this, so the shelf is drawn first.
  const drawn = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  showShelf(drawn.then(openHome));
}

async function openHome() {
  const { Home } = await import("./home.js").catch(reloadWhenBack);
  return new Home(basics);
}

/**
 * A browser never asks again for a module that failed to arrive, so only a fresh page can.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function reloadWhenBack(error) {
  if (!(error instanceof TypeError)) throw error;
  await new Promise((resolve) => setTimeout(resolve, 2000));
  await insist("static/editions.json");
  return new Promise(() => location.reload());
}
