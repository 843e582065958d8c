"""A list of words, its limits, and the rows that it is read from."""

from dataclasses import dataclass

from tiptoe.games.errors import BadInput

MEGABYTES = 1
WORDS = 5000
LETTERS = 80


@dataclass(frozen=True)
class Row:
    #: The line of a text file or the row of a sheet, from 1.
    number: int
    cells: tuple[str, ...]
    hidden: bool = False
    #: In a workbook: every filled cell is in bold type.
    bold: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def fault(self, problem: str, code: str) -> BadInput:
        return BadInput(f"row {self.number}: {problem}", path=(self.number,), code=code)


@dataclass(frozen=True)
class Choice:
    """What the user has said about where the words are."""

    #: A column's heading, its number from 1, ``all`` for every cell, or ``lines`` for whole lines.
    #: Several headings or numbers have commas between them.
    column: str | None = None
    #: With a column's number: the table's first row holds headings.
    headings: bool = False
    sheet: str | None = None
    #: Of a text file, by any name that Python knows.
    encoding: str | None = None


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]
    #: The titles, headings, wordless rows and other sheets that gave no word.
    left_out: tuple[str, ...] = ()
    #: The numbers of a sheet's hidden rows, which were left out too.
    hidden_rows: tuple[int, ...] = ()
    #: The encoding that was assumed for a file that is not Unicode, if the user named none.
    assumed_encoding: str | None = None


class Ambiguous(BadInput):
    """The user must choose. ``options`` has each answer, with a sample of what it would give."""

    def __init__(self, message: str, *, code: str = "which-column", options: dict[str, str] | None = None):
        super().__init__(message, code=code)
        self.options = options or {}


def too_many_words() -> BadInput:
    return BadInput(f"the list is over the limit of {WORDS:,} words (split it)", code="many-words")
