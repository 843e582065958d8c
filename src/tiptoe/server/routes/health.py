"""The health check."""

from msgspec import Struct
from starlette.responses import Response

from tiptoe.server.replies import json_reply
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import Route


class Health(Struct):
    status: str


async def health(request: ApiRequest) -> Response:
    await request.lobby.db.call(request.lobby.store.ping)
    return json_reply(Health("ok"))


ROUTES = [Route("GET", "/healthz", health, "Check that moves can be stored.", reply=Health, errors=(503,))]
