/** Setting a game up, from pictures alone. Everything has a default, so Play works at once. */

import { insist } from "../common/api.js";
import { picture } from "../common/art.js";
import { roundButton } from "../common/controls.js";
import { div, el } from "../common/dom.js";
import { editionsOf } from "../common/editions.js";
import { hostTable } from "../common/my-tables.js";
import { explain, t } from "../common/words.js";
import { say } from "../sound/narrator.js";
import { openTable } from "../table/arrival.js";
import { openHowToPlay } from "../table/how-to-play.js";
import { loadStage } from "../table/stage.js";
import { LineUp } from "./line-up.js";

/** @import { GameName } from "../common/types.js" */

/** @type {Record<string, string>} */
const ICONS = { standard: "long", short: "quick" };

/**
 * @param {GameName} game
 * @param {() => void} goBack
 * @param {string | null} [edition] the id of the one to choose at first
 */
export async function showSetUp(game, goBack, edition) {
  const loading = loadStage(game);
  const [offers, minutes] = await Promise.all([editionsOf(game), insist("static/home/minutes.json")]);
  let chosen = offers.find(({ id }) => id === edition) ?? offers[0];

  const chips = offers.map((offer) => {
    const time = el("small");
    const onclick = () => {
      chosen = offer;
      showEditions();
    };
    const content = [
      picture(`icons/${ICONS[offer.id] ?? "editor"}`),
      el("span", {}, el("bdi", {}, offer.label), time),
    ];
    return { offer, time, node: el("button", { type: "button", class: "chip", onclick }, ...content) };
  });
  const showEditions = () => {
    for (const { offer, time, node } of chips) {
      node.setAttribute("aria-pressed", String(offer === chosen));
      if (offer.shipped)
        time.textContent = t("set-up.minutes", { count: minutes[game][offer.id][lineUp.players.length - 2] });
    }
  };
  const lineUp = new LineUp(showEditions);

  const problem = el("p", { class: "problem", role: "alert" });
  const start = roundButton("play", t("set-up.play"), async () => {
    start.disabled = true;
    try {
      const table = await hostTable(game, lineUp.players, chosen.shipped ? chosen.id : chosen.edition);
      await openTable(table.id, "pushState");
    } catch (error) {
      problem.textContent = explain(error);
      start.disabled = false;
    }
  });
  start.classList.add("start");

  const help = roundButton("help", t("how-to-play"), async () => openHowToPlay(await loading));
  const heading = el("h1", {}, picture(`covers/${game}`), t(`game.${game}`));
  const editions = el(
    "div",
    { class: "chips editions", role: "group", "aria-label": t("set-up.edition") },
    ...chips.map(({ node }) => node),
  );
  showEditions();
  const main = el(
    "main",
    { class: `home set-up ${game}` },
    div("home-top", roundButton("back", t("back"), goBack), heading, help),
    ...lineUp.nodes,
    div("go", editions, start),
    problem,
  );
  document.body.replaceChildren(main);
  // The second half of a double tap on the box is not meant for this page.
  const shown = performance.now();
  main.addEventListener(
    "click",
    (event) => event.detail > 1 && event.timeStamp - shown < 500 && event.stopPropagation(),
    true,
  );
  start.focus({ preventScroll: true });
  say(t("set-up.prompt"));
}
