import { loadArt } from "../common/art.js";
import { GAME_NAMES } from "../common/editions.js";
import { loadWords } from "../common/words.js";
import { showSetUp } from "../home/set-up.js";
import { showShelf } from "../home/shelf.js";

// A table opens inside this page, so going back or forward is a fresh start at that address.
addEventListener("popstate", () => location.reload());
await Promise.all([loadWords(), loadArt("icons", "children", "covers")]);
const query = new URLSearchParams(location.search);
const game = GAME_NAMES.find((name) => name === query.get("game"));
if (game) showSetUp(game, showShelf, query.get("edition"));
else showShelf();
