/** The end of a game: a party for everyone, and one touch to play again. */

import { t } from "../i18n/i18n.js";
import { namesOf, poseOf } from "../stage/characters.js";
import { roundThing } from "../stage/glow.js";
import { Scene } from "../stage/scene.js";
import { picture, SEAT_COLORS } from "../ui/art.js";
import { div, range, showUntil } from "../ui/dom.js";
import { sentence } from "../ui/language.js";
import { explain } from "../ui/refusal.js";
import { after } from "../ui/timers.js";

/** @import { Values } from "../i18n/i18n.js" */
/** @import { Tabletop } from "../stage/tabletop.js" */
/** @import { State } from "../types.js" */
/** @import { Begin } from "./situations.js" */

/** Long enough that a child who is still tapping sees who won. */
const APPLAUSE_MS = 1500;

/** How long a robot enjoys its win, before the party is the children's. */
const ROBOTS_MOMENT_MS = 2200;

const STAGINGS = {
  wide: {
    set: [160, 100],
    ground: [80, 140, 600, 110],
    burst: [80, 56, 170, 170],
    host: [48, 33, 64, 34],
    banner: [80, 8, 150, 13],
    children: [80, 73, 152, 50],
    again: [126, 32, 29, 29],
  },
  tall: {
    set: [100, 160],
    ground: [50, 250, 400, 300],
    burst: [50, 76, 170, 170],
    host: [50, 38, 80, 42],
    banner: [50, 8, 96, 14],
    children: [50, 90, 98, 54],
    again: [50, 136, 28, 28],
  },
};

/**
 * Every child is as big as every other, and has something to keep. A winner has a crown as well.
 * @param {Tabletop} stage
 * @param {State} state
 * @param {AbortSignal} over
 * @param {Record<string, HTMLElement>} [controls]
 */
export function showParty(stage, state, over, controls = {}) {
  const { characters, story, pace } = stage;
  const { host, keepsakes } = stage.view.party(state);
  const guests = characters.map((character) => {
    const crown = state.winners.includes(character.seat) && picture("icons/crown", "crown");
    const child = picture(poseOf(character, "cheer"), "", character.seat);
    return div("reveller", div("dancing", child, crown), div("keepsake", keepsakes[character.seat]));
  });
  const banner = div("banner");
  /** @type {(key: string, values?: Values) => void} */
  const proclaim = (key, values) => {
    banner.replaceChildren(sentence(key, values));
    banner.style.setProperty("--letters", String(Math.max(14, banner.textContent?.length ?? 0)));
    pace.appear(banner, 600);
  };
  const parts = {
    burst: picture("icons/burst"),
    ground: div("ground"),
    confetti: div("layer confetti", ...range(18).map(scrap)),
    host,
    children: div("revellers", ...guests),
    banner,
  };
  const scene = new Scene(pace, "party", { ...parts, ...controls }, STAGINGS);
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
  if (!isRobots) return;
  after(ROBOTS_MOMENT_MS, over, () => {
    for (const { seat, look } of characters) guests[seat].classList.toggle("onlooker", look === "robot");
    proclaim("line.your-party");
  });
}

/** @type {Begin} */
export function celebrate(session, over) {
  const { stage, table, connection } = session;
  const again = roundThing("again");
  again.hidden = true;
  showParty(stage, table.state, over, { again });

  const offerAgain = () => {
    const act = () =>
      connection
        .change((handle) => handle.again())
        .then(() => session.dismiss("ending"))
        .catch((error) => {
          stage.story.write("trouble.again", { reason: explain(error) });
          after(APPLAUSE_MS, over, offerAgain);
        });
    stage.glow.offer(
      { thing: again, label: t("again"), act, remind: () => stage.story.speak("line.again") },
      over,
    );
  };
  // Nothing appears under a finger that is still tapping where the last thing glowed.
  after(APPLAUSE_MS, over, () => {
    again.hidden = !session.seated;
    if (session.seated) offerAgain();
  });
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
