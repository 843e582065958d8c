"""Speaks a text, and makes a clip of it: trimmed, levelled and encoded."""

import io
import re
import threading
import tomllib
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pyloudnorm
import soundfile
from misaki.espeak import EspeakFallback, EspeakG2P

from scripts.voice.kokoro import RATE, Kokoro, Samples

RESPELLINGS = tomllib.loads(Path(__file__).with_name("respellings.toml").read_text("utf-8"))
#: eSpeak's name for the language of a voice, which is the first letter of the voice's name.
ACCENTS = {"a": "en-us", "e": "es", "f": "fr-fr", "i": "it", "p": "pt-br"}
#: Phonemes that count as one, since a language's own speakers, or eSpeak's guesses, mix them up.
#: French also drops its mute e.
ALIKE = {
    "en-us": ("ᵻ", "ɪ"),
    "es": ("θβðɣʎj", "sbdɡʝi"),
    "fr-fr": ("ɛɔœj", "eoøi", "ə"),
    "it": ("ɛɔɪʊɾj", "eoiuri"),
    "pt-br": ("ɐɪʊj", "aiui"),
}
#: The model says a text alike every time, so each take has another speed (its own, 1, is for grown-ups),
#: other stops, and the style of a sentence that is longer by so many phonemes.
TAKES = (
    (0.9, {}, 0),
    (0.9, {"[,.!]": ""}, 0),
    (0.85, {"[.!]$": " ."}, 10),
    (1.0, {",": ""}, 100),
    (0.8, {"[,.!?]": ""}, 30),
    (0.95, {"[.!]$": "…"}, 200),
    (0.75, {}, 0),
    (1.0, {"[.!]$": " ."}, 0),
)
LUFS = -20
PEAK = 0.85
#: Quieter than this share of the loudest moment is silence. It is low, to keep a soft "f" or "th".
SILENCE = 0.008
FRAME = RATE // 100
MARGIN = 2 * FRAME
BETWEEN_SENTENCES = np.zeros(RATE // 4, np.float32)
#: The loudness standard measures nothing shorter than 0.4 s.
LOUDNESS_BLOCK = 40 * FRAME
#: libsndfile's way to ask for 32 kbit/s. At 24, a recogniser mishears names and first consonants.
COMPRESSION = 0.84


class Studio:
    def __init__(self, voice: str, cache: Path) -> None:
        """``voice`` is one of Kokoro's, such as af_heart."""
        self._kokoro = Kokoro(voice, cache)
        self._respellings: dict[str, str] = RESPELLINGS.get(voice, {})
        accent = ACCENTS[voice[0]]
        self._espeak = EspeakFallback(british=False) if accent == "en-us" else EspeakG2P(accent)
        self._alike = str.maketrans(*ALIKE[accent])
        self._espeak_is_free = threading.Lock()

    def record(self, text: str, take: int) -> bytes:
        """An MP3. Takes are counted from 0."""
        # Without a full stop, a word is said as if more were to come.
        sentences = re.split(r"(?<=[.!?]) ", text if text[-1] in ".!?…" else f"{text}.")
        speed, stops, longer = TAKES[take]
        phonemes = (_replaced(self._respelt(sentence), stops) for sentence in sentences)
        spoken = (self._kokoro.speak(sentence, speed, longer) for sentence in phonemes)
        parts = [part for samples in spoken for part in (BETWEEN_SENTENCES, _level(_trim(samples)))]
        clip = io.BytesIO()
        encoding = {"format": "MP3", "bitrate_mode": "CONSTANT", "compression_level": COMPRESSION}
        soundfile.write(clip, np.concatenate(parts[1:]), RATE, **encoding)
        return clip.getvalue()

    def sounds_of(self, text: str) -> list[str]:
        """Each word's phonemes without stress, so that "4", "four" and "for" are one, as to an ear."""
        words = re.sub(r"[^\w'’-]+", " ", text.lower()).strip()
        return re.sub("[ˈˌː-]", "", self._respelt(words)).translate(self._alike).split()

    def _respelt(self, sentence: str) -> str:
        phonemes = self._phonemes(re.sub(r"[¡¿]|\s(?=[!?:;])", "", sentence).replace("’", "'"))
        return _replaced(phonemes, self._respellings)

    def _phonemes(self, text: str) -> str:
        is_english = isinstance(self._espeak, EspeakFallback)
        with self._espeak_is_free:
            phonemes, _ = self._espeak(SimpleNamespace(text=text) if is_english else text)
        return phonemes or ""


def _replaced(phonemes: str, patterns: dict[str, str]) -> str:
    for written, said in patterns.items():
        phonemes = re.sub(written, said, phonemes)
    return phonemes


def _trim(samples: Samples) -> Samples:
    levels = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME).std(axis=1)
    loud = np.flatnonzero(levels > SILENCE * levels.max())
    kept = samples[max(0, loud[0] * FRAME - MARGIN) : (loud[-1] + 1) * FRAME + MARGIN].copy()
    kept[:FRAME] *= np.linspace(0, 1, FRAME)
    kept[-MARGIN:] *= np.linspace(1, 0, MARGIN)
    return kept


def _level(samples: Samples) -> Samples:
    loudness = pyloudnorm.Meter(RATE).integrated_loudness(
        np.tile(samples, LOUDNESS_BLOCK // len(samples) + 1)
    )
    return samples * min(10 ** ((LUFS - loudness) / 20), PEAK / np.abs(samples).max())
