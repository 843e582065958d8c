/** A guest takes a remote seat by touching their character. */

import { ApiError } from "../common/api.js";
import { picture } from "../common/art.js";
import { poseOf, tinted } from "../common/characters.js";
import { button } from "../common/controls.js";
import { div, el } from "../common/dom.js";
import { noteVisit, visitTo } from "../common/my-tables.js";
import { t } from "../common/words.js";
import { drawCurtain } from "./curtain.js";
import { offer } from "./glow.js";

/** @import { Table } from "../common/types.js" */
/** @import { Session } from "./session.js" */
/** @import { Begin } from "./situations.js" */

/** @param {Table} table */
export function freeSeats({ players }) {
  return players.flatMap(({ remote, taken }, seat) => (remote && !taken ? [seat] : []));
}

/** @type {Begin} */
export function askWho(session, over) {
  const { stage, table, connection } = session;
  // Every tab of this browser shares one secret, so the server can tell that they are one person.
  // A token that has lost its seat must stay dead, so its secret is not used again.
  const { token, claim } = visitTo(table.id);
  if (!claim || (token && token === connection.token))
    noteVisit(table.id, { claim: secret(), token: undefined });

  const choices = freeSeats(table).map((seat, i) => {
    const character = stage.characters[seat];
    const label = t("seat.take", { name: character.name });
    const take = () => takeSeat(session, seat).then(() => i === 0 && !over.aborted && offer(first));
    const content = [picture(poseOf(character), "", seat), el("bdi", {}, character.name)];
    const thing =
      i === 0
        ? div("guest thing", ...content)
        : el("button", { type: "button", class: "guest", "aria-label": label, onclick: take }, ...content);
    return { thing: tinted(thing, seat), label, act: take };
  });
  /** @type {import("./glow.js").Offer} */
  const first = choices[0];
  const watch = button("watch", t("seat.watch"), () => session.dismiss("seats"));
  drawCurtain(
    stage,
    over,
    "seating",
    el("h2", {}, t("seat.who")),
    div("guests", ...choices.map(({ thing }) => thing)),
    watch,
  );
  stage.story.turnPage();
  stage.story.tell("seat.who");
  over.addEventListener("abort", () => stage.story.turnPage());
  offer(first);
}

/**
 * @param {Session} session
 * @param {number} seat
 * @param {boolean} [another] a second player on a device that has a seat already
 */
export async function takeSeat(session, seat, another = false) {
  const { id } = session.table;
  const { claim = secret() } = visitTo(id);
  noteVisit(id, { claim, claiming: seat });
  for (;;) {
    try {
      const { token } = await session.connection.ask("POST", `/seats/${seat}`, { claim, another });
      noteVisit(id, { token });
      break;
    } catch (error) {
      // Someone was quicker, and the table will show it. If the reply was lost, asking again is safe.
      if (!(error instanceof ApiError && error.passing)) break;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
  noteVisit(id, { claiming: undefined });
  await session.adoptToken();
  await session.connection.refresh();
}

/**
 * Finishes taking a seat, if the page was closed before the answer came.
 * @param {Session} session
 */
export function resumeClaim(session) {
  const { claiming } = visitTo(session.table.id);
  if (claiming !== undefined) takeSeat(session, claiming);
}

/** randomUUID would do, but plain HTTP does not have it. */
function secret() {
  return [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}
