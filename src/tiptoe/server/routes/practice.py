"""Practice words. Only the host sets the lists, marks the words and reads the marks."""

import csv
import io
import re
from collections import Counter, defaultdict
from operator import attrgetter
from typing import Annotated, Literal

from msgspec import Meta, Struct
from starlette.responses import Response

from tiptoe.games.files import MEGABYTE
from tiptoe.server.replies import download, json_reply
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import File, Route
from tiptoe.server.routes.tables import table_reply
from tiptoe.tables import decisions
from tiptoe.tables.entries import Mark, Word
from tiptoe.tables.practice import MOST_PER_TURN, MOST_REPEATS, NewMark
from tiptoe.tables.table import Table
from tiptoe.tables.views import TableView

_SEPARATORS = {"comma": ",", "semicolon": ";"}
#: Where a cell could start, also for a spreadsheet that splits at the other separator, before a formula.
_BEFORE_FORMULA = r"""(^|{other})(?=[\s"]*[=+\-@＝＋－＠])"""


class PracticeLists(Struct):
    """One list for each seat. An empty list means no practice for that seat, and null keeps its list."""

    lists: list[list[Word] | None]
    repeats: Annotated[int, Meta(ge=1, le=MOST_REPEATS)] = 1
    per_turn: Annotated[int, Meta(ge=1, le=MOST_PER_TURN)] = 1


class WordMarks(Struct, omit_defaults=True):
    seat: int
    name: str
    word: str
    right: int
    again: int
    skipped: int
    helped: int = 0


class PracticeSummary(Struct, omit_defaults=True):
    lists: tuple[tuple[Word, ...], ...]
    repeats: int
    summary: list[WordMarks]
    per_turn: int = 1


class MarkView(Struct):
    """`at` is a Unix time."""

    id: str
    at: int
    seat: int
    word: str
    mark: Mark


class Marks(Struct):
    marks: list[MarkView]


class CsvStyle(Struct):
    separator: Literal["comma", "semicolon"] = "comma"


async def set_lists(request: ApiRequest) -> Response:
    device, asked = request.device, await request.read_json(PracticeLists)
    room = await request.lobby.write_through(
        request.table_id,
        lambda table: decisions.set_lists(table, device, asked.lists, asked.repeats, asked.per_turn),
    )
    return table_reply(room)


async def mark_word(request: ApiRequest) -> Response:
    device, asked = request.device, await request.read_json(NewMark)
    room, _ = await request.lobby.write(
        request.table_id, lambda table: decisions.mark_word(table, device, asked)
    )
    return table_reply(room)


async def undo_mark(request: ApiRequest) -> Response:
    device, mark_id = request.device, request.path_params["mark"]
    room, _ = await request.lobby.write(
        request.table_id, lambda table: decisions.undo_mark(table, device, mark_id)
    )
    return table_reply(room)


async def get_marks(request: ApiRequest) -> Response:
    marks = (await _hosts_table(request)).practice.marks
    return json_reply(Marks([MarkView(key, m.at, m.seat, m.word, m.mark) for key, m in marks.items()]))


async def get_practice(request: ApiRequest) -> Response:
    table = await _hosts_table(request)
    practice = table.practice
    return json_reply(PracticeSummary(practice.lists, practice.repeats, _summary(table), practice.per_turn))


async def get_practice_csv(request: ApiRequest) -> Response:
    rows = _summary(await _hosts_table(request))
    counts = ["right", "again", "skipped", *["helped"] * any(row.helped for row in rows)]
    text = io.StringIO()
    separator = _SEPARATORS[request.read_query(CsvStyle).separator]
    sheet = csv.writer(text, delimiter=separator)
    sheet.writerow(["seat", "name", "word", *counts])
    for row in rows:
        texts = _inert(row.name, separator), _inert(row.word, separator)
        sheet.writerow([row.seat + 1, *texts, *attrgetter(*counts)(row)])
    # Excel reads accents rightly only after a byte-order mark.
    return download(text.getvalue().encode("utf-8-sig"), "text/csv", "practice.csv")


async def _hosts_table(request: ApiRequest) -> Table:
    device = request.device
    table = (await request.lobby.read(request.table_id)).table
    decisions.check_host(table, device)
    return table


def _summary(table: Table) -> list[WordMarks]:
    counts: dict[tuple[int, str], Counter[Mark]] = defaultdict(Counter)
    for marked in table.practice.marks.values():
        counts[marked.seat, marked.word][marked.mark] += 1
    rows = [
        WordMarks(seat, table.seats[seat].name, word, n["right"], n["again"], n["skipped"], n["helped"])
        for (seat, word), n in counts.items()
    ]
    return sorted(rows, key=lambda row: row.seat)


def _inert(text: str, separator: str) -> str:
    return re.sub(_BEFORE_FORMULA.format(other=";" if separator == "," else ","), r"\1'", text)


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
    ),
    Route(
        "POST",
        "/api/tables/{id}/practice/marks",
        mark_word,
        "Mark the word that is waiting (host only).",
        token="required",
        body=NewMark,
        reply=TableView,
    ),
    Route(
        "GET",
        "/api/tables/{id}/practice/marks",
        get_marks,
        "Get every mark, in order (host only).",
        token="required",
        reply=Marks,
    ),
    Route(
        "DELETE",
        "/api/tables/{id}/practice/marks/{mark}",
        undo_mark,
        "Undo the last mark (host only).",
        token="required",
        reply=TableView,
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
        query=CsvStyle,
        reply=File("text/csv"),
    ),
]
