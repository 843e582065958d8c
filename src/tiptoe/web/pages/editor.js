/** The board editor: a workbench for each game, of which one is on show. */

import { picture } from "../common/art.js";
import { button } from "../common/controls.js";
import { div, el } from "../common/dom.js";
import { editionsOf, GAME_NAMES } from "../common/editions.js";
import { openPage } from "../common/page.js";
import { setAddress } from "../common/storage.js";
import { t } from "../common/words.js";
import { Draft } from "../editor/draft.js";
import { pictureChoice } from "../editor/inputs.js";
import { chooseStart, startOf } from "../editor/starts.js";
import { fairyParts } from "../editor/tooth-fairy.js";
import { daddyParts } from "../editor/wake-daddy.js";
import { Workbench } from "../editor/workbench.js";

/** @import { GameName } from "../common/types.js" */
/** @import { Parts } from "../editor/workbench.js" */

/** @type {Record<GameName, (draft: Draft<any>) => Parts>} */
const PARTS = { "wake-daddy": daddyParts, "tooth-fairy": fairyParts };

const main = await openPage("menu.editor", "editor", "covers", "noises", "wake-daddy", "tooth-fairy");

/** @type {Record<string, Workbench>} */
const benches = {};
for (const game of GAME_NAMES) {
  const [standard] = await editionsOf(game);
  const draft = new Draft(startOf(standard));
  benches[game] = new Workbench(draft, PARTS[game](draft));
}

const asked = new URLSearchParams(location.search).get("game");
let game = GAME_NAMES.find((name) => name === asked) ?? GAME_NAMES[0];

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

/** @param {GameName} chosen */
function show(chosen) {
  game = chosen;
  games.show(game);
  setAddress(`?game=${game}`);
  main.replaceChildren(benches[game].node);
  benches[game].enter();
}

const start = button("open", t("editor.start"), () =>
  chooseStart(benches[game], (start) => {
    // A file may be of the other game.
    benches[start.edition.game].begin(start);
    show(start.edition.game);
  }),
);

document.body.classList.add("editor");
main.previousElementSibling?.append(div("editor-top", games.node, start));
addEventListener("keydown", (event) => benches[game].shortcut(event));
show(game);
