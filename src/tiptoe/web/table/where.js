/** Answers "where is everyone?" for a player who cannot see the board. */

import { el } from "../common/dom.js";
import { t } from "../common/words.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function tellWhere({ stage, table }) {
  stage.story.turnPage();
  for (const { seat } of stage.characters) {
    const [key, values] = stage.view.where(table.state, seat);
    stage.tell(key, seat, values);
  }
  const { winner, turn } = table.state;
  stage.tell(winner === null ? "prompt.watch" : "won", turn);
}

/**
 * It is seen only while it has the focus.
 * @param {Session} session
 */
export function whereButton(session) {
  return el(
    "button",
    { type: "button", class: "where button", onclick: () => tellWhere(session) },
    t("where"),
  );
}
