/** Says that moves or marks are not being stored, for as long as that is so. The game goes on under it. */

import { t } from "../i18n/i18n.js";
import { el } from "../ui/dom.js";
import { reloadIfLost } from "../ui/reconnect.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function warnWhileUnkept(session) {
  const { people, database } = session.app;
  const note = el("p", { class: "unkept", role: "alert" });
  const show = () => {
    const [marks, moves] = [people.hasUnkept || session.practising.isUnreadable, session.table.unkept];
    if (!marks && !moves) return note.remove();
    if (database.isLost && (session.playback.busy || reloadIfLost(database))) return;
    const text = t(marks ? "practice.unkept" : "notice.unkept");
    if (note.textContent !== text) note.textContent = text;
    if (!note.isConnected) session.stage.floor.append(note);
  };
  show();
  session.addEventListener("settled", show);
}
