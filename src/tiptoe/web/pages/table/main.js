import { tokensInLink } from "../../backends/my-tables.js";
import { openApp } from "../../shell/app.js";
import { TableRouter } from "../../table/router.js";

const router = new TableRouter(await openApp());

/** A token in the address makes this device its holder, and is then taken out of sight. */
function followLink() {
  // A link that ended a sentence often comes with the full stop or the bracket.
  const id = location.pathname.match(/\/t\/(\w+)[^/]*$/)?.[1] ?? "unknown";
  router.open(id, "replaceState", tokensInLink());
}

addEventListener("hashchange", followLink);
followLink();
