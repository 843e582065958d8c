"""A language's clips, and the log of what was heard in each. It needs no model."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path

from scripts.voice import lines

VOICES = lines.PACKAGE / "web" / "voices"
LOGS = Path(__file__).parent / "logs"


@dataclass
class Take:
    """The best so far of a text."""

    heard: str
    #: Words wrong, missing or added.
    errors: int
    #: How many were made.
    takes: int = 1
    #: The errors of the first, which nothing has chosen.
    first_errors: int = 0


class Archive:
    def __init__(self, language: str) -> None:
        self.folder = VOICES / language
        self.sentences, self.words = lines.sentences(language), lines.words(language)
        self._log = LOGS / f"{language}.json"
        log = json.loads(self._log.read_text("utf-8")) if self._log.exists() else {"voice": "", "best": {}}
        self.voice: str = log["voice"]
        self.best = {text: Take(*take) for text, take in log["best"].items()}

    @property
    def texts(self) -> list[str]:
        return self.sentences + self.words

    def offer(self, text: str, clip: bytes, take: Take) -> None:
        """Keeps a take if it is the best yet."""
        before = self.best.get(text)
        if before is None or take.errors < before.errors:
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / file_of(text)).write_bytes(clip)
            self.best[text] = take
        self.best[text].takes = before.takes + 1 if before else 1
        self.best[text].first_errors = before.first_errors if before else take.errors

    def shipped(self) -> dict[str, str]:
        """Each text's file. A child copies a practice word, so one that was misheard has none."""
        done = [text for text in self.texts if text in self.best]
        return {text: file_of(text) for text in done if text in self.sentences or not self.best[text].errors}

    def word_error_rate(self, *, of_first_takes: bool = False) -> float:
        takes = {text: self.best[text] for text in self.sentences if text in self.best}
        errors = sum(take.first_errors if of_first_takes else take.errors for take in takes.values())
        return errors / sum(len(words_in(text)) for text in takes)

    def save(self) -> None:
        """Writes the index and the log, and deletes the clips that nothing says."""
        clips = self.shipped()
        for file in self.folder.glob("*.mp3"):
            if file.name not in clips.values():
                file.unlink()
        _write(self.folder / "index.json", {"format": 1}, "clips", clips)
        best = {text: astuple(self.best[text]) for text in self.texts if text in self.best}
        _write(self._log, {"format": 1, "voice": self.voice}, "best", best)


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?", text.replace("’", "'").lower())


def file_of(text: str) -> str:
    return f"{hashlib.sha256(text.encode()).hexdigest()[:8]}.mp3"


def _write(file: Path, heading: dict[str, object], name: str, rows: Mapping[str, object]) -> None:
    """JSON with a line for each text, so that a change is easy to review."""
    dump = partial(json.dumps, ensure_ascii=False)
    body = ",\n".join(f"{dump(text)}: {dump(row)}" for text, row in sorted(rows.items()))
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"{dump(heading)[:-1]}, {dump(name)}: {{\n{body}\n}}}}\n", "utf-8")
