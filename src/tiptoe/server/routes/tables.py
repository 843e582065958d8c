"""Making tables, moving at them and reading them."""

from collections.abc import Awaitable
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from starlette.responses import Response

from tiptoe.games import limits
from tiptoe.games.editions import SHIPPED, of_game, read_edition, shipped_edition
from tiptoe.games.errors import located
from tiptoe.games.look import read_look
from tiptoe.games.players import Player, check_player_count, read_players
from tiptoe.games.protocol import Data, Edition
from tiptoe.games.registry import GAMES
from tiptoe.server.replies import json_reply
from tiptoe.server.request import ApiRequest
from tiptoe.server.route import Route
from tiptoe.server.services import Services
from tiptoe.tables import decisions
from tiptoe.tables.history import Step
from tiptoe.tables.live.room import Room
from tiptoe.tables.seats import Seat
from tiptoe.tables.tokens import Device, device_of, new_secret
from tiptoe.tables.views import TableView, You

# The games' own uploads check these, with better messages, so here they are only described.
Name = Annotated[str, Meta(extra_json_schema={"maxLength": limits.NAME_LENGTH})]
GameName = Annotated[str, Meta(extra_json_schema={"enum": list(GAMES)})]
EditionName = Annotated[str, Meta(extra_json_schema={"enum": list(SHIPPED)})]
_PLAYER_COUNT = Meta(extra_json_schema={"minItems": limits.PLAYERS[0], "maxItems": limits.PLAYERS[-1]})


class NewPlayer(Struct):
    """A `remote` seat is to be taken from another device. A robot's seat is never remote."""

    name: Name = ""
    look: Name = ""
    robot: bool = False
    remote: bool = False


class NewTable(Struct):
    game: GameName
    players: Annotated[list[NewPlayer], _PLAYER_COUNT]
    edition: EditionName | Data | None = None
    together: bool = False
    look: (
        Annotated[dict[str, Name], Meta(extra_json_schema={"maxProperties": limits.LOOK_ENTRIES})] | None
    ) = None


class NewMove(Struct):
    """`version` is the table's as the player saw it. Only a starting space may be chosen as `move`."""

    version: int
    move: str | None = None


class Run(Struct):
    """The ids of the tables that Play again has joined, oldest first."""

    tables: list[str]


class Since(Struct):
    since: Annotated[int, Meta(ge=0)] | UnsetType = UNSET


def table_reply(
    room: Room,
    status: int = 200,
    *,
    steps: list[Step] | None = None,
    device: Device | None = None,
    token: str | None = None,
) -> Response:
    view = room.view()
    if steps is not None:
        view.steps = steps
    if device:
        view.you = You(device == room.table.host, room.table.seats_taken_by(device))
    if token:
        view.token = token
    return json_reply(view, status)


async def create_table(request: ApiRequest) -> Response:
    asked = await request.read_json(NewTable)
    request.count_new_table()
    edition = _edition(asked)
    check_player_count(len(asked.players))
    players = read_players([Player(new.name, new.look, new.robot) for new in asked.players])
    seats = [Seat.of(player, remote=new.remote) for player, new in zip(players, asked.players, strict=True)]
    token = new_secret()
    room = await request.lobby.create(edition, seats, device_of(token), asked.together, read_look(asked.look))
    return table_reply(room, 201, device=room.table.host, token=token)


def _edition(asked: NewTable) -> Edition:
    if not isinstance(asked.edition, dict):
        return shipped_edition(asked.game, SHIPPED[0] if asked.edition is None else asked.edition)
    with located("edition"):
        edition = read_edition(asked.edition)
    return of_game(asked.game, edition)


async def get_table(request: ApiRequest) -> Response:
    since = request.read_query(Since).since
    room = await request.lobby.read(request.table_id)
    if device := request.optional_device:
        request.services.hub.polled(room, device)
    steps = None if since is UNSET else room.table.history.steps_since(since)
    return table_reply(room, steps=steps, device=device)


async def make_move(request: ApiRequest) -> Response:
    room, step = await play(
        request.services, request.table_id, request.device, await request.read_json(NewMove)
    )
    assert step is not None
    return table_reply(room, steps=[step])


def play(
    services: Services, table_id: str, device: Device, asked: NewMove
) -> Awaitable[tuple[Room, Step | None]]:
    """Makes a move, whether it came by HTTP or by socket."""
    most = services.settings.max_moves
    return services.lobby.write(
        table_id, lambda table: decisions.move(table, device, asked.version, asked.move, most)
    )


async def get_record(request: ApiRequest) -> Response:
    return json_reply((await request.lobby.read(request.table_id)).table.record())


async def play_again(request: ApiRequest) -> Response:
    room = await request.lobby.play_again(request.table_id, request.device, request.count_new_table)
    return table_reply(room, device=request.device)


async def delete_table(request: ApiRequest) -> Response:
    await request.lobby.delete(request.table_id, request.device)
    return Response(status_code=204)


async def get_run(request: ApiRequest) -> Response:
    return json_reply(Run(await request.lobby.run_of(request.table_id, request.device)))


async def delete_run(request: ApiRequest) -> Response:
    await request.lobby.delete_run(request.table_id, request.device)
    return Response(status_code=204)


ROUTES = [
    Route(
        "POST",
        "/api/tables/{id}/moves",
        make_move,
        "Make exactly one move. The reply comes once the move is on disk.",
        token="required",
        body=NewMove,
        reply=TableView,
    ),
    Route(
        "GET",
        "/api/tables/{id}",
        get_table,
        "Get a table, with the steps after version `since` if there are at most 128.",
        token="optional",
        query=Since,
        reply=TableView,
    ),
    Route(
        "DELETE",
        "/api/tables/{id}",
        delete_table,
        "Delete a table with its names and moves (host only).",
        token="required",
        status=204,
    ),
    Route(
        "POST",
        "/api/tables",
        create_table,
        "Make a table and deal the cards. The reply has the host's token.",
        body=NewTable,
        status=201,
        reply=TableView,
        errors=(429, 503),
    ),
    Route("GET", "/api/tables/{id}/record", get_record, "Get the game's record.", reply=Data),
    Route(
        "POST",
        "/api/tables/{id}/again",
        play_again,
        "Get the next table, with the same edition, seats and tokens. It is made once.",
        token="required",
        reply=TableView,
        errors=(429,),
    ),
    Route(
        "GET",
        "/api/tables/{id}/run",
        get_run,
        "List the tables that Play again has joined to this one (host only).",
        token="required",
        reply=Run,
    ),
    Route(
        "DELETE",
        "/api/tables/{id}/run",
        delete_run,
        "Delete this table and all that Play again has joined to it (host only).",
        token="required",
        status=204,
    ),
]
