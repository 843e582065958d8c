"""What a kit is to be like, and the words that it is written in."""

import json
from dataclasses import dataclass
from functools import cache

from tiptoe.pictures.art import WEB

#: Width and height, in millimetres like every length in the kit.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
LANGUAGES = ("en", "es", "fr", "de")


@dataclass(frozen=True)
class Order:
    paper: str = "a4"
    language: str = "en"
    low_ink: bool = False
    #: A card is added for each.
    words: tuple[str, ...] = ()
    #: The address of the server, ending in a slash, for the QR code to its spare parts.
    base: str | None = None

    def say(self, key: str, **values: object) -> str:
        return _phrases(self.language)[key].format(**values)


@cache
def _phrases(language: str) -> dict[str, str]:
    phrases: dict[str, str] = json.loads((WEB / "locales" / f"{language}.json").read_bytes())
    return phrases
