"""What the reader of each kind of workbook gives, and the limits that they share."""

from tiptoe.games.errors import BadInput
from tiptoe.word_lists.lists import Row

UNPACKED_MEGABYTES = 8
#: Reading time follows the XML elements, and the cells with the gaps between them, more than the bytes.
MOST_ELEMENTS = 300_000
MOST_CELLS = 1_200_000

Sheets = dict[str, list[Row]]


def too_big() -> BadInput:
    return BadInput(
        f"the workbook unpacks to more than the limit of {UNPACKED_MEGABYTES} MB or {MOST_ELEMENTS:,} "
        "entries, or reaches too far (copy the words into a new one)",
        code="big-workbook",
    )
