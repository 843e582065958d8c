import assert from "node:assert/strict";
import { test } from "node:test";

import { asWav, bytesOf, RATE, trimmed } from "../../src/tiptoe/web/sound/takes.js";

/** A second of hum, then a tone, and another second of hum. */
function take(level, seconds) {
  return Float32Array.from({ length: (2 + seconds) * RATE }, (_, i) => {
    const isSpeaking = i >= RATE && i < (1 + seconds) * RATE;
    return (isSpeaking ? level : 0.0005) * Math.sin(i / 10);
  });
}

test("a whisper and a shout are trimmed alike and come out as loud", () => {
  for (const level of [0.02, 0.95]) {
    const kept = trimmed(take(level, 0.5));
    assert.ok(Math.abs(kept.length / RATE - 0.82) < 0.05, `${kept.length / RATE} s`);
    assert.ok(Math.abs(Math.max(...kept) - 0.14 * Math.SQRT2) < 0.01);
  }
});

test("silence, and the click of the button, are no take", () => {
  assert.deepEqual([take(0.0005, 1), take(0.9, 0.02), new Float32Array()].map(trimmed), [null, null, null]);
});

test("a take is stored as 16-bit mono WAV", () => {
  const wav = Buffer.from(bytesOf(asWav(Float32Array.of(0, 0.5, -1))));
  assert.equal(wav.toString("latin1", 0, 4) + wav.toString("latin1", 8, 16), "RIFFWAVEfmt ");
  assert.deepEqual(
    [4, 24, 40].map((at) => wav.readUInt32LE(at)),
    [wav.length - 8, RATE, 6],
  );
  assert.deepEqual(
    [20, 22, 34, 44, 46, 48].map((at) => wav.readInt16LE(at)),
    [1, 1, 16, 0, 16384, -32767],
  );
});
