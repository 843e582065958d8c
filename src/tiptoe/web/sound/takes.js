/** A take from the microphone, made fit to keep: trimmed, levelled, and as WAV, which every browser plays. */

export const RATE = 22_050;
const WINDOW = Math.round(0.02 * RATE);
/** Breath and soft consonants lie just outside what is loud. */
const MARGIN = { before: 0.12 * RATE, after: 0.2 * RATE };
const FADE = 0.01 * RATE;
/** A window counts as sound from this share of the loudest, and a take from this level. */
const QUIET = { share: 0.08, level: 0.003 };
/** Anything shorter is the click of the button. */
const LEAST_WINDOWS = 4;
/** As loud as the narrator's own clips. */
const LEVEL = { mean: 0.14, peak: 0.9 };

/**
 * @param {Float32Array} samples at `RATE`
 * @returns {Float32Array | null} null if nothing was said
 */
export function trimmed(samples) {
  const levels = Array.from(
    { length: Math.floor(samples.length / WINDOW) },
    (_, i) => Math.hypot(...samples.subarray(i * WINDOW, (i + 1) * WINDOW)) / Math.sqrt(WINDOW),
  );
  const least = Math.max(QUIET.level, QUIET.share * Math.max(0, ...levels));
  const loud = levels.flatMap((level, i) => (level >= least ? [i] : []));
  if (loud.length < LEAST_WINDOWS) return null;
  const start = Math.max(0, loud[0] * WINDOW - MARGIN.before);
  const take = samples.slice(start, (loud[loud.length - 1] + 1) * WINDOW + MARGIN.after);
  const mean = Math.hypot(...loud.map((i) => levels[i])) / Math.sqrt(loud.length);
  const peak = take.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(LEVEL.mean / mean, LEVEL.peak / peak);
  return take.map((sample, i) => sample * gain * Math.min(1, i / FADE, (take.length - 1 - i) / FADE));
}

/**
 * @param {Float32Array} samples
 * @returns {string} a data address of 16-bit mono WAV
 */
export function asWav(samples) {
  const size = 2 * samples.length;
  /** @type {(number: number, bytes: number) => string} */
  const little = (number, bytes) =>
    String.fromCharCode(...Array.from({ length: bytes }, (_, i) => (number >> (8 * i)) & 255));
  const format =
    little(1, 2) + little(1, 2) + little(RATE, 4) + little(2 * RATE, 4) + little(2, 2) + little(16, 2);
  const heading = `RIFF${little(36 + size, 4)}WAVEfmt ${little(16, 4)}${format}data${little(size, 4)}`;
  const data = Array.from(samples, (sample) => little(Math.round(sample * 32767), 2));
  return `data:audio/wav;base64,${btoa(heading + data.join(""))}`;
}

/** @param {string} address in base 64. The pages' policy lets nothing fetch one. */
export function bytesOf(address) {
  return Uint8Array.from(atob(address.slice(address.indexOf(",") + 1)), (letter) => letter.charCodeAt(0))
    .buffer;
}

/**
 * It needs no touch first, and no speaker.
 * @param {ArrayBuffer} bytes
 */
export function decoded(bytes) {
  return new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes);
}
