"""What a kit is to be like, and the language that it is written in."""

import json
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from tiptoe.games.typed import Typed, folded

#: Width and height, in millimetres like every length in the kit.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_LOCALES = Path(__file__).parents[1] / "web" / "locales"


@cache
def _translations(language: str) -> dict[str, str]:
    translations: dict[str, str] = json.loads((_LOCALES / f"{language}.json").read_bytes())
    return translations


def _is_in_the_font(language: str) -> bool:
    letter = _translations(language).get("language.name", language)[0]
    return unicodedata.name(letter).startswith(("LATIN", "CYRILLIC"))


#: For any other, the print page has the browser print the rules.
LANGUAGES = tuple(filter(_is_in_the_font, sorted(file.stem for file in _LOCALES.glob("*.json"))))


@dataclass(frozen=True)
class Order:
    paper: str = "a4"
    language: str = "en"
    low_ink: bool = False
    #: A card is added for each.
    words: tuple[str, ...] = ()
    #: For the QR code: the server's address, ending in a slash, or that of a static site's parts.html.
    base: str | None = None
    #: By word, a picture's id, a photo's data address or None. Any other word gets its match.
    pictures: dict[str, str | None] = field(default_factory=dict)
    #: As a table has it, such as who is asleep.
    look: dict[str, str] = field(default_factory=dict)
    #: Leaves out everything but the word cards.
    words_only: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "language", read_language(self.language, "language"))

    def say(self, key: str, **values: object) -> str:
        """In English, if the language has no translation yet."""
        return (_translations(self.language).get(key) or _translations("en")[key]).format(**values)


def read_language(tag: str, place: str) -> str:
    """The name of a language's file, such as ``pt-BR``, from that name in any letter case."""
    tags = {folded(language): language for language in LANGUAGES}
    return tags[Typed(tag, place, ("language",)).keyword(tags, "a language of the kit")]
