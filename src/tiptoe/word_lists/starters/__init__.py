"""Tiptoe's own lists, by sound. A language may have a file of them here. They are model-written."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tiptoe.pictures.word_pictures import CREDIT

#: A file's tables, and what each one's lists are called.
_KINDS = {"sounds": "initial", "middle": "medial", "end": "final", "blends": "blend", "pairs": "pairs"}


@dataclass(frozen=True)
class PicturedWord:
    word: str
    picture: str | None


@dataclass(frozen=True)
class Starter:
    language: str
    #: Where the sound is: initial, medial or final. Or else blend, or pairs, whose words go two by two.
    kind: str
    #: For pairs, the error that they show up.
    sound: str
    words: list[PicturedWord]


@dataclass(frozen=True)
class Starters:
    format: int
    credit: dict[str, str]
    lists: list[Starter]


@cache
def pictured_starters() -> Starters:
    from tiptoe.pictures.matching import match  # Its names take a while to load.

    lists = [
        Starter(language, kind, sound, [PicturedWord(word, match(word, language)) for word in words])
        for language, tables in _files().items()
        for table, kind in _KINDS.items()
        for sound, words in tables.get(table, {}).items()
    ]
    return Starters(1, CREDIT, lists)


@cache
def _files() -> dict[str, dict[str, dict[str, list[str]]]]:
    files = sorted(Path(__file__).parent.glob("*.toml"))
    return {file.stem: tomllib.loads(file.read_text(encoding="utf-8")) for file in files}
