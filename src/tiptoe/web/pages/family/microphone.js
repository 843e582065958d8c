/** One take. The microphone is asked for when it begins, and given back the moment that it ends. */

import { asWav, decoded, trimmed } from "../../sound/takes.js";

/** @typedef {"insecure" | "refused" | "missing" | "silent"} Problem */

export const LONGEST_TAKE_MS = 8000;

/**
 * @param {AbortSignal} released
 * @param {() => void} onlistening
 * @returns {Promise<{address: string} | {problem: Problem}>}
 */
export async function takeUntil(released, onlistening) {
  if (!isSecureContext) return { problem: "insecure" };
  // Safari lends the microphone only to this kind of session.
  const session = /** @type {{type: string} | undefined} */ (Reflect.get(navigator, "audioSession"));
  const type = session?.type;
  Object.assign(session ?? {}, { type: "play-and-record" });
  /** @type {MediaStream | undefined} */
  let stream;
  /** @type {Blob} */
  let sound;
  try {
    // Noise suppression would take a snore or a clatter for noise.
    stream = await navigator.mediaDevices.getUserMedia({
      audio: { noiseSuppression: false, echoCancellation: false },
    });
    // The first time, the finger has left the button to answer the browser's question.
    if (released.aborted) return { problem: "silent" };
    sound = await listen(stream, released, onlistening);
  } catch (error) {
    const isRefused =
      error instanceof DOMException && ["NotAllowedError", "SecurityError"].includes(error.name);
    return { problem: isRefused ? "refused" : "missing" };
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
    Object.assign(session ?? {}, { type });
  }
  const whole = await decoded(await sound.arrayBuffer()).catch(() => null);
  const take = whole && trimmed(whole.getChannelData(0));
  return take ? { address: asWav(take) } : { problem: "silent" };
}

/**
 * @param {MediaStream} stream
 * @param {AbortSignal} released
 * @param {() => void} onlistening
 * @returns {Promise<Blob>}
 */
function listen(stream, released, onlistening) {
  const recorder = new MediaRecorder(stream);
  const stop = () => recorder.state === "inactive" || recorder.stop();
  return new Promise((resolve, reject) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
    recorder.onerror = reject;
    recorder.onstart = onlistening;
    recorder.start();
    released.addEventListener("abort", stop);
    setTimeout(stop, LONGEST_TAKE_MS);
  });
}
