/** Save everything and Restore, as a part of a dialog. */

import { comma, t } from "../i18n/i18n.js";
import { unreachable } from "../people/people.js";
import { dateAt } from "../people/sessions.js";
import { fileButton } from "../ui/controls.js";
import { div, el } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { Tasks } from "./tasks.js";

/** @import { People } from "../people/people.js" */
/** @import { App } from "./app.js" */

const loadBackup = () => import("../people/backup.js").catch(unreachable);

/**
 * @param {People} people
 * @returns {Promise<string>} what to say of it
 */
export async function saveFile(people) {
  const { saveEverything } = await loadBackup();
  const isSaved = await download(await saveEverything(people), `tiptoe-${dateAt()}.json`);
  return t(isSaved ? "backup.saved" : "download.cancelled");
}

/** @param {App} app */
export function backupSection({ people, backend }) {
  const tasks = new Tasks();
  const offer = div("row");
  /** @type {(file: File, mayRevive: boolean) => Promise<void>} */
  const open = async (file, mayRevive) => {
    offer.replaceChildren();
    tasks.report(t("backup.working"));
    const { restore, bringOver } = await loadBackup();
    const { leftOut, tables } = await restore(people, file, { mayRevive });
    // The page behind was drawn from what was here before.
    offer.closest("dialog")?.addEventListener("close", () => location.reload());
    const count = await bringOver(backend, tables);
    const news = [t("backup.restored"), count && t("backup.stayed", { count })];
    if (leftOut.length) {
      news.push(t("backup.left-out", { names: leftOut.join(comma()) }));
      offer.append(tasks.button("back", t("backup.revive"), () => open(file, true)));
    }
    tasks.report(news.filter(Boolean).join(" "));
  };
  const save = tasks.button("download", t("backup.save"), async () => {
    tasks.report(t("backup.working"));
    tasks.report(await saveFile(people));
  });
  const load = fileButton(t("backup.restore"), ".json,application/json", (file) =>
    tasks.run(() => open(file, false)),
  );
  return [
    el("h3", {}, t("backup.title")),
    el("p", {}, t("backup.about")),
    div("tiles", save, load),
    tasks.node,
    offer,
  ];
}
