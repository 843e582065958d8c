/** The end of a game: a party for the winner, a cheer for everyone, and one touch to play again. */

import { t } from "../i18n/i18n.js";
import { poseOf } from "../stage/characters.js";
import { roundThing } from "../stage/glow.js";
import { Scene } from "../stage/scene.js";
import { url } from "../ui/address.js";
import { picture, SEAT_COLORS } from "../ui/art.js";
import { roundButton } from "../ui/controls.js";
import { div, download, range, showUntil } from "../ui/dom.js";
import { sentence } from "../ui/language.js";
import { after } from "../ui/timers.js";

/** @import { Connection } from "../backends/backend.js" */
/** @import { Tabletop } from "../stage/tabletop.js" */
/** @import { Begin } from "./situations.js" */

/** Long enough that a child who is still tapping sees who won. */
const APPLAUSE_MS = 1500;

const STAGINGS = {
  wide: {
    set: [160, 100],
    ground: [80, 140, 600, 110],
    burst: [62, 52, 170, 170],
    prize: [22, 60, 42, 50],
    winner: [66, 62, 50, 65],
    crown: [66, 27, 20, 20],
    banner: [80, 9, 150, 15],
    friends: [124, 85, 64, 28],
    again: [126, 35, 29, 29],
    extras: [126, 59, 62, 14],
  },
  tall: {
    set: [100, 160],
    ground: [50, 228, 400, 300],
    burst: [60, 56, 170, 170],
    prize: [22, 62, 42, 50],
    winner: [68, 62, 50, 65],
    crown: [68, 28, 20, 20],
    banner: [50, 9, 96, 15],
    friends: [32, 114, 58, 25],
    again: [79, 114, 28, 28],
    extras: [50, 143, 62, 15],
  },
};

/**
 * @param {Tabletop} stage
 * @param {number} seat
 * @param {AbortSignal} over
 * @param {Record<string, HTMLElement>} [controls]
 */
export function showWinner(stage, seat, over, controls = {}) {
  const cheering = stage.characters.map((character) =>
    picture(poseOf(character, "cheer"), "dancing", character.seat),
  );
  const { name } = stage.characters[seat];
  const banner = div("banner", sentence("won", { name }));
  banner.style.setProperty("--letters", String(Math.max(14, banner.textContent?.length ?? 0)));
  const parts = {
    burst: div("burst"),
    ground: div("ground"),
    confetti: div("layer confetti", ...range(22).map(scrap)),
    prize: stage.game.prize(stage.edition),
    winner: cheering[seat],
    crown: picture("icons/crown", "dancing"),
    banner,
    friends: div("friends", ...cheering.filter((_, other) => other !== seat)),
  };
  const scene = new Scene(stage.pace, "party", { ...parts, ...controls }, STAGINGS);
  showUntil(over, stage.floor, scene.node);
  scene.open();
  stage.pace.appear(banner, 600);
  stage.pace.sound("win");
  stage.tell("won", seat);
  stage.story.tell("well-played");
  after(APPLAUSE_MS, over, () => stage.pace.sound("cheer"));
}

/** @type {Begin} */
export function celebrate(session, over) {
  const { stage, table, connection } = session;
  const again = roundThing("again");
  const extras = div(
    "extras",
    roundButton("home", t("home"), () => location.assign(url(""))),
    roundButton("watch", t("watch"), () => location.assign(url(`watch?table=${table.id}`))),
    roundButton("download", t("record.download"), () => downloadRecord(connection)),
    connection.you.host &&
      roundButton("words", t("practice.summary"), () => location.assign(url(`words?table=${table.id}`))),
  );
  const summary = connection.you.host && /** @type {HTMLElement} */ (extras.lastElementChild);
  if (summary) {
    summary.hidden = true;
    const show = (/** @type {{summary: unknown[]}} */ marks) =>
      summary.toggleAttribute("hidden", !marks.summary.length);
    connection.handle.practice().then(show, () => {});
  }
  again.hidden = extras.hidden = true;
  showWinner(stage, table.state.turn, over, { again, extras });

  const offerAgain = () => {
    const act = () =>
      connection.change((handle) => handle.again()).catch(() => after(APPLAUSE_MS, over, offerAgain));
    stage.glow.offer({ thing: again, label: t("again"), act }, over);
  };
  // Nothing appears under a finger that is still tapping where the last thing glowed.
  after(APPLAUSE_MS, over, () => {
    extras.hidden = false;
    again.hidden = !session.seated;
    if (session.seated) offerAgain();
  });
}

/** @param {Connection} connection */
export async function downloadRecord({ handle, table: { game } }) {
  const record = await handle.record().catch(() => null);
  if (record) download(record, `${game}-${new Date().toISOString().slice(0, 10)}.json`);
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
