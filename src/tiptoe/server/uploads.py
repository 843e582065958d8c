"""Turns a record that someone sent into steps. A big one is read as a job, so it gives encoded JSON."""

from msgspec import Struct, json

from tiptoe.games.errors import BadInput
from tiptoe.games.files import MEGABYTE
from tiptoe.games.protocol import Data
from tiptoe.games.records import parse_record
from tiptoe.tables.history import Encoded, History, Step

MOST_MOVES_TO_REPLAY = 10_000
#: Every step holds a whole state, so a record with long names makes far more than its own size.
MEGABYTES_TO_REPLAY = 16


class Replay(Struct):
    game: str
    edition: Data
    together: bool
    look: dict[str, str]
    players: list[Data]
    start: Encoded
    steps: list[Step]


def replay_record(content: bytes) -> bytes:
    game = parse_record(content)
    if len(game.moves) > MOST_MOVES_TO_REPLAY:
        raise BadInput(
            f"{len(game.moves):,} moves is over the limit of {MOST_MOVES_TO_REPLAY:,} moves to watch "
            '(read it with "tiptoe replay")',
            path=("moves",),
            code="too-many",
        )
    history = History(game.edition, len(game.players), game.together)
    players = [player.as_data() for player in game.players]
    replay = Replay(
        game.edition.game,
        game.edition.as_data(),
        game.together,
        dict(game.look),
        players,
        history.state_json,
        [],
    )
    size = len(json.encode(replay))
    for move in game.moves:
        replay.steps.append(step := history.play(move))
        size += len(json.encode(step)) + len(",")
        if size > MEGABYTES_TO_REPLAY * MEGABYTE:
            raise BadInput(
                f"its steps are over the limit of {MEGABYTES_TO_REPLAY} MB to watch "
                '(read it with "tiptoe replay")',
                path=("moves",),
                code="too-many",
            )
    return json.encode(replay)
