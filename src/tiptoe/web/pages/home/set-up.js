/** Setting a game up, from pictures alone. Everything has a default, so Play works at once. */

import { editionsOf } from "../../backends/editions.js";
import { hostTable } from "../../backends/my-tables.js";
import { loadGame } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { LineUp } from "../../shell/line-up.js";
import { openHowToPlay } from "../../table/how-to-play.js";
import { picture } from "../../ui/art.js";
import { roundButton } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { insist } from "../../ui/http.js";
import { explain } from "../../ui/refusal.js";

/** @import { App } from "../../shell/app.js" */
/** @import { TableRouter } from "../../table/router.js" */
/** @typedef {{app: App, router: TableRouter}} Home */

/** @type {Record<string, string>} */
const ICONS = { standard: "long", short: "quick" };

/**
 * @param {Home} home
 * @param {string} game
 * @param {() => void} goBack
 * @param {string | null} [edition] the id of the one to choose at first
 */
export async function showSetUp({ app, router }, game, goBack, edition) {
  const loading = loadGame(game);
  const [offers, minutes] = await Promise.all([
    editionsOf(app.backend, game),
    insist(`static/games/${game}/minutes.json`),
  ]);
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
        time.textContent = t("set-up.minutes", { count: minutes[offer.id][lineUp.players.length - 2] });
    }
  };
  const lineUp = new LineUp(app.speaker, showEditions);

  const problem = el("p", { class: "problem", role: "alert" });
  const start = roundButton("play", t("set-up.play"), async () => {
    start.disabled = true;
    try {
      const edition = chosen.shipped ? chosen.id : chosen.edition;
      const table = await hostTable(app.backend, { game, players: lineUp.players, edition });
      await router.open(table.id, "pushState");
    } catch (error) {
      problem.textContent = explain(error);
      start.disabled = false;
    }
  });
  start.classList.add("start");

  const help = roundButton("help", t("how-to-play"), async () => openHowToPlay(app.narrator, await loading));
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
  app.narrator.say("set-up.prompt");
}
