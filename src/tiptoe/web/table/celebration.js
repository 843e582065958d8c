/** The end of a game: a party for everyone, and then a choice of again, home and the moon. */

import { namesOf, poseOf } from "../stage/characters.js";
import { Scene } from "../stage/scene.js";
import { picture, SEAT_COLORS } from "../ui/art.js";
import { div, range, showUntil } from "../ui/dom.js";
import { sentence } from "../ui/language.js";
import { after } from "../ui/timers.js";
import { offerEndings } from "./endings.js";
import { offerKeepsakes } from "./keepsakes.js";

/** @import { Values } from "../i18n/i18n.js" */
/** @import { Tabletop } from "../stage/tabletop.js" */
/** @import { State } from "../types.js" */
/** @import { Begin } from "./situations.js" */

/** Long enough that a child who is still tapping sees who won. */
const APPLAUSE_MS = 1500;

/** How long a robot enjoys its win, before the party is the children's. */
const ROBOTS_MOMENT_MS = 2200;

/** What every party has. A game stages its own room round these. */
const STAGINGS = {
  wide: { set: [160, 100], banner: [68, 8, 128, 13], endings: [146, 48, 25, 84] },
  tall: { set: [100, 160], banner: [50, 8, 96, 14], endings: [50, 138, 96, 26] },
};

/** At a wall screen, the endings come down to where a child can touch them. */
const WITHIN_REACH = { endings: [124, 86, 70, 22], gifts: [46, 90, 84, 18] };

/**
 * Every child is as big as every other, and has something to keep. A winner has a crown as well.
 * @param {Tabletop} stage
 * @param {State} state
 * @param {AbortSignal} over
 * @param {HTMLElement} [endings]
 * @returns {HTMLElement[]} a place on the floor in front of each child, for a gift
 */
export function showParty(stage, state, over, endings = div("")) {
  const { characters, story, pace } = stage;
  const { behind, inFront, stagings, keepsakes } = stage.view.party(state);
  const guests = characters.map((character) => {
    const crown = state.winners.includes(character.seat) && picture("icons/crown", "crown");
    const child = picture(poseOf(character, "cheer"), "", character.seat);
    return div("reveller", div("dancing", child, crown));
  });
  const places = keepsakes.map((keepsake) => div("reveller-place", div("keepsake", keepsake)));
  const gifts = characters.map(() => div("reveller-place"));
  const banner = div("banner");
  /** @type {(key: string, values?: Values) => void} */
  const proclaim = (key, values) => {
    banner.replaceChildren(sentence(key, values));
    banner.style.setProperty("--letters", String(Math.max(14, banner.textContent?.length ?? 0)));
    pace.appear(banner, 600);
  };
  const parts = {
    ...behind,
    children: div("revellers", ...guests),
    ...inFront,
    keepsakes: div("revellers", ...places),
    gifts: div("revellers gifts", ...gifts),
    confetti: div("layer confetti", ...range(18).map(scrap)),
    banner,
    endings,
  };
  const scene = new Scene(pace, "party", parts, {
    wide: { ...STAGINGS.wide, ...stagings.wide, ...(pace.settings.low && WITHIN_REACH) },
    tall: { ...STAGINGS.tall, ...stagings.tall },
  });
  over.addEventListener("abort", () => scene.toggle(false));
  showUntil(over, stage.floor, scene.node);
  scene.open();
  pace.sound("win");
  after(APPLAUSE_MS, over, () => pace.sound("cheer"));

  const winner = state.winner === null ? null : characters[state.winner];
  const isRobots = winner?.look === "robot" && characters.some(({ look }) => look !== "robot");
  /** @type {[string, Values?]} */
  const news = winner ? ["line.won", namesOf(winner)] : ["line.everyone-won"];
  proclaim(...news);
  story.recite([news, [isRobots ? "line.your-party" : "line.hooray"]]);
  if (!isRobots) return gifts;
  after(ROBOTS_MOMENT_MS, over, () => {
    for (const { seat, look } of characters) {
      for (const node of [guests[seat], places[seat], gifts[seat]])
        node.classList.toggle("onlooker", look === "robot");
    }
    proclaim("line.your-party");
  });
  return gifts;
}

/** @type {Begin} */
export function celebrate(session, over) {
  const endings = div("endings");
  offerKeepsakes(session, over, showParty(session.stage, session.table.state, over, endings));
  // Nothing appears under a finger that is still tapping where the last thing glowed.
  after(APPLAUSE_MS, over, () => offerEndings(session, over, endings));
}

/** @param {number} index */
function scrap(index) {
  const node = div("scrap");
  Object.assign(node.style, {
    left: `${(index * 37) % 100}%`,
    background: SEAT_COLORS[index % SEAT_COLORS.length][0],
    animationDelay: `${-((index * 7) % 22) / 5}s`,
    animationDuration: `${3.4 + (index % 5) / 2}s`,
  });
  return node;
}
