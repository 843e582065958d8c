"""Speaks a text with a Piper model, and makes a clip of it: trimmed, levelled and encoded."""

import io
import json
import tomllib
from pathlib import Path

import numpy as np
import onnxruntime
import pyloudnorm
import soundfile
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig

Samples = NDArray[np.float32]

RESPELLINGS = tomllib.loads(Path(__file__).with_name("respellings.toml").read_text("utf-8"))
#: How much longer than the model's own pace, which is for reading to grown-ups.
SLOWNESS = 1.25
LUFS = -20
PEAK = 0.85
#: Quieter than this share of the loudest moment is silence. It is low, to keep a soft "f" or "th".
SILENCE = 0.008
FRAME_SECONDS = 0.01
MARGIN_SECONDS = 0.02
BETWEEN_SENTENCES_SECONDS = 0.25
#: The loudness standard measures nothing shorter.
LOUDNESS_BLOCK_SECONDS = 0.4
#: libsndfile's way to ask for 32 kbit/s. At 24, a recogniser mishears names and first consonants.
COMPRESSION = 0.84


class Studio:
    def __init__(self, model: str, threads: int) -> None:
        """``model`` is a name in rhasspy/piper-voices, such as en_US-ljspeech-medium."""
        locale, speaker, quality = model.split("-")
        path = f"{locale.split('_')[0]}/{locale}/{speaker}/{quality}/{model}.onnx"
        weights, config = (hf_hub_download("rhasspy/piper-voices", file) for file in (path, f"{path}.json"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._voice = PiperVoice(
            session=onnxruntime.InferenceSession(weights, options),
            config=PiperConfig.from_dict(json.loads(Path(config).read_text("utf-8"))),
        )
        self._rate = self._voice.config.sample_rate
        self._respellings = RESPELLINGS.get(model, {})

    def sentence(self, text: str) -> bytes:
        """An MP3. The model is random, so no two takes are the same."""
        return self._take(text)

    def word(self, word: str) -> bytes:
        # Without a full stop, it is said as if more were to come.
        return self._take(f"{word}.")

    def _take(self, text: str) -> bytes:
        pause = np.zeros(int(BETWEEN_SENTENCES_SECONDS * self._rate), np.float32)
        spoken = (self._speak("".join(sentence)) for sentence in self._voice.phonemize(text))
        parts = [part for samples in spoken for part in (pause, self._level(self._trim(samples)))]
        clip = io.BytesIO()
        encoding = {"format": "MP3", "bitrate_mode": "CONSTANT", "compression_level": COMPRESSION}
        soundfile.write(clip, np.concatenate(parts[1:]), self._rate, **encoding)
        return clip.getvalue()

    def sounds_of(self, word: str) -> str:
        """Its phonemes without stress, so that "4", "four" and "for" are one word, as they are to an ear."""
        phonemes = "".join(phoneme for sentence in self._voice.phonemize(word) for phoneme in sentence)
        return "".join(phoneme for phoneme in phonemes if phoneme not in "ˈˌː ")

    def _speak(self, phonemes: str) -> Samples:
        for written, said in self._respellings.items():
            phonemes = phonemes.replace(written, said)
        [chunk] = self._voice.synthesize(f"[[{phonemes}]]", SynthesisConfig(length_scale=SLOWNESS))
        return chunk.audio_float_array

    def _trim(self, samples: Samples) -> Samples:
        frame, margin = int(FRAME_SECONDS * self._rate), int(MARGIN_SECONDS * self._rate)
        levels = samples[: len(samples) // frame * frame].reshape(-1, frame).std(axis=1)
        loud = np.flatnonzero(levels > SILENCE * levels.max())
        kept = samples[max(0, loud[0] * frame - margin) : (loud[-1] + 1) * frame + margin].copy()
        kept[:frame] *= np.linspace(0, 1, frame)
        kept[-margin:] *= np.linspace(1, 0, margin)
        return kept

    def _level(self, samples: Samples) -> Samples:
        repeats = int(LOUDNESS_BLOCK_SECONDS * self._rate) // len(samples) + 1
        loudness = pyloudnorm.Meter(self._rate).integrated_loudness(np.tile(samples, repeats))
        return samples * min(10 ** ((LUFS - loudness) / 20), PEAK / np.abs(samples).max())
