"""What a kit is to be like, and the language that it is written in."""

import json
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from tiptoe.games.typed import Typed, folded

#: Width and height, in millimetres like every length in the kit.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_LOCALES = Path(__file__).parents[1] / "web" / "locales"
_PLACEHOLDER = re.compile(r"\{(?:([\w-]+):)?(\w+)\}")
LANGUAGES = tuple(sorted(file.stem for file in _LOCALES.glob("*.json")))


@cache
def _translations(language: str) -> dict[str, str]:
    translations: dict[str, str] = json.loads((_LOCALES / f"{language}.json").read_bytes())
    return translations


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
        own = _translations(self.language)

        def filled(placeholder: re.Match[str]) -> str:
            """`{the:noise}` is a form of a noun, as in web/i18n/i18n.js."""
            form, name = placeholder.groups()
            value = str(values[name])
            nouns = (noun for noun, text in own.items() if text == value and noun.startswith(f"{name}."))
            return own.get(f"{form}:{next(nouns, '')}", value) if form else value

        return _PLACEHOLDER.sub(filled, own.get(key) or _translations("en")[key])


def read_language(tag: str, place: str) -> str:
    """The name of a language's file, such as ``pt-BR``, from that name in any letter case."""
    tags = {folded(language): language for language in LANGUAGES}
    return tags[Typed(tag, place, ("language",)).keyword(tags, "a language of the kit")]
