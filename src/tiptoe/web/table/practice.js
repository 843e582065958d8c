/** The practice word before a child's turn. Only the host marks it, and a mark never changes the game. */

import { imageOf, partsOf } from "../backends/word-pictures.js";
import { t } from "../i18n/i18n.js";
import { faceOf, namesOf } from "../stage/characters.js";
import { roundThing } from "../stage/glow.js";
import { button, roundButton } from "../ui/controls.js";
import { div, el, range } from "../ui/dom.js";
import { sentence } from "../ui/language.js";
import { after } from "../ui/timers.js";
import { drawCurtain } from "./curtain.js";

/** @import { Mark } from "../backends/backend.js" */
/** @import { Practice } from "../types.js" */
/** @import { Session } from "./session.js" */
/** @import { Begin } from "./situations.js" */

/** If the grown-up has stepped away, a remote child may play on after this long. */
const PATIENCE_MS = 30_000;
/** The card stays this long after a mark, so that a double tap neither marks twice nor spins the wheel. */
const SETTLE_MS = 400;

/** @type {Begin} */
export function showWord(session, over) {
  const { app, stage, table, connection, marker } = session;
  const { practice } = table;
  if (!practice) return;
  const { seat, repeats, said, nth, of } = practice;
  const { host } = connection.you;
  const card = showCard(session, practice, over);
  const counts = div("counts", ...range(repeats).map((i) => div(i < said ? "count done" : "count")));
  const hear = roundButton("sound-on", t("practice.hear"), () =>
    app.narrator.say("practice.word", { word: practice.word }, { always: true }),
  );
  const thing = roundThing(host ? "tick" : "next");

  let marking = false;
  /** @param {Mark} mark */
  const mark = async (mark) => {
    if (marking || marker.isSending) return offerRight();
    marking = true;
    stage.glow.withdraw();
    if (mark === "right" || mark === "helped") {
      stage.pace.sound("safe");
      counts.children[said].classList.add("done");
      stage.pace.jump(card, SETTLE_MS);
    }
    await stage.pace.pause(SETTLE_MS);
    await marker.mark(practice, mark);
    marking = false;
    counts.children[said].classList.remove("done");
    after(SETTLE_MS, over, offerRight);
  };
  const offerRight = () => {
    if (!marking) stage.glow.offer({ thing, label: t("practice.right"), act: () => mark("right") }, over);
  };

  const marks = [
    host && button("again", t("practice.again"), () => mark("again")),
    host && button("hand", t("practice.helped"), () => mark("helped")),
    thing,
    host && button("next", t("practice.skip"), () => mark("skipped")),
  ];
  const undo = host && table.last_mark && roundButton("back", t("practice.undo"), () => marker.undo());
  const place = of > 1 && el("strong", {}, `${nth + 1}/${of}`);
  const top = div(
    "word-top",
    faceOf(stage.characters[seat]),
    place,
    repeats > 1 && counts,
    div("row", undo, hear),
  );
  drawCurtain(stage, over, "practice", top, card, div("marks", ...marks), host && triesSoFar(session, seat));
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
 * The picture with its word small beneath or, with no picture to name, the word large and said first.
 * @param {Session} session
 * @param {Practice} practice
 * @param {AbortSignal} over
 */
function showCard({ app, stage }, practice, over) {
  const { story } = stage;
  const { word, picture, unsaid } = partsOf(practice);
  const text = el("p", { class: "word", dir: "auto", translate: "no" }, word);
  text.style.setProperty("--letters", String(lineLength(word)));
  const card = div("word-card", text);
  const sayWord = () => story.said.then(() => over.aborted || story.speak("practice.word", { word }));
  const withoutPicture = () => {
    card.classList.remove("pictured");
    card.replaceChildren(text);
    if (unsaid) sayWord();
  };
  stage.followTurn();
  story.tell("practice.say", namesOf(stage.characters[practice.seat]));
  story.write("practice.word", { word });
  if (!unsaid) sayWord();
  if (!picture) return card;
  card.classList.add("pictured");
  imageOf(app, picture).then((image) => {
    image?.addEventListener("error", withoutPicture);
    if (image) card.prepend(image);
    else withoutPicture();
  });
  return card;
}

/**
 * @param {Session} session
 * @param {number} current the seat whose word it is
 */
function triesSoFar({ stage, table }, current) {
  const counted = stage.characters.filter(({ seat }) => seat === current || table.tries[seat] > 0);
  return el(
    "p",
    { class: "tries" },
    ...counted.map(({ name, seat }) => sentence("practice.tries", { name, count: table.tries[seat] })),
  );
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
