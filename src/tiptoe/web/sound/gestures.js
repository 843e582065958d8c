/**
 * Browsers disagree about which event lets a page make sound: Chromium takes a mouse going down or a
 * finger coming up, and iOS often refuses a long press or a drag. So each of them is tried, every time.
 */
const GESTURES = ["mousedown", "touchstart", "pointerup", "touchend", "click", "keydown"];

/**
 * Calls back inside every real gesture, before any handler on the page can swallow it.
 * @param {AbortSignal} signal
 * @param {(event: Event) => void} callback
 */
export function onGesture(signal, callback) {
  const options = { capture: true, passive: true, signal };
  for (const type of GESTURES) {
    addEventListener(type, (event) => event.isTrusted && callback(event), options);
  }
}
