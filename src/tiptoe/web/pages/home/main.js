import { tokenInLink } from "../../backends/my-tables.js";
import { GAME_NAMES } from "../../games/registry.js";
import { openApp } from "../../shell/app.js";
import { OfflineCopy } from "../../shell/offline.js";
import { TableRouter } from "../../table/router.js";
import { isDialogOpen } from "../../ui/dialog.js";
import { showSetUp } from "./set-up.js";
import { goHome, showShelf } from "./shelf.js";

// A table opens inside this page, so going back or forward is a fresh start at that address.
addEventListener("popstate", () => location.reload());
const app = await openApp("children", "covers");
const offline = new OfflineCopy(() => Boolean(document.querySelector(".shelf")) && !isDialogOpen());
const home = { app, router: new TableRouter(app), offline };
const query = new URLSearchParams(location.search);
const game = GAME_NAMES.find((name) => name === query.get("game"));
const table = query.get("table");
if (table) home.router.open(table, "replaceState", tokenInLink());
else if (game) showSetUp(home, game, () => goHome(home), query.get("edition"));
else showShelf(home);
// The copy's downloads would hold up the page's own.
home.router.loaded.then(() => offline.start());
