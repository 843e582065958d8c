/** Just the Wobbly Tooth cards: the pile, the card last drawn, and any that are out with a lost tooth. */

import { t } from "../../../i18n/i18n.js";
import { Scene } from "../../../stage/scene.js";
import { picture, redraw } from "../../../ui/art.js";
import { div, el } from "../../../ui/dom.js";
import { Pile, turnOver } from "../pile.js";
import { Deck } from "./deck.js";

/** @import { Build } from "../../manifest.js" */

const STAGINGS = {
  wide: {
    set: [160, 100],
    ground: [80, 139, 600, 110],
    cloud: [150, 8, 16, 17.6],
    pile: [26, 46, 52, 52],
    place: [90, 49, 63, 84],
    lost: [143, 52, 27, 36],
  },
  tall: {
    set: [100, 160],
    ground: [50, 288, 400, 300],
    cloud: [88, 7, 14, 15.4],
    pile: [50, 32, 46, 46],
    place: [50, 109, 69, 92],
    lost: [86, 40, 21, 28],
  },
};

/** @type {Build} */
export function cardsPart(bench) {
  const { story, pace, air } = bench.stage;
  const deck = new Deck(bench.excerpt.deck);
  const pile = new Pile();
  const faceUp = picture("tooth-fairy/card-back", "layer");
  const count = el("span", { class: "lost-count" });
  const found = el(
    "button",
    { type: "button", class: "layer", onclick: () => bench.perform(findTooth) },
    picture("tooth-fairy/card-lost", "layer"),
    count,
  );
  const lost = div("lost-cards thing", found);

  function show() {
    const { cards, empty } = deck;
    faceUp.hidden = !cards.faceUp;
    redraw(faceUp, `tooth-fairy/card-${cards.faceUp ?? "back"}`);
    pile.node.hidden = empty;
    lost.hidden = !cards.lost;
    count.textContent = String(cards.lost);
    found.setAttribute("aria-label", t("parts.cards.lost", { count: cards.lost }));
    found.inert = empty; // They are the thing that glows, which brings its own button.
  }

  async function take() {
    if (deck.empty) return show(); // Another tab has taken the last one.
    const card = deck.take();
    faceUp.hidden = false;
    redraw(faceUp, "tooth-fairy/card-back");
    await air.fly(picture("tooth-fairy/card-back"), pile.node, faceUp, 380, 1);
    await turnOver(pace, faceUp, card);
    show();
    story.tell(`parts.card.${card}`);
    if (card === "lost") await pace.appear(lost);
  }

  async function findTooth() {
    const from = air.boxOf(lost);
    deck.findTooth();
    show();
    pace.sound("found");
    story.tell("parts.cards.found");
    const to = air.boxOf(pile.node);
    await air.fly(picture("tooth-fairy/card-lost"), from, { ...to, width: to.width * 0.75 }, 600, 1);
  }

  async function shuffle() {
    deck.shuffle();
    show();
    pace.sound("card");
    story.tell("parts.cards.shuffled");
    await pace.rock(pile.node, 10, 4, 800);
  }

  show();
  const scenery = { ground: div("ground"), cloud: picture("tooth-fairy/prop-cloud") };
  const things = { place: div("card-place", faceUp), pile: pile.node, lost };
  return {
    scene: new Scene(pace, "bedtime", { ...scenery, ...things }, STAGINGS),
    next: () =>
      deck.empty
        ? { thing: lost, key: "parts.cards.empty", act: findTooth }
        : { thing: pile.node, key: "parts.cards.prompt", act: take },
    restart: { key: "parts.cards.shuffle", act: shuffle },
  };
}
