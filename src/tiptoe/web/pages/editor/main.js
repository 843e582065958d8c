/** The board editor: a workbench for each game, of which one is on show. */

import { askedEdition, editionsOf } from "../../backends/editions.js";
import { GAME_NAMES, loadGames } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { openApp } from "../../shell/app.js";
import { pageFrame } from "../../shell/page.js";
import { prepareTools } from "../../shell/tools.js";
import { picture } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { div, el } from "../../ui/dom.js";
import { setAddress } from "../../ui/storage.js";
import { Draft } from "./draft.js";
import { pictureChoice } from "./inputs.js";
import { chooseStart, startOf } from "./starts.js";
import { Workbench } from "./workbench.js";

const [app, manifests] = await Promise.all([openApp("covers"), loadGames()]);
const { backend } = app;
const main = pageFrame("menu.editor", "editor");

/** @type {Record<string, Workbench>} */
const benches = {};
for (const game of GAME_NAMES) {
  const [[standard], plan] = await Promise.all([editionsOf(backend, game), manifests[game].editor()]);
  benches[game] = new Workbench(backend, new Draft(startOf(standard), plan.tidy), plan);
}

const shown = { game: GAME_NAMES[0] };

const games = pictureChoice(
  t("editor.game"),
  "games",
  GAME_NAMES.map((value) => ({
    value,
    label: t(`game.${value}`),
    face: div("game-face", picture(`covers/${value}`), el("span", {}, t(`game.${value}`))),
  })),
  show,
);

/** @param {string} game */
function show(game) {
  shown.game = game;
  games.show(game);
  setAddress(`?game=${game}`);
  main.replaceChildren(benches[game].node);
  for (const bench of Object.values(benches)) bench.refresh();
}

const start = button("open", t("editor.start"), () =>
  chooseStart(benches[shown.game], (start) => {
    // A file may be of the other game.
    benches[start.edition.game].begin(start);
    show(start.edition.game);
  }),
);

document.body.classList.add("editor");
main.previousElementSibling?.append(div("editor-top", games.node, start));
addEventListener("keydown", (event) => benches[shown.game].shortcut(event));
addEventListener("hashchange", () => location.reload());

const query = new URLSearchParams(location.search);
const game = GAME_NAMES.find((name) => name === query.get("game")) ?? GAME_NAMES[0];
if (query.has("edition") || location.hash) {
  // Undo brings back the draft that was here.
  const asked = await askedEdition(await editionsOf(backend, game));
  if (asked) benches[game].begin(asked.id === "link" ? { edition: asked.edition } : startOf(asked));
  else openDialog(t("menu.editor"), el("p", { role: "alert" }, t("board.missing")));
}
show(game);
prepareTools(app);
