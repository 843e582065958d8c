/** The instruments that every sound is made with. Times are seconds from the start of the sound. */

/**
 * @typedef {number | number[]} Glide hertz: one value, or several that are passed through evenly
 * @typedef {[hertz: number, depth: number]} Wave
 *
 * @typedef {object} Shape how loud a note is from moment to moment
 * @property {number} [at]
 * @property {number} [gain]
 * @property {number} [rise] time taken to reach full strength
 * @property {number} [hold] time spent there
 * @property {number} [ring] time taken to die away
 * @property {Wave} [flutter] a tremble in loudness, with a depth from 0 to 1
 *
 * @typedef {Shape & {hz: Glide, wave?: OscillatorType, vibrato?: Wave, muffle?: Glide}} Tone
 * The depth of `vibrato` is in cents; `muffle` is a low-pass filter's cut-off.
 *
 * @typedef {[ratio: number, gain: number, ring: number][]} Material the partials of a struck thing
 * @typedef {{start: number, end: number, glideEnd: number, input: AudioNode}} Envelope
 */

/** In Gentle, no note reaches its strength faster than this. */
const GENTLE_RISE = 0.08;

/** @type {Map<number, AudioBuffer>} by sample rate */
const noiseBuffers = new Map();

/**
 * White noise from a fixed seed, so that a sound is the same each time.
 * @param {number} length
 * @param {number} peak
 */
export function whiteNoise(length, peak) {
  const samples = new Float32Array(length);
  let state = 0x2545f491;
  for (let i = 0; i < length; i++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    samples[i] = (peak * state) / 2 ** 31;
  }
  return samples;
}

/** Schedules the notes of one sound. */
export class Synth {
  /** When the last note has died away, by the context's clock. */
  end = 0;
  #context;
  #output;
  #start;

  /**
   * @param {AudioNode} output
   * @param {number} start by the context's clock
   * @param {boolean} gentle
   */
  constructor(output, start, gentle) {
    this.#context = output.context;
    this.#output = output;
    this.#start = start;
    this.gentle = gentle;
  }

  /** @param {AudioBuffer} buffer a recording */
  clip(buffer) {
    const envelope = this.#envelope({ hold: buffer.duration, ring: 0.01 });
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(envelope.input);
    source.start(envelope.start);
  }

  /**
   * A pitched note.
   * @param {Tone} note
   */
  tone(note) {
    const envelope = this.#envelope(note);
    const input = note.muffle ? this.#filter("lowpass", note.muffle, 1, envelope) : envelope.input;
    this.#oscillator(note, envelope).connect(input);
  }

  /**
   * Air, friction or the click of a knock: a band of noise, narrower as `focus` grows.
   * @param {Shape & {hz: Glide, focus?: number}} note
   */
  hiss(note) {
    const envelope = this.#envelope(note);
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#noise(), loop: true });
    source.connect(this.#filter("bandpass", note.hz, note.focus ?? 1, envelope));
    source.start(envelope.start, (note.at ?? 0) % 1);
    source.stop(envelope.end);
  }

  /**
   * Something struck, whose partials each die away in their own time.
   * @param {Material} material
   * @param {Shape & {hz: number, ring: number}} note
   */
  strike(material, { hz, gain = 1, ring, ...shape }) {
    for (const [ratio, share, lasts] of material) {
      this.tone({ rise: 0.003, ...shape, hz: hz * ratio, gain: gain * share, ring: ring * lasts });
    }
  }

  /**
   * A throat: a buzz through the resonances of a mouth, which glide from one vowel to the next.
   * @param {Tone & {mouth: Glide[], focus?: number}} note
   */
  cry(note) {
    const envelope = this.#envelope(note);
    const buzz = this.#oscillator({ wave: "sawtooth", ...note }, envelope);
    for (const formant of note.mouth) {
      buzz.connect(this.#filter("bandpass", formant, note.focus ?? 5, envelope));
    }
  }

  /**
   * @param {Shape} shape
   * @returns {Envelope}
   */
  #envelope({ at = 0, gain = 1, rise = 0.006, hold = 0, ring = 0.1, flutter }) {
    const start = this.#start + at;
    const full = start + (this.gentle ? Math.max(rise, GENTLE_RISE) : rise);
    const release = Math.max(full, start + rise + hold);
    const end = release + ring;
    this.end = Math.max(this.end, end);

    // A click that is stretched to start softly would otherwise gain in loudness.
    const softening = Math.sqrt((rise + hold + ring / 4) / (release - start + ring / 4));
    const level = new GainNode(this.#context, { gain: 0 });
    level.gain.setValueAtTime(0, start);
    level.gain.linearRampToValueAtTime(gain * softening, full);
    level.gain.setTargetAtTime(0, release, ring / 6);
    level.connect(this.#output);
    // Glides finish while the note can still be heard.
    const envelope = { start, end, glideEnd: release + ring / 3, input: level };
    if (!flutter) return envelope;

    const swing = flutter[1] / (this.gentle ? 4 : 2);
    const tremble = new GainNode(this.#context, { gain: 1 - swing });
    this.#sway(tremble.gain, [flutter[0], swing], envelope);
    tremble.connect(level);
    return { ...envelope, input: tremble };
  }

  /**
   * @param {Tone} note
   * @param {Envelope} envelope
   */
  #oscillator({ hz, wave = "sine", vibrato }, envelope) {
    const oscillator = new OscillatorNode(this.#context, { type: wave });
    glide(oscillator.frequency, hz, envelope);
    if (vibrato) this.#sway(oscillator.detune, vibrato, envelope);
    oscillator.start(envelope.start);
    oscillator.stop(envelope.end);
    return oscillator;
  }

  /**
   * @param {BiquadFilterType} type
   * @param {Glide} hz
   * @param {number} Q
   * @param {Envelope} envelope
   */
  #filter(type, hz, Q, envelope) {
    const filter = new BiquadFilterNode(this.#context, { type, Q });
    glide(filter.frequency, hz, envelope);
    filter.connect(envelope.input);
    return filter;
  }

  /**
   * @param {AudioParam} param
   * @param {Wave} wave
   * @param {Envelope} envelope
   */
  #sway(param, [hz, gain], envelope) {
    this.#oscillator({ hz }, envelope).connect(new GainNode(this.#context, { gain })).connect(param);
  }

  #noise() {
    const { sampleRate } = this.#context;
    let buffer = noiseBuffers.get(sampleRate);
    if (!buffer) {
      buffer = new AudioBuffer({ length: sampleRate, sampleRate });
      // A higher sample rate spreads noise over more frequencies, which leaves less in each audible band.
      buffer.copyToChannel(whiteNoise(sampleRate, Math.sqrt(sampleRate / 24_000)), 0);
      noiseBuffers.set(sampleRate, buffer);
    }
    return buffer;
  }
}

/**
 * @param {AudioParam} param
 * @param {Glide} hz
 * @param {Envelope} envelope
 */
function glide(param, hz, { start, glideEnd }) {
  const [first, ...rest] = [hz].flat();
  param.value = first;
  if (rest.length > 0) param.setValueAtTime(first, start);
  rest.forEach((value, i) => {
    param.exponentialRampToValueAtTime(value, start + ((glideEnd - start) * (i + 1)) / rest.length);
  });
}
