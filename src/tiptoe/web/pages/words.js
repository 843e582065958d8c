/** Practice words: setting up a game with them or, with `?table=`, one table's words and marks. */

import { el } from "../common/dom.js";
import { openPage } from "../common/page.js";
import { t } from "../common/words.js";
import { newGameForm } from "../words/new-game.js";
import { recentGames } from "../words/recent.js";
import { tableWords } from "../words/table-words.js";

// A table opens inside this page, so going back or forward is a fresh start at that address.
addEventListener("popstate", () => location.reload());

const id = new URLSearchParams(location.search).get("table") ?? undefined;
const main = await openPage("menu.words", "words", "children", "covers");
const note = el("p", { class: "word-note" }, t("words.note"));
main.classList.add("word-page");
if (id) main.append(...(await tableWords(id)), note);
else main.append(el("p", { class: "word-note" }, t("words.about")), ...(await newGameForm()), note);

const recent = await recentGames(id);
if (recent) note.before(recent);
