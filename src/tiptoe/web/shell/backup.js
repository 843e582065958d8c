/** Save everything and Restore, as a part of a dialog. */

import { t } from "../i18n/i18n.js";
import { button, fileButton } from "../ui/controls.js";
import { div, el } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { explain, Refusal } from "../ui/refusal.js";

/** @import { Database } from "../ui/database.js" */

const loadBackup = () =>
  import("../backends/backup.js").catch((error) => {
    throw new Refusal(0, { detail: String(error) });
  });

/** @param {Database} database */
export function backupSection(database) {
  const news = el("p", { "aria-live": "polite" });
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {() => Promise<string>} task gives the key of its news */
  const report = async (task) => {
    news.textContent = problem.textContent = "";
    try {
      news.textContent = t(await task());
    } catch (error) {
      problem.textContent = explain(error);
    }
  };
  const save = async () => {
    const { saveEverything } = await loadBackup();
    const { file, whole } = await saveEverything(database);
    download(file, `tiptoe-${new Date().toISOString().slice(0, 10)}.json`);
    return whole ? "backup.saved" : "backup.saved.partly";
  };
  /** @param {File} file */
  const open = async (file) => {
    const { restore } = await loadBackup();
    await restore(database, file);
    // The page behind was drawn from what was here before.
    news.closest("dialog")?.addEventListener("close", () => location.reload());
    return "backup.restored";
  };
  return [
    el("h3", {}, t("backup.title")),
    el("p", {}, t("backup.about")),
    div(
      "tiles",
      button("download", t("backup.save"), () => report(save)),
      fileButton(t("backup.restore"), ".json,application/json", (file) => report(() => open(file))),
    ),
    div("", news, problem),
  ];
}
