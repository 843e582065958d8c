/** How this device likes to play. */

import { keep, recall } from "./storage.js";

export const DEVICE_VOICE = "device";

/** @type {Record<string, unknown[]>} */
const CHOICES = { speed: ["slow", "normal", "fast"], motion: ["auto", "reduced", "full"] };

/** It fires `change` when a setting changes, here or in another tab. */
export class Settings extends EventTarget {
  effects = true;
  /** The night sounds too. */
  music = true;
  voice = true;
  /** Empty for our own voice. Else the URI of one of the device's, or DEVICE_VOICE for the best of them. */
  voiceName = "";
  gentle = false;
  /** Whether children do the steps that are not moves, such as each hop. */
  hands = true;
  /** Whether everything that must be touched is in the lower half, for a screen on a wall. */
  low = false;
  speed = /** @type {"slow" | "normal" | "fast"} */ ("normal");
  motion = /** @type {"auto" | "reduced" | "full"} */ ("auto");
  /** Empty follows the browser. */
  language = "";

  #defaults = Object.entries(this);
  #systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {AbortSignal} signal */
  constructor(signal) {
    super();
    this.#take(this.#saved());
    this.#systemCalm.addEventListener("change", () => this.#take({}), { signal });
    // This page's messages are already loaded, so its language stays.
    const follow = () => this.#take({ ...this.#saved(), language: this.language });
    addEventListener("storage", ({ key }) => key?.endsWith(".settings") && follow(), { signal });
  }

  get reducedMotion() {
    return this.motion === "auto" ? this.#systemCalm.matches : this.motion === "reduced";
  }

  /** @param {Partial<Settings>} changes */
  change(changes) {
    keep("settings", { ...this.#saved(), ...changes });
    this.#take(changes);
  }

  /**
   * A value that this version does not know, perhaps from a newer one, gives way to the default.
   * @returns {Partial<Settings>}
   */
  #saved() {
    const kept = recall("settings", /** @type {Record<string, unknown> | null} */ (null));
    const entries = this.#defaults.map(([name, usual]) => {
      const value = kept?.[name];
      const known = CHOICES[name]?.includes(value) ?? typeof value === typeof usual;
      return [name, known ? value : usual];
    });
    // Whoever has switched the effects off, and not chosen about music, wants quiet.
    return {
      ...Object.fromEntries(entries),
      ...(kept?.effects === false && !kept.music && { music: false }),
    };
  }

  /** @param {Partial<Settings>} values */
  #take(values) {
    Object.assign(this, values);
    document.documentElement.classList.toggle("still", this.reducedMotion);
    document.documentElement.classList.toggle("low", this.low);
    this.dispatchEvent(new Event("change"));
  }
}
