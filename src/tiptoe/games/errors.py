"""What Tiptoe raises when it is given something that it cannot use."""

from collections.abc import Iterator
from contextlib import contextmanager

Path = tuple[str | int, ...]

# Python calls these unprintable, but names are spelt with them: two joiners, and three kinds of space.
_PARTS_OF_WORDS = "\u200c\u200d\u00a0\u202f\u3000"


class BadInput(ValueError):
    """The message says what is wrong, where, and how to mend it.

    ``path`` leads to the value at fault (list items count from 0) and ``code`` names the kind of
    fault, so that the board editor can point at a space and explain in another language.
    """

    def __init__(self, message: str, *, path: Path = (), code: str = "invalid") -> None:
        super().__init__(message)
        self.path = path
        self.code = code


class ImpossibleMove(BadInput):
    """The move is not among the odds."""


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put ``place``, such as a file's name, in front of any complaint raised inside."""
    try:
        yield
    except BadInput as error:
        error.args = (f"{printable(str(place))}: {error}",)
        raise


def printable(text: str) -> str:
    """Spell out control characters, so that quoting a bad file cannot drive the terminal."""
    return "".join(c if c.isprintable() or c in _PARTS_OF_WORDS else ascii(c)[1:-1] for c in text)


def quoted(value: object) -> str:
    """A short, safe description of a value that someone typed."""
    match value:
        case str():
            return f'"{printable(value[:40])}{"…" if len(value) > 40 else ""}"'
        case bool():
            return str(value).lower()
        case int() if abs(value) >= 10**15:
            return "a huge number"
        case list() | tuple():
            return "a list"
        case dict():
            return "a table"
        case None:
            return "null"
        case _:
            return printable(str(value)[:40])
