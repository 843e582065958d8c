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

/** @type {Record<string, unknown[]>} */
const CHOICES = { speed: ["slow", "normal", "fast"], motion: ["auto", "reduced", "full"] };

/** @typedef {typeof DEFAULTS} Settings */

export const settings = saved();

/** @type {Set<() => void>} */
const listeners = new Set();
const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  keep("settings", { ...saved(), ...changes });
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

/** A value that this version does not know, perhaps from a newer one, gives way to the default. */
function saved() {
  const kept = recall("settings", /** @type {Record<string, unknown> | null} */ (null));
  const entries = Object.entries(DEFAULTS).map(([name, usual]) => {
    const value = kept?.[name];
    const known = CHOICES[name]?.includes(value) ?? typeof value === typeof usual;
    return [name, known ? value : usual];
  });
  return /** @type {Settings} */ (Object.fromEntries(entries));
}

function announce() {
  document.documentElement.classList.toggle("still", reducedMotion());
  for (const listener of listeners) listener();
}

systemCalm.addEventListener("change", announce);
// Another tab may have changed them. This page's words are already loaded, so its language stays.
addEventListener("storage", ({ key }) => {
  if (!key?.endsWith(".settings")) return;
  Object.assign(settings, saved(), { language: settings.language });
  announce();
});
announce();
