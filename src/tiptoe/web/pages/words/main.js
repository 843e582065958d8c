/** Practice words: setting up a game with them or, with `?table=`, one table's words and marks. */

import { t } from "../../i18n/i18n.js";
import { openApp } from "../../shell/app.js";
import { pageFrame } from "../../shell/page.js";
import { el } from "../../ui/dom.js";
import { newGameForm } from "./new-game.js";
import { recentGames } from "./recent.js";
import { tableWords } from "./table-words.js";

// A table opens inside this page, so going back or forward is a fresh start at that address.
addEventListener("popstate", () => location.reload());

const id = new URLSearchParams(location.search).get("table") ?? undefined;
const app = await openApp("children", "covers");
const main = pageFrame("menu.words", "words");
const note = el("p", { class: "word-note" }, t("words.note"));
main.classList.add("word-page");
if (id) main.append(...(await tableWords(app.backend, id)), note);
else main.append(el("p", { class: "word-note" }, t("words.about")), ...(await newGameForm(app)), note);

const recent = await recentGames(app.backend, id);
if (recent) note.before(recent);
