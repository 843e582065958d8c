/** The line that tells a grown-up whether the games will play with no network, and what else to do. */

import { t } from "../../i18n/i18n.js";
import { backupSection } from "../../shell/backup.js";
import { isInstalled } from "../../shell/offline.js";
import { picture } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { el, present } from "../../ui/dom.js";

/** @import { OfflineCopy } from "../../shell/offline.js" */
/** @import { App } from "../../shell/app.js" */

/**
 * @param {OfflineCopy} copy
 * @param {App} app
 */
export function offlineNote(copy, app) {
  // Once the copy is whole is the moment for the home screen: before that, its icon could lead nowhere.
  const mayInstall = () => copy.status === "ready" && !isInstalled() && navigator.maxTouchPoints > 0;
  // Only Safari has `standalone`.
  const howToInstall = `offline.install.${"standalone" in navigator ? "apple" : "other"}`;
  const onclick = () =>
    openDialog(
      t("offline.title"),
      el("p", {}, t(`offline.${copy.status}.text`)),
      copy.lacksVoice && el("p", {}, t("offline.no-voice")),
      mayInstall() && el("p", {}, t(howToInstall)),
      ...backupSection(app),
    );
  const node = el("button", { type: "button", class: "offline-note", "aria-live": "polite", onclick });
  const show = () => {
    node.dataset.offline = copy.status;
    const text = t(`offline.${copy.status}${mayInstall() ? ".install" : ""}`);
    node.replaceChildren(...present([copy.status === "ready" && picture("icons/tick"), text]));
  };
  show();
  copy.addEventListener("change", show);
  return node;
}
