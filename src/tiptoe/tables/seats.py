"""Who moves each player's piece: the host's device, a guest's, or the robot."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tiptoe.games.players import Player
from tiptoe.tables.tokens import Device, device_of, token_for

Holder = Literal["host", "robot", "remote"]


class Guest(Struct, frozen=True):
    device: Device
    salt: str

    @classmethod
    def claiming(cls, claim: str, salt: str) -> "Guest":
        return cls(device_of(token_for(claim, salt)), salt)

    def made(self, claim: str) -> bool:
        return self == Guest.claiming(claim, self.salt)


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    look: str = ""
    holder: Holder = "host"
    guest: Guest | None = None

    @classmethod
    def of(cls, player: Player, *, remote: bool = False) -> "Seat":
        return cls(player.name, player.look, "robot" if player.robot else "remote" if remote else "host")

    @property
    def robot(self) -> bool:
        return self.holder == "robot"

    @property
    def player(self) -> Player:
        return Player(self.name, self.look, self.robot)

    def handed_to(self, holder: Holder, guest: Guest | None = None) -> "Seat":
        return replace(self, holder=holder, guest=guest)
