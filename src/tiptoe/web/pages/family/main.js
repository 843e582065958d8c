/** Our faces and voices: photos, and recordings of names, the sleeper, the narrator's lines, noises and words. */

import { t } from "../../i18n/i18n.js";
import { openApp } from "../../shell/app.js";
import { pageFrame } from "../../shell/page.js";
import { div, el } from "../../ui/dom.js";
import { explain } from "../../ui/refusal.js";
import { Album } from "./album.js";
import { peopleSheet } from "./people-sheet.js";
import { voiceSheets } from "./voice-sheets.js";

const app = await openApp("children");
const main = pageFrame("menu.family", "microphone");
try {
  const [roster] = await Promise.all([app.people.roster(), app.family.ready]);
  const album = new Album(app, roster);
  main.append(
    el("p", { class: "family-note" }, t("family.about")),
    peopleSheet(album),
    ...(await voiceSheets(album)),
  );
} catch (error) {
  main.append(div("sheet", el("p", { class: "problem", role: "alert" }, explain(error))));
}
