/** The host chooses who plays each seat: this device, the robot, or someone far away. */

import { isOnDevice } from "../backends/my-tables.js";
import { t } from "../i18n/i18n.js";
import { faceOf } from "../stage/characters.js";
import { picture } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { div, el } from "../ui/dom.js";
import { explain } from "../ui/refusal.js";
import { invitationBox } from "./invitation.js";

/** @import { Session } from "./session.js" */
/** @typedef {keyof typeof PICTURES} Holder */

const PICTURES = { host: "icons/here", remote: "icons/far", robot: "children/robot-face" };
const HOLDERS = /** @type {Holder[]} */ (Object.keys(PICTURES));

/** @param {Session} session */
export function openSeats(session) {
  const rows = session.table.players.map((_, seat) => seatRow(session, seat));
  const show = () => {
    for (const row of rows) row.show();
  };
  show();
  session.addEventListener("settled", show);
  openDialog(
    t("menu.seats"),
    ...rows.map(({ node }) => node),
    ...(isOnDevice(session.table.id)
      ? [el("p", {}, t("needs-python.invitations"))]
      : [el("p", {}, t("invite.anyone")), invitationBox(session)]),
  ).addEventListener("close", () => session.removeEventListener("settled", show));
}

/**
 * Its buttons last as long as the dialog, so news from the table never takes the focus or a touch away.
 * @param {Session} session
 * @param {number} seat
 */
function seatRow(session, seat) {
  const holderNow = () => {
    const { robot, remote } = session.table.players[seat];
    return robot ? "robot" : remote ? "remote" : "host";
  };
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {Holder} holder */
  const handTo = async (holder) => {
    problem.textContent = "";
    await session.connection
      .change((handle) => handle.setHolder(seat, holder))
      .catch((error) => {
        problem.textContent = explain(error);
      });
  };
  const holders = HOLDERS.filter((holder) => holder !== "remote" || !isOnDevice(session.table.id));
  const choices = holders.map((holder) => {
    // Choosing "another device" a second time would unseat the guest who is there.
    const node = button(null, t(`holder.${holder}`), () => holder !== holderNow() && handTo(holder));
    node.prepend(picture(PICTURES[holder], "", seat));
    return node;
  });
  const offerAgain = button("link", t("holder.again"), () => handTo("remote"));
  const who = div("seat-who");
  const node = el("div", { class: "seat-row", role: "group" }, div("seat-top", who, offerAgain));
  node.append(div("holders", ...choices), problem);

  const show = () => {
    const character = session.stage.characters[seat];
    const { remote, taken, connected } = session.table.players[seat];
    const presence =
      remote && el("small", {}, t(`presence.${taken ? (connected ? "here" : "away") : "invited"}`));
    node.setAttribute("aria-label", character.name);
    who.replaceChildren(faceOf(character), div("", el("bdi", {}, character.name), presence));
    offerAgain.hidden = !taken;
    for (const [i, holder] of holders.entries()) {
      choices[i].setAttribute("aria-pressed", String(holder === holderNow()));
    }
  };
  return { node, show };
}
