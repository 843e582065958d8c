"""Writes down what Whisper hears in a finished clip. It is never told what the clip should say."""

import io
from pathlib import Path

import numpy as np
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel, decode_audio

#: 0.3 s at Whisper's rate. With no silence before it, a first consonant is often missed.
MARGIN = 4800
#: Twice the longest line. It ends a hearing that repeats itself.
MOST_TOKENS = 48


class Recogniser:
    def __init__(self, model: str, language: str, cache: Path, threads: int) -> None:
        folder = cache / model
        if not (folder / "tokenizer.json").exists():
            converter = TransformersConverter(model, copy_files=["tokenizer.json"])
            converter.convert(str(folder), quantization="int8", force=True)
        self._whisper = WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=threads)
        self._language = language

    def hear(self, clip: bytes) -> str:
        """Each clip is heard alone and with no sampling, so one machine always hears the same words."""
        segments, _ = self._whisper.transcribe(
            np.pad(decode_audio(io.BytesIO(clip)), MARGIN),
            language=self._language,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=MOST_TOKENS,
        )
        return " ".join(segment.text.strip() for segment in segments)
