"""The pages and their files, and the health check."""

from msgspec import Struct
from starlette.responses import Response

from tiptoe.server.calls import Call
from tiptoe.server.replies import json_reply
from tiptoe.server.route import Route
from tiptoe.tables.refusals import NoSuchTable, Unavailable


class Health(Struct):
    status: str


async def health(call: Call) -> Response:
    await call.lobby.journal.call(call.lobby.store.ping)
    return json_reply(Health("ok"))


async def page(call: Call) -> Response:
    return call.services.assets.get(f"pages/{call.path_params.get('name', 'home')}.html").reply(call)


async def table_page(call: Call) -> Response:
    status = 200
    try:
        await call.lobby.read(call.table_id)
    except NoSuchTable:
        status = 404
    except Unavailable:
        pass  # The page waits calmly for the database.
    reply = call.services.assets.get("pages/table.html").reply(call, status)
    reply.headers["x-robots-tag"] = "noindex"
    return reply


async def static_file(call: Call) -> Response:
    return call.services.assets.get(call.path_params["name"]).reply(call)


ROUTES = [
    Route("GET", "/healthz", health, "Check that the database answers.", reply=Health, errors=(503,)),
    Route("GET", "/static/{name:path}", static_file),
    Route("GET", "/t/{id}", table_page),
    Route("GET", "/", page),
    Route("GET", "/{name}", page),
]
