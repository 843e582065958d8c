/** The practice word before a child's turn. Only the host marks it, and a mark never changes the game. */

import { t } from "../i18n/i18n.js";
import { faceOf, namesOf } from "../stage/characters.js";
import { roundThing } from "../stage/glow.js";
import { button, roundButton } from "../ui/controls.js";
import { div, el, range } from "../ui/dom.js";
import { after } from "../ui/timers.js";
import { drawCurtain } from "./curtain.js";

/** @import { Begin } from "./situations.js" */

/** If the grown-up has stepped away, a remote child may play on after this long. */
const PATIENCE_MS = 30_000;
/** The card stays this long after a mark, so that a double tap neither marks twice nor spins the wheel. */
const SETTLE_MS = 400;

/** @type {Begin} */
export function showWord(session, over) {
  const { stage, table, connection } = session;
  if (!table.practice) return;
  const { seat, word, repeats, said, turn } = table.practice;
  const { host } = connection.you;

  const large = el("p", { class: "word", dir: "auto" }, word);
  large.style.setProperty("--letters", String(lineLength(word)));
  const counts = div("counts", ...range(repeats).map((i) => div(i < said ? "count done" : "count")));
  const hear = roundButton("sound-on", t("practice.hear"), () =>
    session.app.narrator.say("practice.word", { word }, { always: true }),
  );
  const thing = roundThing(host ? "tick" : "next");

  let marking = false;
  /** @param {"right" | "again" | "skipped"} mark */
  const mark = async (mark) => {
    if (marking) return;
    marking = true;
    stage.glow.withdraw();
    if (mark === "right") {
      stage.pace.sound("safe");
      counts.children[said].classList.add("done");
      stage.pace.jump(large, SETTLE_MS);
    }
    await stage.pace.pause(SETTLE_MS);
    // If it fails the word is still up, and can be marked again.
    await connection.change((handle) => handle.mark({ turn, said, mark })).catch(() => {});
    marking = false;
    counts.children[said].classList.remove("done");
    after(SETTLE_MS, over, offerRight);
  };
  const offerRight = () =>
    marking || stage.glow.offer({ thing, label: t("practice.right"), act: () => mark("right") }, over);

  const marks = host
    ? [
        button("again", t("practice.again"), () => mark("again")),
        thing,
        button("next", t("practice.skip"), () => mark("skipped")),
      ]
    : [thing];
  const top = div("word-top", faceOf(stage.characters[seat]), repeats > 1 && counts, hear);
  drawCurtain(stage, over, "practice", top, large, div("marks", ...marks));
  stage.followTurn();
  stage.story.tell("practice.say", namesOf(stage.characters[seat]));
  stage.story.write("practice.word", { word });
  stage.story.said.then(() => over.aborted || stage.story.speak("practice.word", { word }));
  over.addEventListener("abort", () => stage.story.turnPage());

  if (host) return after(SETTLE_MS, over, offerRight);
  thing.classList.add("awaited");
  if (!session.plays(seat)) return;
  after(PATIENCE_MS, over, () => {
    thing.classList.remove("awaited");
    stage.glow.offer({ thing, label: t("skip"), act: () => session.dismiss(`word ${table.version}`) }, over);
  });
}

/**
 * How many ordinary letters a line should hold: enough for the longest word, and for a phrase to fit in a
 * few lines. The text is measured, since capitals and some scripts are nearly twice as wide.
 * @param {string} text
 */
function lineLength(text) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));
  ruler.font = `800 100px ${getComputedStyle(document.body).fontFamily}`;
  const letters = (/** @type {string} */ words) => ruler.measureText(words).width / 62;
  const longest = Math.max(...text.split(" ").map(letters));
  return Math.max(6, Math.min(22, longest), Math.sqrt(5.5 * letters(text)));
}
