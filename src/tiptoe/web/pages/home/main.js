import { GAME_NAMES } from "../../games/registry.js";
import { openApp } from "../../shell/app.js";
import { TableRouter } from "../../table/router.js";
import { showSetUp } from "./set-up.js";
import { showShelf } from "./shelf.js";

// A table opens inside this page, so going back or forward is a fresh start at that address.
addEventListener("popstate", () => location.reload());
const app = await openApp("children", "covers");
const home = { app, router: new TableRouter(app) };
const query = new URLSearchParams(location.search);
const game = GAME_NAMES.find((name) => name === query.get("game"));
if (game) showSetUp(home, game, () => showShelf(home), query.get("edition"));
else showShelf(home);
