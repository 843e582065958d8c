import { loadArt } from "../common/art.js";
import { loadWords } from "../common/words.js";
import { showShelf } from "../home/shelf.js";

// A table opens inside this page, so going back or forward is a fresh start at that address.
addEventListener("popstate", () => location.reload());
await Promise.all([loadWords(), loadArt("icons", "children", "covers")]);
showShelf();
