/** Keeps the screen on during play, where the browser allows. */

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} on */
export function stayAwake(on) {
  wanted = on;
  if (on && !lock && !document.hidden) lock = ask();
  if (!on) lock?.then((held) => (wanted ? undefined : held?.release()));
}

async function ask() {
  // Plain HTTP has no wake lock, and Safari refuses one before a touch. The next turn asks again.
  const held = await navigator.wakeLock?.request("screen").catch(() => undefined);
  const forget = () => {
    lock = undefined;
  };
  if (held) held.addEventListener("release", forget);
  else forget();
  return held;
}

// The browser lets go whenever the tab is hidden.
addEventListener("visibilitychange", () => stayAwake(wanted));
