/** The practice word before a child's turn. Only the host marks it, and a mark never changes the game. */

import { faceOf } from "../common/characters.js";
import { button, roundButton } from "../common/controls.js";
import { div, el, range } from "../common/dom.js";
import { t } from "../common/words.js";
import { say } from "../sound/narrator.js";
import { after, drawCurtain, roundThing } from "./curtain.js";
import { offer } from "./glow.js";
import { sound } from "./pace.js";

/** @import { Begin } from "./situations.js" */

/** If the grown-up has stepped away, a remote child may play on after this long. */
const PATIENCE_MS = 30_000;
/** A double tap on Right is one mark, not two. */
const BETWEEN_MARKS_MS = 400;

/** @type {Begin} */
export function showWord(session, over) {
  const { stage, table, connection } = session;
  if (!table.practice) return;
  const { seat, word, repeats, said, turn } = table.practice;
  const { host } = connection.you;

  const large = el("p", { class: "word", dir: "auto" }, word);
  large.style.setProperty("--letters", String(Math.max(6, Math.min(22, word.length))));
  const counts = div("counts", ...range(repeats).map((i) => div(i < said ? "count done" : "count")));
  const hear = roundButton("sound-on", t("practice.hear"), () => say(word, { always: true }));
  const thing = roundThing(host ? "tick" : "next");

  let marking = false;
  /** @param {"right" | "again" | "skipped"} mark */
  const mark = async (mark) => {
    if (marking) return;
    marking = true;
    if (mark === "right") sound("safe");
    // If it fails the word is still up, and can be marked again.
    await connection.change("POST", "/practice/marks", { turn, said, mark }).catch(() => {});
    marking = false;
    after(BETWEEN_MARKS_MS, over, offerRight);
  };
  const offerRight = () => offer({ thing, label: t("practice.right"), act: () => mark("right") });

  const marks = host
    ? [
        button("again", t("practice.again"), () => mark("again")),
        thing,
        button("next", t("practice.skip"), () => mark("skipped")),
      ]
    : [thing];
  const top = div("word-top", faceOf(stage.characters[seat]), repeats > 1 && counts, hear);
  drawCurtain(stage, over, "practice", top, large, div("marks", ...marks));
  stage.view.scene.moveOn();
  stage.tell("practice.say", seat, { word });

  if (host) return after(BETWEEN_MARKS_MS, over, offerRight);
  thing.classList.add("awaited");
  if (!session.plays(seat)) return;
  after(PATIENCE_MS, over, () => {
    thing.classList.remove("awaited");
    offer({ thing, label: t("skip"), act: () => session.dismiss(`word ${table.version}`) });
  });
}
