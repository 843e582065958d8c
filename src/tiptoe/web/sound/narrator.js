/** The narrator. Speech engines fail in many ways, and none of them may hold up the game. */

import { onSettings, settings } from "../common/settings.js";
import { language } from "../common/words.js";
import { onGesture } from "./gestures.js";
import { reportLock } from "./locks.js";
import { rankVoices } from "./voices.js";

const RATES = { slow: 0.8, normal: 0.95, fast: 1.15 };
const START_WITHIN_MS = 1500;
/** Half as long again as an unhurried voice needs. */
const MS_PER_LETTER = 110;
const WATCH_EVERY_MS = 200;
/** Safari's cancel() works late, and takes with it a sentence that follows straight after. */
const SETTLE_MS = 80;
/** When to look again for voices, as older Safari loads them late without a word. */
const LOOK_AGAIN_MS = [250, 1000, 3000, 8000];

/** @type {SpeechSynthesis | undefined} */
const engine = globalThis.speechSynthesis;
const changes = new EventTarget();

/** @type {SpeechSynthesisVoice[]} */
let installed = [];
/** URIs of voices that are listed but cannot speak, such as an online voice with no network. */
const broken = new Set();
/**
 * The sentence being said. Holding its utterance also keeps it from the garbage collector, which in
 * Chromium would take its "end" event too.
 * @type {{utterance: SpeechSynthesisUtterance, always: boolean, finish: () => void} | null}
 */
let sentence = null;
/** The timer that holds the next sentence back after a cancel(). */
let settling = 0;
let hasBeenTouched = false;
/** A click or a key unlocks speech everywhere; a long press or a drag may not have. */
let hasBeenTapped = false;
/** The only proof that speech is unlocked: iOS drops a forbidden sentence without any event. */
let hasAnswered = false;
/** Once the engine leaves a sentence hanging, nobody waits for it until it finishes one. */
let isReliable = true;

/**
 * Says a sentence in place of any other. Resolves when it ends, or at once if it cannot be heard.
 * @param {string} text
 * @param {{always?: boolean}} [options] `always` speaks even with the narrator switched off
 * @returns {Promise<void>}
 */
export function say(text, { always = false } = {}) {
  if (!settings.voice && !always) return Promise.resolve();
  hush();
  const voice = chosenVoice();
  const isAllowed = (hasBeenTouched || hasAnswered) && !document.hidden;
  if (!engine || !voice || !isAllowed || !text.trim()) return Promise.resolve();
  return new Promise((resolve) => {
    const utterance = utteranceOf(text, voice);
    sentence = { utterance, always, finish: follow(utterance, resolve) };
    if (!settling) speak(utterance);
    if (!isReliable) resolve();
  });
}

/** Stops the narrator, and lets go of whoever waits for the sentence. */
export function hush() {
  sentence?.finish();
  if (settling || !(engine?.speaking || engine?.pending)) return;
  engine.cancel();
  settling = setTimeout(() => {
    settling = 0;
    if (sentence) speak(sentence.utterance);
  }, SETTLE_MS);
}

/**
 * The voices on offer in the page's language, best first. An `online` one sends its words away.
 * @returns {{uri: string, name: string, online: boolean}[]}
 */
export function voices() {
  return ranked().map((voice) => ({ uri: voice.voiceURI, name: voice.name, online: !voice.localService }));
}

/** @param {() => void} callback */
export function onVoicesChange(callback) {
  changes.addEventListener("change", () => callback());
}

function ranked() {
  return rankVoices(installed, language(), navigator.languages);
}

/** Sentences hold children's names, so only a grown-up's choice sends them to an online voice. */
function chosenVoice() {
  const working = ranked().filter((voice) => !broken.has(voice.voiceURI));
  return (
    working.find((voice) => voice.voiceURI === settings.voiceName) ??
    working.find((voice) => voice.localService)
  );
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 */
function utteranceOf(text, voice) {
  // Some engines obey markup, and Apple's obey [[commands]]: a name must only ever be read out.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>[\]]/g, " "));
  utterance.voice = voice;
  utterance.lang = voice.lang.replaceAll("_", "-"); // Android goes by this, and ignores the voice.
  utterance.rate = RATES[settings.speed] ?? RATES.normal;
  utterance.volume = settings.gentle ? 0.75 : 1;
  for (const type of ["start", "end"]) utterance.addEventListener(type, noteAnswer);
  return utterance;
}

/**
 * Calls `release` when the utterance is over or overdue. Returns a function that stops following it.
 * @param {SpeechSynthesisUtterance} utterance
 * @param {() => void} release
 */
function follow(utterance, release) {
  const giveUp = () => {
    isReliable = false;
    release();
  };
  const unstarted = setTimeout(giveUp, START_WITHIN_MS);
  const unended = setTimeout(
    () => {
      giveUp();
      clearInterval(watch);
    },
    START_WITHIN_MS + (utterance.text.length * MS_PER_LETTER) / utterance.rate,
  );
  let watch = 0;
  const finish = () => {
    for (const timer of [unstarted, unended, watch]) clearTimeout(timer);
    utterance.onstart = utterance.onend = utterance.onerror = null;
    sentence = null;
    release();
  };
  const succeed = () => {
    isReliable = true;
    finish();
  };
  utterance.onstart = () => {
    clearTimeout(unstarted);
    // Some engines fall silent and never send "end".
    watch ||= setInterval(() => engine?.speaking || succeed(), WATCH_EVERY_MS);
  };
  utterance.onend = succeed;
  utterance.onerror = ({ error }) => {
    if (/network|unavailable/.test(error)) broken.add(utterance.voice?.voiceURI);
    finish();
  };
  return finish;
}

/** @param {SpeechSynthesisUtterance} utterance */
function speak(utterance) {
  try {
    if (engine?.paused) engine.resume();
    engine?.speak(utterance);
  } catch {
    sentence?.finish();
  }
}

function noteAnswer() {
  if (hasAnswered) return;
  isReliable = true; // Sentences that vanished until now were forbidden, not lost.
  hasAnswered = true;
  reportLock("voice", false);
}

/**
 * iOS speaks only once it has been asked to inside a gesture, afresh on every page, and the game's
 * sentences come later, from the network. So a blank is said at every chance until the engine answers.
 */
function unlock() {
  const voice = settings.voice && !hasAnswered ? chosenVoice() : undefined;
  reportLock("voice", voice !== undefined && !hasBeenTapped);
  if (voice) speak(Object.assign(utteranceOf(" ", voice), { volume: 0 }));
}

function readVoices() {
  const before = installed.map((voice) => voice.voiceURI).join();
  installed = engine?.getVoices() ?? [];
  if (installed.map((voice) => voice.voiceURI).join() === before) return;
  unlock();
  changes.dispatchEvent(new Event("change"));
}

onGesture(({ type }) => {
  hasBeenTouched = true;
  hasBeenTapped ||= type === "click" || type === "keydown";
  if (installed.length === 0) readVoices();
  unlock();
});
onSettings(() => {
  if (!settings.voice && !sentence?.always) hush();
  broken.clear();
  unlock();
});
// Speech belongs to the browser, and would carry on over another tab or the next page.
document.addEventListener("visibilitychange", () => document.hidden && sentence && hush());
addEventListener("pagehide", () => sentence && hush());
addEventListener("online", () => broken.clear());
engine?.addEventListener?.("voiceschanged", readVoices);
for (const delay of LOOK_AGAIN_MS) setTimeout(readVoices, delay);
readVoices();
