"""Practice words. Only the host sets the lists, marks the words and reads the marks."""

import csv
import io
import re
from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import Response

from tiptoe.games.files import MEGABYTE
from tiptoe.server.replies import download, json_reply
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import File, Route
from tiptoe.server.routes.tables import table_reply
from tiptoe.tables import decisions
from tiptoe.tables.entries import Mark
from tiptoe.tables.practice import MOST_REPEATS
from tiptoe.tables.table import Table
from tiptoe.tables.views import TableView

#: Where a cell could start, also for a spreadsheet that splits at semicolons, before a formula's first sign.
_BEFORE_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")


class PracticeLists(Struct):
    """One list for each seat. An empty list means no practice for that seat."""

    lists: list[list[str]]
    repeats: Annotated[int, Meta(ge=1, le=MOST_REPEATS)] = 1


class NewMark(Struct):
    """`turn` and `said` are copied from the table's `practice`."""

    turn: int
    said: int
    mark: Mark


class WordMarks(Struct):
    seat: int
    name: str
    word: str
    right: int
    again: int
    skipped: int


class PracticeSummary(Struct):
    lists: tuple[tuple[str, ...], ...]
    repeats: int
    summary: list[WordMarks]


async def set_lists(request: ApiRequest) -> Response:
    device = request.device
    asked = await request.read_json(PracticeLists)
    room, _ = await request.lobby.write(
        request.table_id, lambda table: decisions.set_lists(table, device, asked.lists, asked.repeats)
    )
    return table_reply(room)


async def mark_word(request: ApiRequest) -> Response:
    device = request.device
    asked = await request.read_json(NewMark)
    room, _ = await request.lobby.write(
        request.table_id, lambda table: decisions.mark_word(table, device, asked.turn, asked.said, asked.mark)
    )
    return table_reply(room)


async def get_practice(request: ApiRequest) -> Response:
    table = await _hosts_table(request)
    return json_reply(PracticeSummary(table.practice.lists, table.practice.repeats, _summary(table)))


async def get_practice_csv(request: ApiRequest) -> Response:
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(["seat", "name", "word", "right", "again", "skipped"])
    for row in _summary(await _hosts_table(request)):
        sheet.writerow([row.seat + 1, _inert(row.name), _inert(row.word), row.right, row.again, row.skipped])
    # Excel reads accents rightly only after a byte-order mark.
    return download(text.getvalue().encode("utf-8-sig"), "text/csv", "practice.csv")


async def _hosts_table(request: ApiRequest) -> Table:
    device = request.device
    table = (await request.lobby.read(request.table_id)).table
    decisions.check_host(table, device)
    return table


def _summary(table: Table) -> list[WordMarks]:
    rows = [
        WordMarks(seat, table.seats[seat].name, word, marks["right"], marks["again"], marks["skipped"])
        for (seat, word), marks in table.practice.marks.items()
    ]
    return sorted(rows, key=lambda row: row.seat)


def _inert(text: str) -> str:
    return _BEFORE_FORMULA.sub(r"\1'", text)


ROUTES = [
    Route(
        "PUT",
        "/api/tables/{id}/practice",
        set_lists,
        "Set each seat's practice words (host only).",
        token="required",
        body=PracticeLists,
        max_body=2 * MEGABYTE,
        reply=TableView,
        errors=(409,),
    ),
    Route(
        "POST",
        "/api/tables/{id}/practice/marks",
        mark_word,
        "Mark the word that is waiting (host only).",
        token="required",
        body=NewMark,
        reply=TableView,
        errors=(409,),
    ),
    Route(
        "GET",
        "/api/tables/{id}/practice",
        get_practice,
        "Get the lists, and the marks for each child and word (host only).",
        token="required",
        reply=PracticeSummary,
    ),
    Route(
        "GET",
        "/api/tables/{id}/practice.csv",
        get_practice_csv,
        "Get the marks for a spreadsheet (host only).",
        token="required",
        reply=File("text/csv"),
    ),
]
