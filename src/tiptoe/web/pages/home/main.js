/** The shelf is drawn first. The back end, the sound and the table are most of the code, and come after. */

import { tokenInLink } from "../../backends/my-tables.js";
import { GAME_NAMES } from "../../games/registry.js";
import { loadArt } from "../../ui/art.js";
import { loadLanguage } from "../../ui/language.js";
import { Settings } from "../../ui/settings.js";
import { showShelf } from "./shelf.js";

// A table opens inside this page, so going back or forward is a fresh start at that address.
addEventListener("popstate", () => location.reload());
const query = new URLSearchParams(location.search);
const game = GAME_NAMES.find((name) => name === query.get("game"));
const table = query.get("table");
const loadHome = async () => (await import("./home.js")).openHome();

if (table) (await loadHome()).router.open(table, "replaceState", tokenInLink());
else if (game) (await loadHome()).setUp(game, query.get("edition"));
else {
  const { language } = new Settings(AbortSignal.abort());
  await Promise.all([loadLanguage(language), loadArt("icons", "children", "covers")]);
  const drawn = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  showShelf(drawn.then(loadHome));
}
