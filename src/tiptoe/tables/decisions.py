"""Who may do what at a table. A decision gives the entry to store (None if it is so already) or refuses."""

from tiptoe.games.errors import BadInput, quoted
from tiptoe.games.game import draw
from tiptoe.tables.entries import SeatChanged
from tiptoe.tables.refusals import Conflict, Forbidden, HostOnly, NotFound
from tiptoe.tables.seats import Guest, Holder, Seat
from tiptoe.tables.table import Table
from tiptoe.tables.tokens import Device, new_secret


def check_known(table: Table, device: Device) -> None:
    if not table.knows(device):
        raise Forbidden("this token is not one of this table's", "unknown-token")


def check_host(table: Table, device: Device) -> None:
    if device != table.host:
        raise HostOnly


def check_may_play_again(table: Table, device: Device) -> None:
    check_known(table, device)
    if device != table.host and table.history.state.next is not None:
        raise Forbidden("only the host may start again before the game is over", "host-only")


def seat_at(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise NotFound(f"there is no such seat (they count from 0 to {len(table.seats) - 1})", "no-such-seat")
    return table.seats[number]


def move(table: Table, device: Device, version: int, chosen: str | None, most_moves: int) -> str:
    state = table.history.state
    check_known(table, device)
    if version != table.version:
        raise Conflict(f"the table is at version {table.version}, so this move was not made", "stale")
    if state.next is None:
        raise Conflict("the game is over", "game-over")
    seat = table.seats[state.turn]
    if not seat.robot and table.device_for(seat) != device:
        raise Forbidden("it is another player's turn", "not-your-turn")
    if version >= most_moves:
        raise Conflict(f"this table has reached the limit of {most_moves:,} moves", "too-many-moves")
    if chosen is None:
        return draw(state.odds())
    if state.next != table.history.rules.chosen_step:
        raise BadInput(
            'this move is left to chance, so it cannot be chosen (leave out "move")', path=("move",)
        )
    if chosen not in state.odds():
        raise BadInput(f"{quoted(chosen)} is not among the moves that can be chosen now", path=("move",))
    return chosen


def take_seat(table: Table, number: int, claim: str, another: bool) -> SeatChanged | None:
    seat = seat_at(table, number)
    if seat.guest and seat.guest.made(claim):
        return None
    if seat.holder != "remote":
        raise Conflict("this seat is not offered to other devices", "not-remote")
    if seat.guest:
        raise Conflict("somebody has taken this seat", "taken")
    seated = next((other.guest for other in table.seats if other.guest and other.guest.made(claim)), None)
    if seated and not another:
        raise Conflict("this device has a seat at the table already", "already-seated")
    return SeatChanged(number, seat.handed_to("remote", seated or Guest.claiming(claim, new_secret())))


def hand_over_seat(table: Table, device: Device, number: int, holder: Holder) -> SeatChanged | None:
    check_host(table, device)
    seat = seat_at(table, number)
    handed = seat.handed_to(holder)
    return None if handed == seat else SeatChanged(number, handed)
