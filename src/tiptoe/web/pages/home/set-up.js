/** Setting a game up, from pictures alone. Everything has a default, so Play works at once. */

import { askedEdition, editionsOf, keepIfLinked } from "../../backends/editions.js";
import { hostTable } from "../../backends/my-tables.js";
import { loadGame } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { LineUp } from "../../shell/line-up.js";
import { keepParts, PICTURES } from "../../shell/offline.js";
import { openHowToPlay } from "../../table/how-to-play.js";
import { url } from "../../ui/address.js";
import { picture } from "../../ui/art.js";
import { roundButton } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { insist } from "../../ui/http.js";
import { explain } from "../../ui/refusal.js";
import { keep, recall } from "../../ui/storage.js";
import { dressingButton } from "./dressing.js";
import { minutesFor } from "./minutes.js";

/** @import { Offer } from "../../backends/editions.js" */
/** @import { Look } from "../../types.js" */
/** @import { Home } from "./home.js" */

/** @type {Record<string, string>} */
const ICONS = { standard: "long", short: "quick" };

/**
 * @param {Home} home
 * @param {string} game
 * @param {() => void} goBack
 */
export async function showSetUp({ app, router }, game, goBack) {
  const look = recall(`set-up.look.${game}`, /** @type {Look} */ ({}));
  const [manifest, offers, minutes] = await Promise.all([
    loadGame(game, look),
    editionsOf(app.backend, game),
    insist(`static/games/${game}/minutes.json`),
  ]);
  const asked = await askedEdition(offers);
  if (asked && !offers.includes(asked)) offers.push(asked);
  const dressing = manifest.dressing?.();
  const plan = {
    offer: asked ?? offers[0],
    together: recall("set-up.together", false),
    look,
  };

  /** @param {Partial<typeof plan>} changes */
  const change = (changes) => {
    Object.assign(plan, changes);
    if ("together" in changes) keep("set-up.together", plan.together);
    if ("look" in changes) keep(`set-up.look.${game}`, plan.look);
    app.speaker.play("tap");
    show();
  };
  const editions = offers.map((offer) => editionChip(offer, () => change({ offer })));
  const rules = [false, true].map((together) =>
    ruleChip(together, () => {
      change({ together });
      app.narrator.say(together ? "line.together" : "line.race");
    }),
  );
  const title = el("span");
  const show = () => {
    title.textContent = manifest.titleOf(plan.look);
    for (const [i, chip] of rules.entries())
      chip.setAttribute("aria-pressed", String(Boolean(i) === plan.together));
    for (const [i, { node, time }] of editions.entries()) {
      node.setAttribute("aria-pressed", String(offers[i] === plan.offer));
      const count = minutesFor(minutes[plan.together ? "together" : "race"][offers[i].id], lineUp.players);
      time.textContent = count ? t("set-up.minutes", { count }) : "";
    }
  };
  const lineUp = new LineUp(app, show);

  const problem = el("p", { class: "problem", role: "alert" }, !asked && t("board.missing"));
  const start = roundButton("play", t("set-up.play"), async () => {
    start.disabled = true;
    delete start.dataset.next;
    try {
      const { offer, together, look } = plan;
      const edition = offer.shipped ? offer.id : offer.edition;
      const seating = await lineUp.seat();
      const table = await hostTable(
        app.backend,
        { game, players: lineUp.players, edition, together, look },
        seating,
      );
      keepIfLinked(offer);
      if (!offer.shipped) keepParts([PICTURES]); // Its noises may have some.
      await router.open(table.id, "replaceState");
    } catch (error) {
      problem.textContent = explain(error);
      start.disabled = false;
      start.dataset.next = "";
    }
  });
  start.classList.add("start");
  start.dataset.next = "";

  const help = roundButton("help", t("how-to-play"), () => openHowToPlay(app.narrator, manifest, plan.look));
  const emblem = dressing
    ? dressingButton(
        app.narrator,
        manifest,
        dressing,
        () => plan.look,
        (look) => change({ look }),
      )
    : manifest.realTooth
      ? toothButton(manifest.EMBLEM)
      : picture(`covers/${game}`);
  /** @type {(name: string, label: string, chips: HTMLElement[]) => HTMLElement} */
  const group = (name, label, chips) =>
    el("div", { class: `chips ${name}`, role: "group", "aria-label": label }, ...chips);
  show();
  document.body.replaceChildren(
    el(
      "main",
      { class: `home set-up forgiving ${game}` },
      div(
        "home-top",
        roundButton("back", t("back"), goBack),
        div("heading", emblem, el("h1", {}, title)),
        help,
      ),
      ...lineUp.nodes,
      div(
        "go",
        group(
          "editions",
          t("set-up.edition"),
          editions.map(({ node }) => node),
        ),
        start,
        group("rules", t("set-up.rule"), rules),
      ),
      problem,
    ),
  );
  app.narrator.say("set-up.prompt");
}

/** @param {string} drawing */
function toothButton(drawing) {
  const [label, onclick] = [t("tooth.title"), () => location.assign(url("tooth"))];
  return el(
    "button",
    { type: "button", class: "dressing", "aria-label": label, title: label, onclick },
    picture(drawing),
  );
}

/**
 * @param {Offer} offer
 * @param {() => void} onclick
 */
function editionChip({ id, label }, onclick) {
  const time = el("small");
  const content = [picture(`icons/${ICONS[id] ?? "editor"}`), el("span", {}, el("bdi", {}, label), time)];
  return {
    time,
    node: el("button", { type: "button", class: "chip", "data-edition": id, onclick }, ...content),
  };
}

/**
 * @param {boolean} together
 * @param {() => void} onclick
 */
function ruleChip(together, onclick) {
  const name = together ? "together" : "race";
  return el(
    "button",
    { type: "button", class: "chip", onclick },
    picture(`icons/${name}`),
    el("span", {}, t(`set-up.${name}`)),
  );
}
