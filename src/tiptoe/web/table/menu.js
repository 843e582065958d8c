/** What the grown-ups' menu offers at a table. */

import { deleteTable, isOnDevice } from "../backends/my-tables.js";
import { t } from "../i18n/i18n.js";
import { openMenu } from "../shell/menu.js";
import { url } from "../ui/address.js";
import { button } from "../ui/controls.js";
import { closeDialogs, confirmFirst, openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { holdButton } from "../ui/hold-button.js";
import { explain } from "../ui/refusal.js";
import { bedtimeOf, setBedtime } from "./goodnight.js";
import { openHowToPlay } from "./how-to-play.js";
import { openHandOver } from "./invitation.js";
import { endSession } from "./leaving.js";
import { openSeats } from "./seat-holders.js";
import { seatsOnOffer, takeSeat } from "./seating.js";
import { openTableWords } from "./table-words.js";
import { tellWhere } from "./where.js";
import { undoMark } from "./word-card.js";

/** @import { Connection } from "../backends/backend.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function tableMenuButton(session) {
  return holdButton(() => {
    if (bedtimeOf(session) === "asleep") setBedtime(session, undefined);
    openMenu(session.app, actions(session));
  });
}

/** @param {Session} session */
function actions(session) {
  const { app, table, stage, connection, seated } = session;
  const { host } = connection.you;
  const { practice } = session.practising;
  /** @type {(icon: string, label: string, act: () => unknown) => HTMLElement} */
  const action = (icon, label, act) =>
    button(icon, label, () => {
      closeDialogs();
      act();
    });
  const remove = async () => {
    await deleteTable(app.backend, table.id, connection.token);
    location.assign(url(""));
  };
  const seatsToTake = seatsOnOffer(session).map((seat) =>
    action("here", t("seat.take", { name: stage.characters[seat].name }), () =>
      takeSeat(session, seat, seated),
    ),
  );
  const restart = () => {
    setBedtime(session, undefined);
    return connection.change((handle) => handle.again());
  };
  const first = [
    bedtimeOf(session)
      ? action("again", t("menu.last-game.undo"), () => setBedtime(session, undefined))
      : action("moon", t("menu.last-game"), () => setBedtime(session, "last-game")),
    practice.seating.session
      ? action("home", t("practice.end"), () => endSession(session))
      : button("home", t("menu.leave"), url("")),
    ...seatsToTake,
    practice.canUndo && action("back", t("practice.undo"), () => undoMark(session)),
  ];
  const more = [
    action("help", t("how-to-play"), () => openHowToPlay(app.narrator, stage.game, stage.look)),
    action("where", t("where"), () => tellWhere(session)),
    host && action("far", t("menu.seats"), () => openSeats(session)),
    host &&
      action("words", t(practice.seating.teams ? "class.register" : "menu.table-words"), () =>
        openTableWords(session),
      ),
    seated && !isOnDevice(table.id) && action("here", t("menu.hand-over"), () => openHandOver(session)),
    !table.state.next && button("watch", t("watch"), url(`watch?table=${table.id}`)),
    action("download", t("record.download"), () => downloadRecord(connection)),
    host && action("again", t("menu.restart"), () => confirm("restart", "again", restart)),
    host && action("close", t("menu.delete"), () => confirm("delete", "close", remove)),
  ];
  return { first, more };
}

/** @param {Connection} connection */
async function downloadRecord({ handle, table: { game } }) {
  try {
    download(await handle.record(), `${game}-${new Date().toISOString().slice(0, 10)}.json`);
  } catch (error) {
    openDialog(t("record.download"), el("p", { class: "problem", role: "alert" }, explain(error)));
  }
}

/**
 * @param {"restart" | "delete"} what
 * @param {string} icon
 * @param {() => Promise<unknown>} act
 */
function confirm(what, icon, act) {
  confirmFirst({ title: t(`menu.${what}`), question: t(`menu.${what}.sure`), icon, no: t("menu.keep") }, act);
}
