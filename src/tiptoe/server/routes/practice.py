"""Practice words: the card that the host shows, and the lists and marks that an older table holds."""

import csv
import io
import re
from collections import Counter, defaultdict
from operator import attrgetter
from typing import Literal

from msgspec import Struct
from starlette.responses import Response

from tiptoe.server.replies import download, json_reply
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import File, Route
from tiptoe.tables import decisions
from tiptoe.tables.entries import Mark, Word
from tiptoe.tables.live.notices import Card
from tiptoe.tables.table import Table

_SEPARATORS = {"comma": ",", "semicolon": ";"}
#: Where a cell could start, also for a spreadsheet that splits at the other separator, before a formula.
_BEFORE_FORMULA = r"""(^|{other})(?=[\s"]*[=+\-@＝＋－＠])"""


class ShownCard(Struct):
    card: Card | None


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


async def show_card(request: ApiRequest) -> Response:
    device, asked = request.device, await request.read_json(ShownCard)
    room = await request.lobby.read(request.table_id)
    decisions.check_host(room.table, device)
    request.services.hub.show_card(room, asked.card)
    return Response(status_code=204)


async def get_marks(request: ApiRequest) -> Response:
    marks = (await _hosts_table(request)).practice.marks
    return json_reply(Marks([MarkView(key, m.at, m.seat, m.word, m.mark) for key, m in marks.items()]))


async def get_practice(request: ApiRequest) -> Response:
    table = await _hosts_table(request)
    practice = table.practice.lists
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
        "/api/tables/{id}/card",
        show_card,
        "Show the other devices a practice word, or none (host only). It is not stored.",
        token="required",
        body=ShownCard,
        status=204,
    ),
    Route(
        "GET",
        "/api/tables/{id}/practice/marks",
        get_marks,
        "Get every mark that an older table holds, in order (host only).",
        token="required",
        reply=Marks,
    ),
    Route(
        "GET",
        "/api/tables/{id}/practice",
        get_practice,
        "Get an older table's lists, and its marks for each child and word (host only).",
        token="required",
        reply=PracticeSummary,
    ),
    Route(
        "GET",
        "/api/tables/{id}/practice.csv",
        get_practice_csv,
        "Get an older table's marks for a spreadsheet (host only).",
        token="required",
        query=CsvStyle,
        reply=File("text/csv"),
    ),
]
