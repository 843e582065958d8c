"""Writes down what Whisper hears in finished clips. It is never told what they should say."""

import io
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel, decode_audio

from scripts.voice.studio import Samples

RATE = 16_000
#: Whisper takes as long over one second as over thirty, so clips share a window, with pauses between.
WINDOW_SECONDS = 28
PAUSE_SECONDS = 0.6


class Recogniser:
    def __init__(self, model: str, language: str, cache: Path, threads: int) -> None:
        folder = cache / model
        if not (folder / "tokenizer.json").exists():
            converter = TransformersConverter(model, copy_files=["tokenizer.json"])
            converter.convert(str(folder), quantization="int8", force=True)
        self._whisper = WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=threads)
        self._language = language

    def hear(self, clips: dict[str, bytes]) -> Iterator[tuple[str, str]]:
        """Each clip's key, and its words. They are shuffled, so that no clip gives away the next."""
        window: dict[str, Samples] = {}
        for key in random.sample(list(clips), len(clips)):
            samples = np.pad(decode_audio(io.BytesIO(clips[key])), int(PAUSE_SECONDS / 2 * RATE))
            if window and sum(map(len, [*window.values(), samples])) > WINDOW_SECONDS * RATE:
                yield from self._hear_window(window)
                window = {}
            window[key] = samples
        if window:
            yield from self._hear_window(window)

    def _hear_window(self, window: dict[str, Samples]) -> Iterator[tuple[str, str]]:
        ends = np.cumsum([len(samples) for samples in window.values()]) / RATE
        segments, _ = self._whisper.transcribe(
            np.concatenate(list(window.values())),
            language=self._language,
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            word_timestamps=True,
            max_new_tokens=200,
        )
        heard = [""] * len(window)
        # After the first segment there is only the last pause, in which Whisper imagines things.
        segment = next(iter(segments), None)
        for word in segment.words if segment else []:
            # A word's start is often put in the pause before it. Its end is more exact.
            heard[np.searchsorted(ends[:-1], word.end - 0.1)] += word.word
        yield from zip(window, map(str.strip, heard), strict=True)
