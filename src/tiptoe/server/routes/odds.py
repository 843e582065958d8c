"""How long and how fair an edition is. The games are played in the worker, never in this process."""

import asyncio
from collections import OrderedDict
from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import Response

from tiptoe.games import limits
from tiptoe.games.editions import SHIPPED, of_game, read_edition, shipped_edition
from tiptoe.games.protocol import Data, Edition
from tiptoe.server.calls import Call
from tiptoe.server.replies import JsonReply
from tiptoe.server.route import Route
from tiptoe.server.workers import Workers
from tiptoe.tables.refusals import Unavailable


class OddsQuestion(Struct):
    game: str
    #: A shipped edition's name, or a whole edition.
    edition: str | Data = SHIPPED[0]
    players: Annotated[int, Meta(ge=limits.PLAYERS[0], le=limits.PLAYERS[-1])] = limits.PLAYERS[-1]


class Answers:
    """Remembers the latest answers. Everyone who asks the same at once shares one job."""

    def __init__(self, most_kept: int = 256, most_waiting: int = 4) -> None:
        self._most_kept = most_kept
        # Shorter than the worker's own queue, so that printing still finds room.
        self._most_waiting = most_waiting
        self._kept: OrderedDict[tuple[Edition, int], bytes] = OrderedDict()
        self._waiting: dict[tuple[Edition, int], asyncio.Task[bytes]] = {}

    async def get(self, workers: Workers, edition: Edition, players: int) -> bytes:
        question = edition, players
        if question in self._kept:
            self._kept.move_to_end(question)
            return self._kept[question]
        if question not in self._waiting:
            if len(self._waiting) >= self._most_waiting:
                raise Unavailable("the odds lab is busy (try again in a moment)", "busy")
            self._waiting[question] = asyncio.create_task(self._work_out(workers, question))
        return await asyncio.shield(self._waiting[question])

    async def _work_out(self, workers: Workers, question: tuple[Edition, int]) -> bytes:
        try:
            answer: bytes = await workers.run("tiptoe.lab.glance:glance", *question)
        finally:
            del self._waiting[question]
        self._kept[question] = answer
        if len(self._kept) > self._most_kept:
            self._kept.popitem(last=False)
        return answer


_ANSWERS = Answers()


async def odds(call: Call) -> Response:
    question = await call.read_json(OddsQuestion)
    if isinstance(question.edition, str):
        edition = shipped_edition(question.game, question.edition)
    else:
        edition = of_game(question.game, read_edition(question.edition))
    return JsonReply(await _ANSWERS.get(call.workers, edition, question.players), 200)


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
