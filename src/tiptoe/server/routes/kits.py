"""Printed kits."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import asdict
from starlette.responses import Response

from tiptoe.games.editions import SHIPPED
from tiptoe.games.files import MEGABYTE
from tiptoe.games.look import read_look
from tiptoe.games.protocol import Data
from tiptoe.printing.order import LANGUAGES, Order
from tiptoe.server.replies import download
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import File, Route
from tiptoe.server.routes.editions import chosen_edition
from tiptoe.word_lists import lists

#: Room for a list with fifty photos.
MEGABYTES = 5

Word = Annotated[str, Meta(min_length=1, max_length=lists.LETTERS)]


class KitOrder(Struct, forbid_unknown_fields=True):
    """`base` is the address that the QR code leads to, by default the one that this request came to.

    `pictures` has an id, a JPEG as a data address, or null, for each word that is not to have its match.
    """

    game: str
    edition: str | Data = SHIPPED[0]
    paper: Literal["a4", "letter"] = "a4"
    language: Annotated[str, Meta(extra_json_schema={"enum": list(LANGUAGES)})] = "en"
    low_ink: bool = False
    #: Either way gives the same kit, as its rule sheet has both the race and Together.
    together: bool = False
    look: dict[str, str] | None = None
    words: Annotated[tuple[Word, ...], Meta(max_length=lists.WORDS)] = ()
    pictures: Annotated[dict[Word, str | None], Meta(max_length=lists.WORDS)] = field(default_factory=dict)
    #: Leaves out everything but the word cards.
    words_only: bool = False
    base: Annotated[str, Meta(pattern="^https?://[!-~]+$", max_length=200)] | None = None


async def make_kit(request: ApiRequest) -> Response:
    asked = await request.read_json(KitOrder)
    edition = chosen_edition(asked.game, asked.edition)
    base = (asked.base or str(request.base_url)[:200]).rstrip("/") + "/"
    order: Data = asdict(asked) | {"base": base, "look": read_look(asked.look)}
    for name in ("game", "edition", "together"):
        del order[name]
    Order(**order)  # It refuses a language at once, where a job might have to queue.
    pdf = await request.run_job("tiptoe.jobs.kits:make", edition.as_data(), order)
    return download(pdf, "application/pdf", f"{edition.game}.pdf")


ROUTES = [
    Route(
        "POST",
        "/api/kits",
        make_kit,
        "Make the print-and-play kit of an edition.",
        body=KitOrder,
        max_body=MEGABYTES * MEGABYTE,
        reply=File("application/pdf"),
        errors=(503,),
    ),
]
