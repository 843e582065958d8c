"""Editions and records as files. Nothing here is stored."""

from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct
from starlette.responses import Response

from tiptoe.games import limits
from tiptoe.games.editions import of_game, read_edition, shipped_edition
from tiptoe.games.files import MEGABYTE
from tiptoe.games.protocol import Data, Edition
from tiptoe.jobs import editions
from tiptoe.server import uploads
from tiptoe.server.replies import Reply, json_reply
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import File, Route
from tiptoe.site.files import shipped_editions

#: A file up to this size is read in a few milliseconds, which is quicker than starting a job.
_SMALL_FILE = 8192

T = TypeVar("T")


class CheckedEdition(Struct):
    edition: Data
    toml: str
    #: Of what is allowed, but is unlikely to be meant.
    warnings: list[Data]


def chosen_edition(game: str, edition: str | Data) -> Edition:
    """A shipped edition by its name, or a whole one."""
    return (
        shipped_edition(game, edition) if isinstance(edition, str) else of_game(game, read_edition(edition))
    )


async def list_editions(_: ApiRequest) -> Response:
    return Reply(shipped_editions())


async def check_edition(request: ApiRequest) -> Response:
    if request.headers.get("content-type", "").lower().startswith("application/json"):
        return json_reply(editions.check(await request.read_json(Data)))
    return json_reply(await _read_file(request, editions.check_file))


async def replay_record(request: ApiRequest) -> Response:
    return Reply(await _read_file(request, uploads.replay_record))


async def _read_file(request: ApiRequest, reader: Callable[[bytes], T]) -> T:
    content = await request.read_bytes()
    if len(content) <= _SMALL_FILE:
        return reader(content)
    read: T = await request.run_job(f"{reader.__module__}:{reader.__name__}", content)
    return read


ROUTES = [
    Route(
        "GET", "/api/editions", list_editions, "Get the shipped editions.", reply=dict[str, dict[str, Data]]
    ),
    Route(
        "POST",
        "/api/editions/check",
        check_edition,
        "Check an edition, sent as JSON or as a TOML file, and get its clean form in both.",
        body=(Data, File("application/octet-stream")),
        max_body=limits.EDITION_MEGABYTES * MEGABYTE,
        reply=CheckedEdition,
        errors=(503,),
    ),
    Route(
        "POST",
        "/api/records/replay",
        replay_record,
        f"Turn a record file of up to {uploads.MOST_MOVES_TO_REPLAY:,} moves into steps.",
        body=File("application/octet-stream"),
        max_body=limits.RECORD_MEGABYTES * MEGABYTE,
        reply=uploads.Replay,
        errors=(503,),
    ),
]
