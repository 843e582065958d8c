"""Turns what was typed into words: no bullet, number, stray space or invisible character."""

import re
import unicodedata
from itertools import pairwise

from tiptoe.games.errors import quoted
from tiptoe.word_lists.lists import LETTERS, Row

# Joiners stay, because Persian and emoji are spelt with them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# A dash needs a space after it, so that the ending "-ing" keeps its own. U+F0B7 is Word's bullet.
_MARKER = re.compile(
    r"""(?: [•·‣⁃◦▪▫●○■□☐☑☒✓✔➢➤→\uf0a7\uf0b7]
          | [-–—*+] (?:\ \[[ xX]\])? (?=\ |$)
          | \(?\d{1,4}\) | \d{1,4}\.(?!\d) | \d{1,4}(?::|\ [-–])(?=\ \D)
          | \(?[a-zA-Z]\)(?=\ ) | [a-z]\.(?=\ )
          | [-=_*]{3,}$
        )\ ?""",
    re.VERBOSE,
)
_NUMBER = re.compile(r"(?<!\S)\(?(\d{1,4})[.)](?!\d)")
_BULLET = re.compile(r"[•‣◦▪●\uf0b7]|\s·\s")
_COMMA = re.compile("[,;]")
_SENTENCE = re.compile(r"(?:\S+\s){3}.*[.!?:]", re.DOTALL)
_FULL_STOP = re.compile(r"[^\W\d]{2}[.!?:](?!\w)")
#: As in "key/tea". Units such as "km/h", and endings such as "Lehrer/in" and "acteur/rice", stay as they are.
_PAIR = re.compile(
    r"(?!.*/ ?(?:in|innen|[aeo]s|or?a|esa|triz|[nltv]e|ère|euse|t?rice)$)"
    r"[^\W\d_]{2}[^/\d]*(?:/ ?[^\W\d_]{2}[^/\d]*)+"
)
#: How a CSV file asks a spreadsheet to keep leading zeros.
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


class NotText(str):
    """A cell that a spreadsheet made into a date, a number or an error, so that its spelling is gone."""


class Misquoted(str):
    """A cell that opens a quotation and does not end with it, so that it is not clear where it stops."""


class Phrase(str):
    """A line that is in quotation marks, or that the user has said is one phrase."""


def plain(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def is_sentence(text: str) -> bool:
    return bool(_SENTENCE.fullmatch(text))


def is_tip(text: str) -> bool:
    """Prose that is too long to be practised. A long row of words has more commas, or no full stop."""
    return len(text) > LETTERS and text.count(" ") > 3 * text.count(",") and bool(_FULL_STOP.search(text))


def is_marked(text: str) -> bool:
    return bool(_MARKER.match(plain(text)))


def unmarked(text: str) -> str:
    text = plain(text)
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def parts_of(cell: str, *, commas: bool = False) -> list[str]:
    """The several words that a cell plainly lists: numbered, bulleted, or on three lines or more."""
    if isinstance(cell, NotText | Misquoted):
        return [cell]
    numbers = list(_NUMBER.finditer(cell := cell.strip()))
    if numbers and not numbers[0].start() and all(int(a[1]) + 1 == int(b[1]) for a, b in pairwise(numbers)):
        parts = [cell[a:b] for a, b in pairwise([*(number.start() for number in numbers), len(cell)])]
        if len(parts) > 1:
            return [part.rstrip(",; \n") for part in parts]
    lines = cell.splitlines()
    parts = lines if len(lines) > 2 or all(map(is_marked, lines)) else [cell]
    parts = [piece for part in parts for piece in _BULLET.split(part)]
    # So many commas that it could not be one phrase make a list too.
    is_list = commas or (len(cell) > LETTERS and len(_COMMA.findall(cell)) * 16 > len(cell))
    return [piece for part in parts for piece in _COMMA.split(part)] if is_list else parts


def halves_of(word: str) -> list[str]:
    """The words of a minimal pair, or else the word itself."""
    return [half.strip() for half in word.split("/")] if _PAIR.fullmatch(word) else [word]


def word_in(cell: str, row: Row) -> str:
    """The word in a cell, or nothing if it is blank."""
    if isinstance(cell, NotText):
        raise row.fault(
            f"the spreadsheet holds {quoted(cell)}, not text (format the column as text, and type it again)",
            "not-text",
        )
    if isinstance(cell, Misquoted):
        raise row.fault("a quotation mark is out of place (remove it)", "stray-quote")
    word = unmarked(cell)
    if formula := _TEXT_FORMULA.fullmatch(word):
        word = formula[1].strip()
    # Normalising takes quadratic time over a heap of accents, and could not bring such a word in bounds.
    if len(word) > 4 * LETTERS or len(word := unicodedata.normalize("NFC", word)) > LETTERS:
        raise row.fault(
            f"{quoted(word)} is over the limit of {LETTERS} characters (put each word on its own line)",
            "long-word",
        )
    if any(unicodedata.category(letter) in {"Cc", "Cs"} or letter == "\ufffd" for letter in word):
        raise row.fault(f"{quoted(word)} has a damaged character in it (type it again)", "damaged-word")
    return word
