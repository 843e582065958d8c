/**
 * Synthesises each sound once, in the background, and keeps it. Building its notes afresh takes an old
 * tablet most of a frame, just as something starts to move.
 */

import { Synth } from "./synth.js";

/** @import { Chores } from "../ui/chores.js" */
/** @import { Sounds } from "./sounds.js" */
/** @typedef {{name: string, gentle: boolean, pitch: number, seconds: number}} Take one way of playing a sound */

/** Longer sounds are rare, and are always synthesised. With MOST_KEPT, this bounds the memory. */
const LONGEST_SECONDS = 2.5;
const MOST_KEPT = 80;

export class Samples {
  #sounds;
  #sampleRate;
  #chores;
  /** @type {Map<string, AudioBuffer | null>} null until it is ready, and if it is too long or fails */
  #kept = new Map();

  /**
   * @param {Sounds} sounds
   * @param {number} sampleRate
   * @param {Chores} chores
   */
  constructor(sounds, sampleRate, chores) {
    this.#sounds = sounds;
    this.#sampleRate = sampleRate;
    this.#chores = chores;
  }

  /**
   * @param {Take} take
   * @param {AudioNode} output
   * @param {number} start by the context's clock
   * @returns {number} when it ends
   */
  play(take, output, start) {
    const buffer = this.#kept.get(JSON.stringify(take));
    if (!buffer) {
      this.keep(take);
      return this.#synthesise(take, output, start);
    }
    const source = new AudioBufferSourceNode(output.context, { buffer });
    source.connect(output);
    source.start(start);
    return start + buffer.duration;
  }

  /** @param {Take} take */
  async keep(take) {
    const key = JSON.stringify(take);
    if (this.#kept.has(key) || this.#kept.size >= MOST_KEPT) return;
    this.#kept.set(key, null);
    this.#kept.set(key, await this.#chores.add(() => this.#render(take)));
  }

  /** @param {Take} take */
  async #render(take) {
    const sampleRate = this.#sampleRate;
    const studio = new OfflineAudioContext(1, LONGEST_SECONDS * sampleRate, sampleRate);
    const seconds = this.#synthesise(take, studio.destination, 0);
    if (seconds > LONGEST_SECONDS) return null;
    const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
    buffer.copyToChannel((await studio.startRendering()).getChannelData(0), 0);
    return buffer;
  }

  /** @type {Samples["play"]} */
  #synthesise({ name, gentle, pitch, seconds }, output, start) {
    const synth = new Synth(output, start, gentle);
    this.#sounds[name].recipe(synth, { pitch, seconds });
    return synth.end;
  }
}
