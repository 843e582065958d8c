"""A table as devices see it. Anyone with the link sees these, so they hold no hash."""

from msgspec import UNSET, Struct, UnsetType, json

from tiptoe.tables.history import Encoded, Step
from tiptoe.tables.live.notices import Card, Cheer


class PlayerView(Struct):
    """`connected` says that the device which moves this seat (its guest, or else the host) is present."""

    name: str
    look: str
    robot: bool
    remote: bool
    taken: bool
    connected: bool


class You(Struct):
    """What the caller's token holds."""

    host: bool
    seats: list[int]


class TableView(Struct, tag="table"):
    """`version` counts the moves, and `revision` every other stored change."""

    id: str
    version: int
    revision: int
    game: str
    state: Encoded
    edition: Encoded
    together: bool
    look: dict[str, str]
    players: list[PlayerView]
    next_table: str | None
    cheers: list[Cheer]
    card: Card | None
    steps: list[Step] | UnsetType = UNSET
    you: You | UnsetType = UNSET
    token: str | UnsetType = UNSET


class StepMessage(Step, tag="step"):
    id: str


class Pong(Struct, tag="pong"):
    version: int
    revision: int


class Poke(Struct, tag="poke"):
    """A toy was touched on another device."""

    version: int
    toy: str


def as_message(view: Struct) -> str:
    return json.encode(view).decode()
