import { openBasics } from "../../shell/basics.js";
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
  const { Home } = await import("./home.js");
  return new Home(basics);
}
