/** What there is to edit in The Magic Tooth Fairy: the ring, the spinner, the cards and the teeth. */

import { picture } from "../common/art.js";
import { div, el } from "../common/dom.js";
import { t } from "../common/words.js";
import { Bedroom, space } from "../games/tooth-fairy/bedroom.js";
import { Smile } from "../games/tooth-fairy/smile.js";
import { badgeOf } from "../table/wheel.js";
import { stepper } from "./inputs.js";
import { Row } from "./row.js";
import { rowTools, strip } from "./row-tools.js";

/** @import { FairyEdition } from "../common/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Parts } from "./workbench.js" */

const CARDS = ["comes-out", "fairy", "courage", "lost", "no-luck"];
const MOST_CARDS = 200;
const MOST_TEETH = 8;

/**
 * @param {Draft<FairyEdition>} draft
 * @returns {Parts}
 */
export function fairyParts(draft) {
  const spaces = new Row(draft, {
    key: "board",
    kinds: ["wobbly", "bed", "again"],
    draw: space,
    captioned: true,
    describe: (kind) => t(`space.${kind}`),
  });
  /** @type {Row<number>} */
  const sectors = new Row(draft, {
    key: "spinner",
    kinds: [1, 2, 3, 4, 5, 6],
    draw: badgeOf,
    describe: String,
  });
  const steps = stepper(t("editor.steps"), [1, spaces.most], (count, typist) =>
    sectors.change(() => count, typist),
  );
  draft.watch(() => steps.show(sectors.chosen ?? 1));
  return {
    spaces,
    sectors,
    tabs: [
      {
        name: "spaces",
        key: "board",
        icon: picture("icons/editor"),
        content: [...rowTools(spaces, t("editor.kind")), el("p", {}, t("editor.ring.about"))],
      },
      {
        name: "spinner",
        key: "spinner",
        icon: badgeOf(3),
        content: [
          el("p", {}, t("editor.spinner.about")),
          strip(sectors),
          ...rowTools(sectors, t("editor.number"), steps.node),
        ],
      },
      { name: "deck", key: "deck", icon: picture("tooth-fairy/card-back"), content: deckTools(draft) },
      { name: "teeth", key: "teeth", icon: picture("tooth-fairy/tooth"), content: teethTools(draft) },
    ],
    furnish(board, edition) {
      const room = new Bedroom(board, edition);
      const things = { spinner: room.wheel.node, deck: room.pile.node, teeth: room.bed.node };
      return { layOut: (size) => room.layOut(size), spaces: room.spaces, things };
    },
  };
}

/** @param {Draft<FairyEdition>} draft */
function deckTools(draft) {
  const fields = CARDS.map((card) => {
    const field = stepper(
      t(`card.${card}`),
      [0, MOST_CARDS],
      (count, typist) => draft.edit(({ deck }) => Object.assign(deck, { [card]: count }), typist),
      picture(`tooth-fairy/card-${card}`),
    );
    draft.watch(() => field.show(draft.edition.deck[card]));
    return field.node;
  });
  const group = div("steppers", ...fields);
  const total = el("h2");
  draft.watch(() => {
    const count = CARDS.reduce((sum, card) => sum + draft.edition.deck[card], 0);
    total.textContent = t("editor.deck.total", { count });
    group.classList.toggle("at-fault", draft.blames("deck"));
  });
  return [total, group];
}

/** @param {Draft<FairyEdition>} draft */
function teethTools(draft) {
  const smile = div("vignette");
  const field = stepper(t("editor.teeth.each"), [1, MOST_TEETH], (teeth, typist) =>
    draft.edit((edition) => Object.assign(edition, { teeth }), typist),
  );
  draft.watch(() => {
    field.show(draft.edition.teeth);
    smile.replaceChildren(new Smile(0, draft.edition.teeth).node);
  });
  return [smile, div("steppers", field.node), el("p", {}, t("editor.teeth.about"))];
}
