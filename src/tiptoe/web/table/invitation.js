/** The host's side of playing together: the invitation, and who holds each seat. */

import { faceOf } from "../common/characters.js";
import { button, select } from "../common/controls.js";
import { openDialog } from "../common/dialog.js";
import { div, el } from "../common/dom.js";
import { explain, t } from "../common/words.js";
import { drawCurtain, roundThing } from "./curtain.js";
import { offer } from "./glow.js";
import { shareBox } from "./share.js";

/** @import { Session } from "./session.js" */
/** @import { Begin } from "./situations.js" */

/** @type {Begin} */
export function inviteGuests(session, over) {
  const { stage, table } = session;
  const thing = roundThing("play");
  const start = div("start-anyway", thing, el("p", {}, t("invite.start")));
  drawCurtain(stage, over, "invitation", start, shareBox(`t/${table.id}`));
  stage.story.turnPage();
  stage.story.tell("invite.send");
  over.addEventListener("abort", () => stage.story.turnPage());
  offer({ thing, label: t("invite.start"), act: () => session.dismiss("invitation") });
}

/** @param {Session} session */
export function openSeats(session) {
  const rows = div("seats");
  const problem = el("p", { class: "problem", role: "alert" });

  /** @type {(seat: number, holder: string) => Promise<void>} */
  const hand = async (seat, holder) => {
    problem.textContent = "";
    await session.connection.change("PUT", `/seats/${seat}`, { holder }).catch((error) => {
      problem.textContent = explain(error);
    });
    show();
    rows.querySelectorAll("select")[seat].focus();
  };

  const show = () =>
    rows.replaceChildren(
      ...session.stage.characters.map((character) => {
        const { robot, remote, taken } = session.table.players[character.seat];
        /** @type {[string, string][]} */
        const holders = ["host", "robot", "remote"].map((holder) => [holder, t(`holder.${holder}`)]);
        const choice = select(holders, robot ? "robot" : remote ? "remote" : "host", (holder) =>
          hand(character.seat, holder),
        );
        const name = el("label", { class: "field" }, el("bdi", {}, character.name), choice);
        const reoffer = taken && button("link", t("holder.again"), () => hand(character.seat, "remote"));
        return div("row", faceOf(character), name, reoffer);
      }),
    );

  show();
  openDialog(
    t("menu.seats"),
    rows,
    problem,
    el("p", {}, t("invite.anyone")),
    shareBox(`t/${session.table.id}`),
  );
}

/** @param {Session} session */
export function openHandOver({ table, connection }) {
  openDialog(
    t("menu.hand-over"),
    el("p", {}, t("invite.secret")),
    shareBox(`t/${table.id}#token=${connection.token}`),
  );
}
