/** What a child may do after the party: play again, go home, or say goodnight. */

import { playAgain } from "../backends/spare-copy.js";
import { t } from "../i18n/i18n.js";
import { roundThing } from "../stage/glow.js";
import { roundButton } from "../ui/controls.js";
import { explain } from "../ui/refusal.js";
import { after } from "../ui/timers.js";
import { bedtimeOf, setBedtime } from "./goodnight.js";
import { endSession } from "./leaving.js";

/** @import { Session } from "./session.js" */
/** @typedef {{name: string, icon: string, label: string, act: () => unknown, line?: string}} Ending */

/** How long the glow rests on a picture. The first rest outlasts the reminder, which names all three. */
const REST_MS = { first: 12000, later: 5000 };
const RETRY_MS = 1500;

/**
 * Again glows, with home and the moon beside it. A single switch can take only what glows, so the glow moves on
 * from one to the next, unless the child plays by touch.
 * @param {Session} session
 * @param {AbortSignal} over
 * @param {HTMLElement} row
 */
export function offerEndings(session, over, row) {
  const { glow, story, senses } = session.stage;
  const endings = endingsOf(session, () => after(RETRY_MS, over, () => offerEndings(session, over, row)));
  const chosen = new AbortController();
  over.addEventListener("abort", () => chosen.abort());

  /** @type {(glowing: number, line?: string) => void} */
  const show = (glowing, line) => {
    const takes = endings.map(({ act }) => () => {
      chosen.abort();
      act();
    });
    const nodes = endings.map(({ name, icon, label }, i) => {
      const node = i === glowing ? roundThing(icon) : roundButton(icon, label, takes[i]);
      node.dataset.ending = name;
      return node;
    });
    row.replaceChildren(...nodes);
    if (glowing < 0) return;
    const remind = () => line && story.speak(line);
    glow.offer({ thing: nodes[glowing], label: endings[glowing].label, act: takes[glowing], remind }, over);
  };
  /** @type {(glowing: number, ms: number) => void} */
  const rest = (glowing, ms) =>
    senses.clock.afterWatching(ms, chosen.signal, () => {
      const next = glow.mayMoveOn ? (glowing + 1) % endings.length : glowing;
      if (next !== glowing) show(next);
      rest(next, REST_MS.later);
    });

  const { line } = endings[0];
  show(line ? 0 : -1, line);
  if (line && endings.length > 1) rest(0, REST_MS.first);
}

/**
 * One with a line glows first. Someone who only watches cannot play again, and nothing glows for them.
 * @param {Session} session
 * @param {() => void} retry
 * @returns {Ending[]}
 */
function endingsOf(session, retry) {
  const goToBed = () => {
    session.dismissed.add("party");
    setBedtime(session, "asleep");
  };
  const goAgain = () =>
    playAgain(session.app.backend, session.connection)
      .then(() => session.dismiss("ending"))
      .catch((error) => {
        session.stage.story.write("trouble.again", { reason: explain(error) });
        retry();
      });
  const again = { name: "again", icon: "again", label: t("again"), act: goAgain, line: "line.again" };
  const home = { name: "home", icon: "home", label: t("ending.home"), act: () => endSession(session) };
  const moon = { name: "goodnight", icon: "moon", label: t("ending.goodnight"), act: goToBed };
  if (bedtimeOf(session)) return [{ ...moon, line: "line.moon" }];
  return session.seated ? [again, home, moon] : [home, moon];
}
