"""Who is playing."""

from dataclasses import dataclass

from tiptoe.games import limits
from tiptoe.games.protocol import Data
from tiptoe.games.typed import Typed


@dataclass(frozen=True, slots=True)
class Player:
    """A name, which may be empty. ``look`` names the drawing of the mover; the rules never read any of it."""

    name: str
    look: str = ""
    robot: bool = False

    def as_data(self) -> Data:
        extras = {"look": self.look, "robot": self.robot}
        return {"name": self.name, **{key: value for key, value in extras.items() if value}}


def read_players(data: object) -> tuple[Player, ...]:
    """Checks a list whose members are names, tables with a name, or players."""
    players = Typed(data, "players", ("players",))
    if not isinstance(data, list | tuple):
        players.refuse("this is not a list (write the players between [ and ])")
    check_player_count(len(data))
    return tuple(_read_player(Typed(v, f"player {i + 1}", ("players", i))) for i, v in enumerate(data))


def check_player_count(count: int) -> None:
    if count not in limits.PLAYERS:
        Typed(count, path=("players",)).refuse(
            f"a game needs {limits.PLAYERS[0]} to {limits.PLAYERS[-1]} players, not {count}"
        )


def _read_player(player: Typed) -> Player:
    if isinstance(player.value, str):
        return Player(player.name(may_be_empty=True))
    if isinstance(player.value, Player):
        player = Typed(player.value.as_data(), player.place, player.path)
    entries = player.table(["name"], ["look", "robot"], others=True)
    return Player(
        name=entries["name"].name(may_be_empty=True),
        look=entries["look"].name(may_be_empty=True) if "look" in entries else "",
        robot="robot" in entries and entries["robot"].flag(),
    )
