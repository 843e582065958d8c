"""Finds, reads and checks editions."""

import os
import re
import tomllib
from functools import cache
from pathlib import Path

from tiptoe.games import files, limits
from tiptoe.games.errors import BadInput, located, printable, quoted
from tiptoe.games.protocol import EDITION_FORMAT, Data, Edition
from tiptoe.games.registry import GAMES, rules_of
from tiptoe.games.typed import Typed, cure, folded

SHIPPED = ("standard", "short")

EditionSource = Edition | Data | files.File | None

_STRING_OR_COMMENT = "|".join(
    (
        r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}',
        r"'''(?:[^']|'(?!''))*+'{0,5}",
        r'"(?:[^"\\\n]|\\.)*+"?',
        r"'[^'\n]*'?",
        r"#.*",
    )
)
# Web pages and word processors put these between words, where they look like any other space.
_ODD_SPACE = r"[\u00a0\u2000-\u200b\u202f\u3000]"
_MOST_DOTS_IN_KEYS = 1000


def read_edition(data: object) -> Edition:
    """Checks an edition that has been parsed already, from TOML or from JSON."""
    whole = Typed(data)
    whole.check_format(EDITION_FORMAT)
    game = whole.table([], ["game"], others=True).get("game")
    if game is None:
        whole.refuse(f'"game" is missing (add it, as one of: {", ".join(GAMES)})')
    edition: Edition = GAMES[game.keyword(GAMES, "a game")].read_edition(whole)
    return edition


def parse_edition(content: bytes) -> Edition:
    """Reads the bytes of a TOML file."""
    files.check_size(content, limits.EDITION_MEGABYTES)
    return read_edition(_parse_toml(files.decode(content)))


def load_edition(file: files.File) -> Edition:
    """Reads a TOML file."""
    with located(file):
        return parse_edition(files.read_bytes(file, limits.EDITION_MEGABYTES))


def shipped_edition(game: str, name: str) -> Edition:
    return _shipped(rules_of(game).game, Typed(name).keyword(SHIPPED, "a shipped edition"))


def find_edition(game: str, source: EditionSource = None) -> Edition:
    """An edition of ``game`` from a shipped name, a file or parsed data. Never give it a visitor's text."""
    if source is None:
        return shipped_edition(game, SHIPPED[0])
    if isinstance(source, str):
        if folded(source) in SHIPPED:
            return shipped_edition(game, source)
        if re.fullmatch(r"[\w -]{0,40}", source) and not Path(source).exists():
            raise BadInput(f"{quoted(source)} is not a shipped edition or a file ({cure(source, SHIPPED)})")
    if isinstance(source, str | os.PathLike):
        edition = load_edition(source)
        with located(source):
            return of_game(game, edition)
    return of_game(game, read_edition(source) if isinstance(source, dict) else source)


def of_game(game: str, edition: Edition) -> Edition:
    game = rules_of(game).game
    if edition.game != game:
        raise BadInput(f"this is an edition of {edition.game}, not of {game}", code="other-game")
    return edition


@cache
def _shipped(game: str, name: str) -> Edition:
    return load_edition(Path(__file__).parent / game.replace("-", "_") / "editions" / f"{name}.toml")


def _parse_toml(text: str) -> Data:
    too_deep = BadInput("the file is nested too deeply to be an edition", code="not-toml")
    # tomllib takes quadratic time and memory over a key like a.a.a.a…, so count the dots first.
    if re.sub(_STRING_OR_COMMENT, "", text).count(".") > _MOST_DOTS_IN_KEYS:
        raise too_deep
    if re.search(_ODD_SPACE, text):
        text = re.sub(f"({_STRING_OR_COMMENT})|{_ODD_SPACE}", lambda found: found[1] or " ", text)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise BadInput(_toml_complaint(str(error), text), code="not-toml") from None


def _toml_complaint(error: str, text: str) -> str:
    found = re.fullmatch(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", error, re.DOTALL)
    if not found:
        return "a number is far too long (shorten it)"
    problem = printable(found[1][:1].lower() + found[1][1:80])
    lines = text.rstrip().split("\n")
    number = min(int(found[2] or len(lines)), len(lines))
    if text.lstrip().startswith("{"):
        mend = "this looks like JSON, and an edition is TOML"
    else:
        mend = files.syntax_cure(lines[number - 1])
    return f"line {number}: this is not valid TOML: {problem} ({mend})"
