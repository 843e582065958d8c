"""Writes down what Whisper hears in a finished clip. It is never told what the clip should say."""

import io
import re
from pathlib import Path

import numpy as np
from ctranslate2 import StorageView
from ctranslate2.converters import TransformersConverter
from ctranslate2.models import Whisper
from faster_whisper import decode_audio
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from tokenizers import Tokenizer as Vocabulary

RATE = 16_000
#: 0.3 s. With no silence before it, a first consonant is often missed.
MARGIN = 4800
#: More than the longest line. It ends a hearing that repeats itself.
MOST_TOKENS = 40


class Recogniser:
    def __init__(self, model: str, language: str, cache: Path, jobs: int, window: int) -> None:
        """``window`` is in seconds. Whisper was trained on 30, and its work grows with them, heard or not."""
        folder = cache / model
        if not (folder / "tokenizer.json").exists():
            converter = TransformersConverter(model, copy_files=["tokenizer.json"])
            converter.convert(str(folder), quantization="int8", force=True)
        self._whisper = Whisper(str(folder), compute_type="int8", inter_threads=jobs, intra_threads=1)
        vocabulary = Vocabulary.from_file(str(folder / "tokenizer.json"))
        self._tokenizer = Tokenizer(vocabulary, multilingual=True, task="transcribe", language=language)
        self._features = FeatureExtractor()
        self._window = window * RATE

    def hear(self, clips: list[bytes]) -> list[str]:
        """Each has a window to itself, and nothing is sampled."""
        sounds = [np.pad(decode_audio(io.BytesIO(clip)), MARGIN) for clip in clips]
        window = max(self._window, *map(len, sounds))
        features = [self._features(np.pad(sound, (0, window - len(sound))), padding=0) for sound in sounds]
        prompt = [*self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]
        hearings = self._whisper.generate(
            StorageView.from_array(np.stack(features)),
            [prompt] * len(clips),
            beam_size=1,
            max_length=2 * MOST_TOKENS,
        )
        return [_once(self._tokenizer.decode(heard.sequences_ids[0]).strip()) for heard in hearings]


def _once(heard: str) -> str:
    """In a short window, Whisper may write down the whole of a clip again and again."""
    words = re.findall(r"\S+", heard)
    plain = [re.sub(r"\W", "", word.lower()) for word in words]
    for length in range(1, len(words) // 2 + 1):
        if plain[length:-1] == plain[: -length - 1] and plain[-length - 1].startswith(plain[-1]):
            return " ".join(words[:length])
    return heard
