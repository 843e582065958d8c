import { openTable } from "../table/arrival.js";

/** A token in the address makes this device its holder, and is then taken out of sight. */
function followLink() {
  // A link that ended a sentence often comes with the full stop or the bracket.
  const id = location.pathname.match(/\/t\/(\w+)[^/]*$/)?.[1] ?? "unknown";
  const token = location.hash.match(/[#&]token=([\w-]+)/)?.[1];
  openTable(id, "replaceState", token);
}

addEventListener("hashchange", followLink);
followLink();
