/** Sound effects: keeps an audio context running whenever the browser allows one, and plays on it. */

import { onSettings, settings } from "../common/settings.js";
import { onGesture } from "./gestures.js";
import { reportLock } from "./locks.js";
import { Mixer } from "./mixer.js";

export { isBlocked, onBlockedChange } from "./locks.js";

const CLOCK_CHECK_MS = 1500;

/** @type {{context: AudioContext, mixer: Mixer} | null} */
let output = null;
let clockCheck = 0;

/**
 * Plays a sound now or never: one scheduled on a stopped context would burst out when it restarts.
 * @param {string} name
 * @param {import("./sounds.js").Options} [options]
 */
export function play(name, options) {
  if (!isWanted() || output?.context.state !== "running") return;
  try {
    output.mixer.play(name, { ...options, gentle: settings.gentle });
  } catch (error) {
    console.warn(`The sound "${name}" could not be played.`, error);
  }
}

function isWanted() {
  return settings.effects && !document.hidden;
}

function open() {
  try {
    // Ambient sound mixes with the family's music or a video call, where "playback" would stop it.
    if ("audioSession" in navigator) Object.assign(navigator.audioSession ?? {}, { type: "ambient" });
    const context = new AudioContext();
    context.onstatechange = followState;
    return { context, mixer: new Mixer(context) };
  } catch {
    return null; // With no Web Audio, or no device for it, the game is played in silence.
  }
}

function close() {
  if (!output) return;
  output.context.onstatechange = null;
  output.context.close().catch(() => {});
  output = null;
}

function followState() {
  const isStopped = output !== null && output.context.state !== "running";
  if (isStopped || !isWanted()) output?.mixer.silence();
  reportLock("effects", settings.effects && isStopped);
}

/** Starts or rests the context. A refusal needs no handling, as the next gesture tries again. */
function refresh() {
  if (isWanted()) {
    output ??= open();
    output?.context.resume().then(checkClock, () => {});
  } else {
    output?.context.suspend().catch(() => {});
  }
  followState();
}

/** Back from the home screen, Safari may call a context "running" while its clock stands still. */
function checkClock() {
  const context = output?.context;
  if (!context || clockCheck) return;
  const before = context.currentTime;
  clockCheck = setTimeout(() => {
    clockCheck = 0;
    if (context !== output?.context || context.state !== "running" || context.currentTime > before) return;
    close();
    refresh();
  }, CLOCK_CHECK_MS);
}

onGesture(() => {
  // After a call, Safari may refuse for ever to resume an interrupted context. A new one works.
  if (["interrupted", "closed"].includes(output?.context.state ?? "")) close();
  refresh();
});
document.addEventListener("visibilitychange", refresh);
onSettings(refresh);
refresh();
