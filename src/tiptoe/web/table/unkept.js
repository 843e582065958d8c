/** Says that a game on this device is not being stored. The game goes on under it. */

import { t } from "../i18n/i18n.js";
import { el } from "../ui/dom.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function warnWhileUnkept(session) {
  const note = el("p", { class: "unkept", role: "alert" }, t("notice.unkept"));
  const show = () => {
    if (!session.table.unkept) note.remove();
    else if (!note.isConnected) session.stage.floor.append(note);
  };
  show();
  session.addEventListener("settled", show);
}
