/** The practice word before a child's turn. Whatever glows only goes on, so a child cannot mark themselves. */

import { t } from "../i18n/i18n.js";
import { addressOf } from "../people/media.js";
import { around, inPhrase } from "../people/phrases.js";
import { RESULTS } from "../people/sessions.js";
import { voiceNote } from "../shell/voice-note.js";
import { faceOf, namesOf } from "../stage/characters.js";
import { roundThing } from "../stage/glow.js";
import { roundButton } from "../ui/controls.js";
import { isDialogOpen } from "../ui/dialog.js";
import { div, el, range } from "../ui/dom.js";
import { after } from "../ui/timers.js";
import { leaveOutButton, whoIsUp } from "./call-up.js";
import { drawCurtain } from "./curtain.js";
import { GrownUpControls } from "./grown-up-controls.js";
import { endSession } from "./leaving.js";

/** @import { Card } from "../types.js" */
/** @import { Session } from "./session.js" */
/** @import { Begin } from "./situations.js" */

/** If the grown-up has stepped away, a remote child may play on after this long. */
const PATIENCE_MS = 30_000;

/** @type {Begin} */
export function showWord(session, over) {
  const { app, stage, table, practising } = session;
  const { card, isHere, practice } = practising;
  if (!card) return;
  const { repeats, said, nth, of } = card;
  const child = whoIsUp(session);
  const thing = roundThing("next");
  const hear = roundButton("sound-on", t("practice.hear"), async () => {
    const word = inPhrase(card.word, card.phrase);
    await app.narrator.say("practice.word", { word }, { always: true });
    const isWithheld =
      app.narrator.deviceVoice.withholdsTyped && !(await app.narrator.recordings.clipOf(word));
    if (!isWithheld || curtain.querySelector(".voice-note")) return;
    curtain.firstElementChild?.appendChild(voiceNote(app)).scrollIntoView({ block: "nearest" });
  });
  const top = div(
    "word-top",
    faceOf(child),
    isHere && practice.seating.teams && el("bdi", { class: "called" }, child.name),
    of > 1 && el("strong", {}, `${nth + 1}/${of}`),
    repeats > 1 && div("counts", ...range(repeats).map((i) => div(i < said ? "count done" : "count"))),
    hear,
  );
  const controls = new GrownUpControls(session, over);
  const marks = isHere && practice.up && markBar(session, controls, over);
  stage.followTurn();
  stage.story.tell("practice.say", namesOf(child));
  const curtain = drawCurtain(
    stage,
    over,
    "practice",
    top,
    div("word-middle", faceOfCard(session, card, over), thing),
    marks,
  );
  over.addEventListener("abort", () => stage.story.turnPage());

  /** @param {() => unknown} act */
  const offer = (act) => {
    thing.classList.remove("awaited");
    stage.glow.offer({ thing, label: t("practice.go-on"), act }, over);
  };
  const goOn = () => {
    practice.goOn();
    session.settle();
  };
  thing.classList.add("awaited");
  if (isHere) controls.armed.then(() => offer(goOn));
  else if (session.plays(table.state.turn))
    after(PATIENCE_MS, over, () => offer(() => session.dismiss(`word ${table.version}`)));
}

/**
 * @param {Session} session
 * @param {GrownUpControls} controls
 * @param {AbortSignal} over
 */
function markBar(session, controls, over) {
  const { practice } = session.practising;
  const marks = RESULTS.map((result, i) => {
    const mark = controls.button(
      [el("kbd", { "aria-hidden": "true" }, String(i + 1)), t(`practice.${result}`)],
      () => {
        practice.mark(result);
        session.marks += 1;
      },
    );
    mark.dataset.mark = result;
    mark.setAttribute("aria-keyshortcuts", String(i + 1));
    return mark;
  });
  /** @param {KeyboardEvent} event */
  const onKey = ({ key, code, repeat, ctrlKey, metaKey, altKey }) => {
    // On a French keyboard the digits need Shift.
    const number = /^\d$/.test(key) ? key : code.match(/^Digit(\d)$/)?.[1];
    if (!(repeat || ctrlKey || metaKey || altKey || isDialogOpen())) marks[Number(number) - 1]?.click();
  };
  addEventListener("keydown", onKey, { signal: over });
  return div(
    "grown-ups",
    el("div", { class: "marks", role: "group", "aria-label": t("practice.marks") }, ...marks),
    div(
      "asides",
      practice.canUndo && controls.button([t("practice.undo")], () => undoMark(session)),
      leaveOutButton(session, controls),
      practice.seating.session && controls.button([t("practice.end")], () => endSession(session)),
    ),
  );
}

/** @param {Session} session */
export function undoMark(session) {
  session.practising.practice.undo();
  session.marks += 1;
  session.settle();
}

/**
 * The picture with its word small beneath or, with no picture to name, the word large and said first.
 * @param {Session} session
 * @param {Card} card
 * @param {AbortSignal} over
 */
function faceOfCard({ app, stage: { story } }, card, over) {
  const { picture, phrase, spoken } = card;
  const word = inPhrase(card.word, phrase);
  const [before, behind] = around(phrase);
  const target = el("b", { "data-word": card.word }, card.word);
  const text = el("p", { class: "word", dir: "auto", translate: "no" }, before, target, behind);
  const node = div(picture ? "word-card pictured" : "word-card", text);
  node.style.setProperty("--letters", String(lineLength(word)));
  const sayWord = () => story.said.then(() => over.aborted || story.speak("practice.word", { word }));
  story.write("practice.word", { word });
  if (spoken || !picture) sayWord();
  if (!picture) return node;
  addressOf(app, picture).then((src) => {
    if (src) return node.prepend(el("img", { src, alt: "", draggable: "false" }));
    node.classList.remove("pictured");
    if (!spoken) sayWord();
  });
  return node;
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
