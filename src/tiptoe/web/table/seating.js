/** A guest takes a remote seat by touching their character. */

import { noteVisit, visitTo } from "../backends/my-tables.js";
import { t } from "../i18n/i18n.js";
import { poseOf, tinted } from "../stage/characters.js";
import { picture } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { div, el } from "../ui/dom.js";
import { explain, persistWhile, Refusal } from "../ui/refusal.js";
import { newId } from "../ui/storage.js";
import { drawCurtain } from "./curtain.js";

/** @import { Table } from "../types.js" */
/** @import { Session } from "./session.js" */
/** @import { Begin } from "./situations.js" */

/** @param {Table} table */
export function freeSeats({ players }) {
  return players.flatMap(({ remote, taken }, seat) => (remote && !taken ? [seat] : []));
}

/**
 * The seats that this device could take, besides any that it has.
 * @param {Session} session
 */
export function seatsOnOffer({ table, connection, seated }) {
  // A second seat joins the first by its claim. A device that was handed its token has none.
  const able = !seated || (!connection.you.host && visitTo(table.id).claim);
  return able ? freeSeats(table) : [];
}

/** @type {Begin} */
export function askWho(session, over) {
  const { stage, table } = session;
  // Made well before any touch, so that two tabs touched together have long agreed on it.
  claimTo(table.id);
  const choices = freeSeats(table).map((seat, i) => {
    const character = stage.characters[seat];
    const label = t("seat.take", { name: character.name });
    const act = () => takeSeat(session, seat);
    const content = [picture(poseOf(character), "", seat), el("bdi", {}, character.name)];
    // Only one thing can be next, for Space to take up. The others are plain buttons that look the same.
    const thing =
      i === 0
        ? div("guest thing", ...content)
        : el("button", { type: "button", class: "guest", "aria-label": label, onclick: act }, ...content);
    return { thing: tinted(thing, seat), label, act };
  });
  drawCurtain(
    stage,
    over,
    "seating",
    el("h2", {}, t("seat.who")),
    div("guests", ...choices.map(({ thing }) => thing)),
    button("watch", t("seat.watch"), () => session.dismiss("seats")),
  );
  stage.story.recite([["seat.who"]]);
  over.addEventListener("abort", () => stage.story.turnPage());
  stage.glow.offer(choices[0], over);
}

/**
 * @param {Session} session
 * @param {number} seat
 * @param {boolean} [another] a second player on a device that has a seat already
 */
export async function takeSeat(session, seat, another = false) {
  const { connection, table } = session;
  const claim = claimTo(table.id);
  noteVisit(table.id, { claiming: seat });
  session.claiming = true;
  session.settle();
  let reason = "";
  /**
   * @param {number} wanted
   * @returns {Promise<{token?: string, code?: string} | undefined>} a refusal has only its code
   */
  const askFor = (wanted) =>
    persistWhile(
      () => connection.open,
      () => connection.handle.takeSeat(wanted, claim, another),
    ).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      // If someone was quicker, the table will show who.
      if (!["taken", "already-seated"].includes(error.code)) reason = explain(error);
      return { code: error.code };
    });
  let reply = await askFor(seat);
  if (reply?.code === "already-seated") {
    // It was this person in another tab. Tabs see each other's storage late, so ask for that token too.
    await connection.refresh();
    for (const [other, { taken }] of connection.table.players.entries()) {
      if (taken && !reply?.token) reply = await askFor(other);
    }
  }
  if (reply) noteVisit(table.id, { claiming: undefined, ...(reply.token && { token: reply.token }) });
  await Promise.all([session.adoptToken(), connection.refresh()]);
  session.claiming = false;
  session.settle();
  // Only now, since asking again who this is clears the caption.
  if (reason) session.stage.story.write("trouble.told", { reason });
}

/**
 * Finishes taking a seat, if the page was closed before the answer came.
 * @param {Session} session
 */
export function resumeClaim(session) {
  const { claiming } = visitTo(session.table.id);
  if (claiming !== undefined) takeSeat(session, claiming);
}

/**
 * The secret that every tab of this browser asks with. The server gives it one seat, however often it asks.
 * @param {string} id
 */
function claimTo(id) {
  let { claim } = visitTo(id);
  if (!claim) {
    claim = newId();
    noteVisit(id, { claim });
  }
  return claim;
}
