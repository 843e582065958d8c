/** The board editor: a workbench for each game, of which one is on show. */

import { editionsOf } from "../../backends/editions.js";
import { GAME_NAMES, loadGames } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { openApp } from "../../shell/app.js";
import { pageFrame } from "../../shell/page.js";
import { picture } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { setAddress } from "../../ui/storage.js";
import { Draft } from "./draft.js";
import { pictureChoice } from "./inputs.js";
import { chooseStart, startOf } from "./starts.js";
import { Workbench } from "./workbench.js";

const [{ backend }, manifests] = await Promise.all([openApp("covers"), loadGames()]);
const main = pageFrame("menu.editor", "editor");

/** @type {Record<string, Workbench>} */
const benches = {};
for (const game of GAME_NAMES) {
  const [[standard], plan] = await Promise.all([editionsOf(backend, game), manifests[game].editor()]);
  benches[game] = new Workbench(backend, new Draft(startOf(standard)), plan);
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
  benches[game].enter();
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
const asked = new URLSearchParams(location.search).get("game");
show(GAME_NAMES.find((name) => name === asked) ?? GAME_NAMES[0]);
