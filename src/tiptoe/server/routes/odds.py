"""How long and how fair an edition is. The games are played in the job process, never in this process."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import Response

from tiptoe.games import limits
from tiptoe.games.editions import SHIPPED
from tiptoe.games.protocol import Data
from tiptoe.server.replies import Reply
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import Route
from tiptoe.server.routes.editions import chosen_edition


class OddsQuestion(Struct):
    game: str
    #: A shipped edition's name, or a whole edition.
    edition: str | Data = SHIPPED[0]
    players: Annotated[int, Meta(ge=limits.PLAYERS[0], le=limits.PLAYERS[-1])] = limits.PLAYERS[-1]
    together: bool = False


async def odds(request: ApiRequest) -> Response:
    asked, services = await request.read_json(OddsQuestion), request.services
    question = chosen_edition(asked.game, asked.edition), asked.players, asked.together
    job = partial(services.jobs.run, request.address, "tiptoe.jobs.odds:glance", *question)
    return Reply(await request.while_connected(services.odds.get(question, job)))


ROUTES = [
    Route(
        "POST",
        "/api/odds",
        odds,
        "Play an edition many times, and get its length, fairness and landings.",
        body=OddsQuestion,
        reply=Data,
        errors=(503,),
    )
]
