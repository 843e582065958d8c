/** Plays sounds on any audio context, live or offline, as if in one small, soft room. */

import { Synth, whiteNoise } from "./synth.js";

/** @import { Layer } from "./night.js" */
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
/** Effects make way for the voice at once, and come back slowly enough not to swell between two lines. */
const DUCKING = { gain: 0.4, down: 0.02, up: 0.15 };
const NIGHT_FADE = { seconds: 0.15, goneMs: 1500 };
const GENTLE_VOICE = 0.75;
/** A voice that is cut short fades, since a wave that stops dead is a click. */
const CUT_SECONDS = 0.03;
/** A clip starts just before its first sample of this size, which is 54 dB below the loudest. */
const ONSET = { level: 0.002, lead: 0.01 };

export class Mixer {
  #context;
  #sounds;
  #limiter;
  #room;
  /** @type {{stop: () => void, drop: () => void} | null} */
  #voice = null;
  /** @type {{node: AudioNode, end: number}[]} */
  #playing = [];
  /** @type {GainNode | null} */
  #night = null;

  /**
   * @param {BaseAudioContext} context
   * @param {Sounds} sounds
   */
  constructor(context, sounds) {
    this.#sounds = sounds;
    this.#context = context;
    this.#room = new GainNode(context, { gain: 1 / LIMITER.range });
    this.#limiter = new WaveShaperNode(context, { curve: limiterCurve() });
    this.#room.connect(this.#limiter).connect(context.destination);
    this.#room.connect(echo(context)).connect(this.#limiter);
  }

  /**
   * @param {string} name such as `noise:kettle`, which is `noise` until someone records it
   * @param {SoundOptions & {gentle?: boolean}} [options]
   */
  play(name, { gentle = false, soft = false, pitch, seconds } = {}) {
    const context = this.#context;
    this.#drop(({ end }) => end < context.currentTime);
    if (this.#playing.length >= MOST_AT_ONCE) this.#drop((_, index) => index === 0);

    const { decibels, recipe } = this.#sounds[name] ?? this.#sounds[name.split(":")[0]];
    const { node, synth } = this.#channel(decibels + (soft ? SOFT_DECIBELS : 0), context.currentTime, gentle);
    recipe(synth, { pitch: Math.round(within(pitch, 0, 1000, 0)), seconds: within(seconds, 0.1, 10, 1.5) });
    node.connect(this.#room);
    this.#playing.push({ node, end: synth.end });
  }

  /**
   * Plays one bar of the night, which makes way for the voice as the effects do.
   * @param {Layer[]} layers
   * @param {number} start by the context's clock
   * @param {boolean} gentle
   */
  playBar(layers, start, gentle) {
    if (!this.#night) {
      this.#night = new GainNode(this.#context);
      this.#night.connect(this.#room);
    }
    for (const { sound, decibels } of layers) {
      const played = typeof sound === "string" ? this.#sounds[sound] : { recipe: sound, decibels: 0 };
      const { node, synth } = this.#channel(played.decibels + decibels, start, gentle);
      played.recipe(synth, { pitch: 0, seconds: 1 });
      node.connect(this.#night);
    }
  }

  /** Fades the night out, with the notes that were still to come. */
  endNight() {
    const night = this.#night;
    this.#night = null;
    night?.gain.setTargetAtTime(0, this.#context.currentTime, NIGHT_FADE.seconds);
    if (night) setTimeout(() => night.disconnect(), NIGHT_FADE.goneMs);
  }

  /**
   * Plays the narrator, in place of any other clip, over the effects and with no echo.
   * @param {AudioBuffer} clip
   * @param {{gentle?: boolean, signal?: AbortSignal}} [options] the signal cuts it short
   * @returns {Promise<void>} settles when it ends or is cut short
   */
  speak(clip, { gentle = false, signal } = {}) {
    this.#voice?.stop();
    const context = this.#context;
    const source = new AudioBufferSourceNode(context, { buffer: clip });
    const level = new GainNode(context, { gain: (gentle ? GENTLE_VOICE : 1) / LIMITER.range });
    source.connect(level).connect(this.#limiter);
    source.start(0, silenceBefore(clip));
    this.#setRoom(DUCKING.gain, DUCKING.down);
    return new Promise((resolve) => {
      const stop = () => {
        if (this.#voice !== voice) return;
        this.#voice = null;
        level.gain.setTargetAtTime(0, context.currentTime, CUT_SECONDS / 6);
        source.stop(context.currentTime + 2 * CUT_SECONDS);
        this.#setRoom(1, DUCKING.up);
        resolve();
      };
      const voice = { stop, drop: () => level.disconnect() };
      this.#voice = voice;
      source.onended = () => {
        stop();
        voice.drop();
      };
      signal?.addEventListener("abort", stop);
    });
  }

  /** Drops the effects that are playing, so that none is heard later. */
  silenceEffects() {
    this.#drop(() => true);
  }

  /** Drops the night and the voice too. */
  silence() {
    this.silenceEffects();
    this.#night?.disconnect();
    this.#night = null;
    this.#voice?.drop();
    this.#voice?.stop();
  }

  /**
   * @param {number} decibels
   * @param {number} start by the context's clock
   * @param {boolean} gentle
   */
  #channel(decibels, start, gentle) {
    const { gain, cutOff } = gentle ? GENTLE : NORMAL;
    const level = new GainNode(this.#context, { gain: gain * 10 ** (decibels / 20) });
    const node = level.connect(new BiquadFilterNode(this.#context, { frequency: cutOff, Q: -3 }));
    return { node, synth: new Synth(level, start + LEAD, gentle) };
  }

  /**
   * @param {number} gain
   * @param {number} seconds the time constant
   */
  #setRoom(gain, seconds) {
    this.#room.gain.setTargetAtTime(gain / LIMITER.range, this.#context.currentTime, seconds);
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

/**
 * An MP3 encoder puts silence first, and browsers differ in how much of it they take off.
 * @param {AudioBuffer} clip
 * @returns {number} seconds
 */
function silenceBefore(clip) {
  const first = clip.getChannelData(0).findIndex((sample) => Math.abs(sample) > ONSET.level);
  return Math.max(0, first / clip.sampleRate - ONSET.lead);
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
