/** Plays sounds on any audio context, live or offline, as if in one small, soft room. */

import { Synth, whiteNoise } from "./synth.js";

/** @import { SoundOptions, Sounds } from "./sounds.js" */

/** Notes are scheduled a little ahead, so that the audio thread does not miss their first moments. */
const LEAD = 0.015;
const SOFT_DECIBELS = -5;
const MOST_AT_ONCE = 8;
const ECHO = { seconds: 0.35, gain: 0.14 };
const NORMAL = { gain: 1, cutOff: 7000 };
const GENTLE = { gain: 0.55, cutOff: 2600 };
/** The limiter leaves samples below its knee alone, and bends louder ones to stay under its ceiling. */
const LIMITER = { knee: 0.6, ceiling: 0.9, range: 4 };

export class Mixer {
  #context;
  #sounds;
  /** @type {AudioNode} */
  #room;
  /** @type {{node: AudioNode, end: number}[]} */
  #playing = [];

  /**
   * @param {BaseAudioContext} context
   * @param {Sounds} sounds
   */
  constructor(context, sounds) {
    this.#sounds = sounds;
    this.#context = context;
    this.#room = new GainNode(context, { gain: 1 / LIMITER.range });
    const limiter = new WaveShaperNode(context, { curve: limiterCurve() });
    this.#room.connect(limiter).connect(context.destination);
    this.#room.connect(echo(context)).connect(limiter);
  }

  /**
   * @param {string} name
   * @param {SoundOptions & {gentle?: boolean}} [options]
   */
  play(name, { gentle = false, soft = false, pitch, seconds } = {}) {
    const context = this.#context;
    this.#drop(({ end }) => end < context.currentTime);
    if (this.#playing.length >= MOST_AT_ONCE) this.#drop((_, index) => index === 0);

    const { recipe, decibels } = this.#sounds[name];
    const { gain, cutOff } = gentle ? GENTLE : NORMAL;
    const level = new GainNode(context, {
      gain: gain * 10 ** ((decibels + (soft ? SOFT_DECIBELS : 0)) / 20),
    });
    const node = level.connect(new BiquadFilterNode(context, { frequency: cutOff, Q: -3 }));
    const synth = new Synth(level, context.currentTime + LEAD, gentle);
    recipe(synth, { pitch: Math.round(within(pitch, 0, 1000, 0)), seconds: within(seconds, 0.1, 10, 1.5) });
    node.connect(this.#room);
    this.#playing.push({ node, end: synth.end });
  }

  /** Drops whatever is playing, so that none of it is heard later. */
  silence() {
    this.#drop(() => true);
  }

  /** @param {(sound: {end: number}, index: number) => boolean} isOver */
  #drop(isOver) {
    const over = this.#playing.filter(isOver);
    for (const { node } of over) node.disconnect();
    this.#playing = this.#playing.filter((sound) => !over.includes(sound));
  }
}

/**
 * @param {number | undefined} value
 * @param {number} least
 * @param {number} most
 * @param {number} usual
 */
function within(value, least, most, usual) {
  return Number.isFinite(value) ? Math.min(Math.max(Number(value), least), most) : usual;
}

function limiterCurve() {
  const { knee, ceiling, range } = LIMITER;
  const half = 512;
  return Float32Array.from({ length: 2 * half + 1 }, (_, i) => {
    const sample = (i / half - 1) * range;
    const excess = Math.abs(sample) - knee;
    if (excess <= 0) return sample;
    return Math.sign(sample) * (knee + (ceiling - knee) * Math.tanh(excess / (ceiling - knee)));
  });
}

/** @param {BaseAudioContext} context */
function echo(context) {
  const { sampleRate } = context;
  const length = Math.round(ECHO.seconds * sampleRate);
  const decay = 6;
  // This gives the echo the same energy at any sample rate.
  const scale = ECHO.gain * Math.sqrt((6 * decay) / length);
  const buffer = new AudioBuffer({ length, sampleRate });
  buffer.copyToChannel(
    whiteNoise(length, scale).map((sample, i) => sample * Math.exp((-decay * i) / length)),
    0,
  );
  return new ConvolverNode(context, { buffer, disableNormalization: true, channelCount: 1 });
}
