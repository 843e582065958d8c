/** What there is to edit in The Magic Tooth Fairy: the ring, the spinner, the cards and the teeth. */

import { t } from "../../i18n/i18n.js";
import * as limits from "../../rules/limits.js";
import { badgeOf, Wheel } from "../../stage/wheel.js";
import { picture } from "../../ui/art.js";
import { div, el, range } from "../../ui/dom.js";
import { Bedroom, space } from "./bedroom.js";
import { Pile } from "./pile.js";
import { CARDS } from "./rules/edition.js";
import { paintSector } from "./sectors.js";

/** @import { EditorPlan } from "../manifest.js" */

/** @returns {EditorPlan} */
export function editorPlan() {
  return {
    spaces: {
      key: "board",
      kinds: ["wobbly", "bed", "again"],
      kindTitle: t("editor.kind"),
      draw: space,
      captioned: true,
      describe: (kind) => t(`space.${kind}`),
      about: t("editor.ring.about"),
    },
    sectors: {
      key: "spinner",
      kinds: [1, 2, 3, 4, 5, 6],
      kindTitle: t("editor.number"),
      draw: (number) => badgeOf(paintSector, number),
      describe: String,
      controls: [
        {
          name: "steps",
          label: t("editor.steps"),
          limits: [1, limits.SPACES],
          read: Number,
          write: (_, steps) => steps,
        },
      ],
    },
    numbers: [
      {
        key: "deck",
        icon: "tooth-fairy/card-back",
        heading: ({ deck }) =>
          el("h2", {}, t("editor.deck.total", { count: CARDS.reduce((sum, card) => sum + deck[card], 0) })),
        fields: CARDS.map((name) => ({
          name,
          label: t(`card.${name}`),
          limits: [0, limits.CARDS],
          icon: `tooth-fairy/card-${name}`,
        })),
      },
      {
        key: "teeth",
        icon: "tooth-fairy/tooth",
        heading: ({ teeth }) =>
          div("vignette wide coins", ...range(teeth).map(() => picture("tooth-fairy/tooth"))),
        fields: [{ label: t("editor.teeth.each"), limits: [1, limits.TEETH] }],
        about: t("editor.teeth.about"),
      },
    ],
    furnish(board, edition) {
      const room = new Bedroom(board, edition);
      const [spinner, deck] = [new Wheel(paintSector, edition.spinner).node, new Pile().node];
      const things = { spinner, deck, teeth: room.bed.node };
      return { layOut: (size) => room.layOut(size), spaces: room.spaces, things, loose: [spinner, deck] };
    },
  };
}
