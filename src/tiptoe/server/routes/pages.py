"""The pages and their files, and the health check."""

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from tiptoe.server.calls import Call
from tiptoe.server.replies import json_reply
from tiptoe.server.route import Route
from tiptoe.site.files import HOME
from tiptoe.tables.refusals import NoSuchTable, NotFound, Unavailable


class Health(Struct):
    status: str


async def health(call: Call) -> Response:
    await call.lobby.journal.call(call.lobby.store.ping)
    return json_reply(Health("ok"))


async def page(call: Call) -> Response:
    name = call.path_params.get("name", HOME)
    if name not in call.services.site.pages:
        raise NotFound("there is nothing at this address")
    return call.services.site.page(name, call.scope)


async def table_page(call: Call) -> Response:
    status = 200
    try:
        await call.lobby.read(call.table_id)
    except NoSuchTable:
        status = 404
    except Unavailable:
        pass  # The page waits calmly for the database.
    reply = call.services.site.page("table", call.scope)
    if reply.status_code == 200:
        reply.status_code = status
    reply.headers["x-robots-tag"] = "noindex"
    return reply


async def static_file(call: Call) -> Response:
    try:
        return await call.services.site.get_response(call.path_params["name"], call.scope)
    except HTTPException:
        raise NotFound("there is nothing at this address") from None


ROUTES = [
    Route("GET", "/healthz", health, "Check that the database answers.", reply=Health, errors=(503,)),
    Route("GET", "/static/{name:path}", static_file),
    Route("GET", "/t/{id}", table_page),
    Route("GET", "/", page),
    Route("GET", "/{name}", page),
]
