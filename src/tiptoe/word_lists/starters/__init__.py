"""Tiptoe's own lists, by first sound: a file for each language. They are model-written."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def starter_lists() -> dict[str, dict[str, list[str]]]:
    """The words for each language and sound."""
    return {
        file.stem: tomllib.loads(file.read_text(encoding="utf-8"))["sounds"]
        for file in sorted(Path(__file__).parent.glob("*.toml"))
    }
