/** The ways out of a table. Where words were marked, leaving ends the session on each child's result. */

import { t } from "../i18n/i18n.js";
import { url } from "../ui/address.js";
import { button } from "../ui/controls.js";
import { div, el, showUntil } from "../ui/dom.js";

/** @import { Session } from "./session.js" */
/** @import { Begin } from "./situations.js" */

/** @param {Session} session */
export async function endSession({ app, practising: { practice } }) {
  const goHome = () => location.assign(url(""));
  const id = practice.endSession();
  // Without the server or an offline copy the results cannot be shown now. They are on each child's page.
  const results = id && (await import("../shell/results.js").catch(() => null));
  if (id && results) results.openResults(app, id, goHome);
  else goHome();
}

/** @type {Begin} What a grown-up needs to know beside the party. */
export function offerToEnd(session, over) {
  const { isHere, practice } = session.practising;
  const count = isHere ? practice.stillToGo.length : 0;
  if (!count && !practice.seating.session) return;
  const note = div(
    "session-end",
    count > 0 && el("p", {}, t("class.still-to-go", { count })),
    practice.seating.session && button("words", t("practice.end"), () => endSession(session)),
  );
  showUntil(over, session.stage.floor, note);
}
