import { loadGame } from "../../games/registry.js";
import { hasMessage, t } from "../../i18n/i18n.js";
import { openApp } from "../../shell/app.js";
import { pageFrame } from "../../shell/page.js";
import { Replay } from "../../table/replay.js";
import { fileButton } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { details, explain, Refusal } from "../../ui/refusal.js";
import { keptGames } from "./kept-games.js";

const app = await openApp("children", "covers");
const main = pageFrame("menu.watch", "watch");
const problem = el("div", { class: "problem", role: "alert" });
main.append(
  ...keptGames(app.backend),
  div(
    "sheet",
    el("p", {}, t("watch.about")),
    div("row", fileButton(t("watch.open"), ".json,application/json", watch)),
    problem,
  ),
);

const table = new URLSearchParams(location.search).get("table");
if (table) watch(app.backend.table(table).record());

/** @param {Blob | Promise<Blob>} record */
async function watch(record) {
  try {
    const game = await app.backend.replay(await record);
    new Replay(app, await loadGame(game.game, game.look), game).play();
  } catch (error) {
    const isFile = error instanceof Refusal && !error.passing && [413, 422].includes(error.status);
    const reason = isFile && !hasMessage(`refusal.${error.code}`) ? t("watch.not-a-record") : explain(error);
    const hasMoreToSay = isFile && error.code !== "empty-file";
    problem.scrollIntoView();
    problem.replaceChildren(t("watch.refused", { reason }), " ", hasMoreToSay ? details(error) : "");
  }
}
