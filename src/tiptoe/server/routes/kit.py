"""Word lists and printed kits. Reading and drawing happen in the worker, so no table waits for them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from starlette.responses import Response

from tiptoe.games.editions import SHIPPED, of_game, read_edition, shipped_edition
from tiptoe.games.files import MEGABYTE
from tiptoe.games.protocol import Data
from tiptoe.printing.order import Order
from tiptoe.server.calls import Call
from tiptoe.server.replies import Error, download, json_reply
from tiptoe.server.route import File, Route
from tiptoe.word_lists import lists
from tiptoe.word_lists.lists import Ambiguous, Choice, WordList
from tiptoe.word_lists.starters import starter_lists

Name = Annotated[str, Meta(max_length=200)]
Word = Annotated[str, Meta(min_length=1, max_length=lists.LETTERS)]


class WhereWordsAre(Struct):
    column: Name = ""
    headings: bool = False
    sheet: Name = ""


class Question(Error):
    """`options` pairs each possible `column` or `sheet` with a sample of its words."""

    options: list[tuple[str, str]] = field(default_factory=list)


class KitOrder(Struct, forbid_unknown_fields=True):
    """`base` is the address that the QR code leads to, by default the one that this request came to."""

    game: str
    edition: str | Data = SHIPPED[0]
    paper: Literal["a4", "letter"] = "a4"
    language: Literal["en", "es", "fr", "de"] = "en"
    low_ink: bool = False
    words: Annotated[tuple[Word, ...], Meta(max_length=lists.WORDS)] = ()
    base: Annotated[str, Meta(pattern="^https?://[!-~]+$", max_length=200)] | None = None


async def read_words(call: Call) -> Response:
    where = call.read_query(WhereWordsAre)
    choice = Choice(where.column, where.headings, where.sheet)
    content = await call.read_bytes()
    found = await call.workers.run("tiptoe.word_lists.reader:read_or_ask", content, choice, seconds=20)
    if isinstance(found, Ambiguous):
        return json_reply(Question(str(found), found.code, [], list(found.options.items())), 422)
    return json_reply(found)


async def list_starters(_: Call) -> Response:
    return json_reply(starter_lists())


async def make_kit(call: Call) -> Response:
    asked = await call.read_json(KitOrder)
    if isinstance(asked.edition, str):
        edition = shipped_edition(asked.game, asked.edition)
    else:
        edition = of_game(asked.game, read_edition(asked.edition))
    base = (asked.base or str(call.base_url)[:200]).rstrip("/") + "/"
    order = Order(asked.paper, asked.language, asked.low_ink, asked.words, base)
    pdf = await call.workers.run("tiptoe.printing.kit:make_kit", edition, order)
    return download(pdf, "application/pdf", f"{edition.game}.pdf")


ROUTES = [
    Route(
        "POST",
        "/api/words",
        read_words,
        "Read a list of words from pasted text, or from a text, CSV or .xlsx file.",
        body=File("application/octet-stream"),
        max_body=lists.MEGABYTES * MEGABYTE,
        query=WhereWordsAre,
        reply=WordList,
        errors=(503,),
    ),
    Route(
        "GET",
        "/api/word-lists",
        list_starters,
        "Get the starter lists, by language and first sound.",
        reply=dict[str, dict[str, list[str]]],
    ),
    Route(
        "POST",
        "/api/kits",
        make_kit,
        "Make the print-and-play kit of an edition.",
        body=KitOrder,
        reply=File("application/pdf"),
        errors=(503,),
    ),
]
