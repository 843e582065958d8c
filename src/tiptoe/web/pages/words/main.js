/** Practice words: setting up a game with them, or the page of one `table`, `child` or `list`. */

import { PracticeHistory } from "../../backends/history.js";
import { noteVisit, tokenInLink } from "../../backends/my-tables.js";
import { pupils } from "../../backends/roster.js";
import { t } from "../../i18n/i18n.js";
import { openApp } from "../../shell/app.js";
import { pageFrame } from "../../shell/page.js";
import { prepareTools } from "../../shell/tools.js";
import { el } from "../../ui/dom.js";
import { setAddress } from "../../ui/storage.js";
import { childPage } from "./child-page.js";
import { listPage } from "./list-page.js";
import { newGameForm } from "./new-game.js";
import { recentGames } from "./recent.js";
import { tableWords } from "./table-words.js";

// A table opens inside this page, so going back or forward is a fresh start at that address.
addEventListener("popstate", () => location.reload());

const asked = new URLSearchParams(location.search);
const [id, list] = [asked.get("table") ?? undefined, asked.get("list")];
const token = tokenInLink();
if (id && token) {
  setAddress(location.search);
  noteVisit(id, { token });
}
const app = await openApp("children", "covers");
const main = pageFrame("menu.words", "words");
const note = el("p", { class: "word-note" }, t("words.note"));
const practiceHistory = new PracticeHistory(app.database);
// Where storage is blocked there is no history to bring marks into, and a child's page says so.
if (!id) await Promise.allSettled([practiceHistory.catchUp(app.backend)]);
const pupil = pupils.get(asked.get("child") ?? "");

main.classList.add("word-page");
if (list !== null) main.append(...listPage(app, list, pupil), note);
else if (pupil) main.append(...(await childPage(practiceHistory, pupil)), note);
else {
  const about = el("p", { class: "word-note" }, t("words.about"));
  main.append(...(id ? await tableWords(app, id) : [about, ...(await newGameForm(app))]), note);
  const recent = await recentGames(app.backend, id);
  if (recent) note.before(recent);
}
prepareTools(app);
