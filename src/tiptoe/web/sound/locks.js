/** Which of the page's sounds are wanted, but wait for a touch. */

/** @type {Set<string>} */
const locked = new Set();
const changes = new EventTarget();

/** Whether sound or voice is wanted and the browser is holding it back. */
export function isBlocked() {
  return locked.size > 0;
}

/** @param {(blocked: boolean) => void} callback */
export function onBlockedChange(callback) {
  changes.addEventListener("change", () => callback(isBlocked()));
}

/**
 * @param {"effects" | "voice"} kind
 * @param {boolean} isLocked
 */
export function reportLock(kind, isLocked) {
  const before = isBlocked();
  if (isLocked) locked.add(kind);
  else locked.delete(kind);
  if (isBlocked() !== before) changes.dispatchEvent(new Event("change"));
}
