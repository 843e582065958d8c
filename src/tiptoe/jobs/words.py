"""Reads a list of words."""

from dataclasses import asdict

from tiptoe.games.protocol import Data
from tiptoe.word_lists.lists import Ambiguous, Choice
from tiptoe.word_lists.reader import read_words


def read(content: bytes, where: Data) -> Data:
    """The list or, if it could be read in several ways, a ``question`` with its options."""
    try:
        return asdict(read_words(content, Choice(**where)))
    except Ambiguous as error:
        options = [*error.options.items()]
        return {"question": {"detail": str(error), "code": error.code, "path": [], "options": options}}
