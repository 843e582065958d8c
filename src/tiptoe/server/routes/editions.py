"""Editions and records as files. Nothing here is stored."""

from collections.abc import Callable

from starlette.responses import Response

from tiptoe.games import limits
from tiptoe.games.files import MEGABYTE
from tiptoe.games.protocol import Data
from tiptoe.server import readers
from tiptoe.server.calls import Call
from tiptoe.server.replies import JsonReply
from tiptoe.server.route import File, Route
from tiptoe.site.files import shipped_editions

#: A file up to this size is read in a few milliseconds, which is quicker than starting the worker.
_SMALL_FILE = 8192


async def list_editions(_: Call) -> Response:
    return JsonReply(shipped_editions(), 200)


async def check_edition(call: Call) -> Response:
    if call.headers.get("content-type", "").lower().startswith("application/json"):
        return JsonReply(readers.check_edition_data(await call.read_json(Data)), 200)
    return await _read_file(call, readers.check_edition_file)


async def replay_record(call: Call) -> Response:
    return await _read_file(call, readers.replay_record)


async def _read_file(call: Call, reader: Callable[[bytes], bytes]) -> Response:
    content = await call.read_bytes()
    if len(content) <= _SMALL_FILE:
        return JsonReply(reader(content), 200)
    return JsonReply(await call.workers.run(f"{reader.__module__}:{reader.__name__}", content), 200)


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
        reply=readers.CheckedEdition,
        errors=(503,),
    ),
    Route(
        "POST",
        "/api/records/replay",
        replay_record,
        f"Turn a record file of up to {readers.MOST_MOVES_TO_REPLAY:,} moves into steps.",
        body=File("application/octet-stream"),
        max_body=limits.RECORD_MEGABYTES * MEGABYTE,
        reply=readers.Replay,
        errors=(503,),
    ),
]
