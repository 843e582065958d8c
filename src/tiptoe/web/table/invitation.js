/** The links that a table gives out: one for guests, and one that moves a player to another device. */

import { visitTo } from "../backends/my-tables.js";
import { language, t } from "../i18n/i18n.js";
import { reachOf } from "../shell/reach.js";
import { shareBox } from "../shell/share.js";
import { faceOf } from "../stage/characters.js";
import { roundThing } from "../stage/glow.js";
import { openDialog } from "../ui/dialog.js";
import { div, el } from "../ui/dom.js";
import { sentence, withCommands } from "../ui/language.js";
import { drawCurtain } from "./curtain.js";
import { freeSeats } from "./seating.js";

/** @import { Session } from "./session.js" */
/** @import { Begin } from "./situations.js" */

/** @type {Begin} */
export function inviteGuests(session, over) {
  const { stage } = session;
  const heading = el("h2", { class: "invited" });
  const showInvited = () => {
    const invited = freeSeats(session.table).map((seat) => stage.characters[seat]);
    const names = new Intl.ListFormat(language()).format(invited.map(({ name }) => name));
    heading.replaceChildren(...invited.map(faceOf), sentence("invite.names", { names }));
  };
  showInvited();
  session.addEventListener("settled", showInvited, { signal: over });

  const thing = roundThing("play");
  const start = div("start-anyway", thing, el("p", {}, t("invite.start")));
  const top = div("", heading);
  const box = invitationBox(session, (warning) => {
    if (warning) top.prepend(warning);
    if (over.aborted) return;
    if (warning) stage.story.write("invite.open");
    else stage.story.tell("invite.send");
  });
  drawCurtain(stage, over, "invitation", top, box, start);
  stage.story.turnPage();
  over.addEventListener("abort", () => stage.story.turnPage());
  stage.glow.offer({ thing, label: t("invite.start"), act: () => session.dismiss("invitation") }, over);
}

/**
 * @param {Session} session
 * @param {(warning: HTMLElement | null) => void} [show] by default, a warning goes above the link
 */
export function invitationBox({ table, app: { backend } }, show) {
  const subject = t("invite.subject", { game: t(`game.${table.game}`) });
  const box = shareBox(backend, backend.pageOf(table.id), subject, (link) => {
    const reach = reachOf(link);
    const warning = reach === "anywhere" ? null : warningThat(t(`invite.reach.${reach}`));
    if (show) show(warning);
    else if (warning) box.prepend(warning);
  });
  return box;
}

/** @param {string} text */
function warningThat(text) {
  return el("p", { class: "problem reach" }, ...withCommands(text));
}

/** @param {Session} session */
export function openHandOver({ table, connection, practising, app: { backend } }) {
  const tokens = [connection.token, ...(visitTo(table.id).otherTokens ?? [])];
  const box = shareBox(backend, `${backend.pageOf(table.id)}#token=${tokens.join("&token=")}`);
  openDialog(
    t("menu.hand-over"),
    el("p", {}, t("invite.secret")),
    practising.isHere && el("p", {}, t("invite.words-stay")),
    box,
  );
}
