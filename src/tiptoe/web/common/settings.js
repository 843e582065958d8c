/** How this device likes to play. */

import { keep, recall } from "./storage.js";

const DEFAULTS = {
  effects: true,
  voice: true,
  voiceName: "",
  gentle: false,
  speed: /** @type {"slow" | "normal" | "fast"} */ ("normal"),
  motion: /** @type {"auto" | "reduced" | "full"} */ ("auto"),
  /** Empty follows the browser. */
  language: "",
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...recall("settings", {}) };

/** @type {Set<() => void>} */
const listeners = new Set();
const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  keep("settings", Object.assign(settings, changes));
  announce();
}

/**
 * @param {() => void} listener
 * @returns {() => void} a way to stop listening
 */
export function onSettings(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function reducedMotion() {
  return settings.motion === "auto" ? systemCalm.matches : settings.motion === "reduced";
}

function announce() {
  document.documentElement.classList.toggle("still", reducedMotion());
  for (const listener of listeners) listener();
}

systemCalm.addEventListener("change", announce);
announce();
