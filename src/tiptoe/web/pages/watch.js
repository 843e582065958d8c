import { request } from "../common/api.js";
import { fileButton } from "../common/controls.js";
import { div, el } from "../common/dom.js";
import { openPage } from "../common/page.js";
import { explain, t } from "../common/words.js";
import { Replay } from "../table/replay.js";
import { loadStage } from "../table/stage.js";

const main = await openPage("menu.watch", "watch");
const problem = el("p", { class: "problem", role: "alert" });
main.append(
  div(
    "sheet",
    el("p", {}, t("watch.about")),
    div("row", fileButton(t("watch.open"), ".json,application/json", watch)),
    problem,
  ),
);

const table = new URLSearchParams(location.search).get("table");
if (table) watch(request("GET", `api/tables/${encodeURIComponent(table)}/record`, { as: "blob" }));

/** @param {Blob | Promise<Blob>} record */
async function watch(record) {
  try {
    const game = await request("POST", "api/records/replay", { body: await record });
    new Replay(await loadStage(game.game), game).play();
  } catch (error) {
    problem.textContent = t("watch.refused", { reason: explain(error) });
  }
}
