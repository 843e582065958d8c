import { noteVisit } from "../common/my-tables.js";
import { setAddress } from "../common/storage.js";
import { openTable } from "../table/session.js";

/** A token in the address makes this device its holder, and is then taken out of sight. */
function arrive() {
  const id = location.pathname.split("/").at(-1) ?? "";
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  setAddress(location.pathname);
  if (token && /^[\w.~-]+$/.test(token)) noteVisit(id, { token });
  openTable(id);
}

addEventListener("hashchange", arrive);
arrive();
