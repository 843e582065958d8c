"""The Magic Tooth Fairy in a terminal."""

from collections.abc import Iterator
from math import ceil
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tiptoe.cli.terminal.scene import (
    GOLD,
    PICTURE_WIDTH,
    Frame,
    Picture,
    Scene,
    drawn,
    fitted,
    listed,
    unwrapped,
)
from tiptoe.cli.terminal.tooth_fairy import pictures
from tiptoe.games.protocol import Event, EveryoneWon, Finished, SpinAgain, Won, with_item
from tiptoe.games.tooth_fairy import events
from tiptoe.games.tooth_fairy.state import State

_CELL = 8
#: The smallest ring that has room for the Magic Bed inside, in spaces each way.
_SMALLEST_RING = 5
_TOOTH, _COIN, _NO_COIN = "▼", "●", "○"
_SHAPES = {"wobbly": _TOOTH, "bed": "☾", "again": "↻"}
#: Two tones for each kind, so that neighbours of one kind stay apart.
_TONES = {"wobbly": (183, 147), "bed": (80, 116), "again": (221, 222)}
_CARDS = {
    "comes-out": "The card says: a tooth comes out!",
    "fairy": "The card says: here comes the Tooth Fairy!",
    "courage": "The card says: are you brave enough to pull?",
    "lost": "The card says: oops, lost it!",
    "no-luck": "The card says: no luck this time.",
}
_LANDINGS = {"wobbly": "a wobbly tooth!", "bed": "time for bed.", "again": "spin again!"}


class ToothFairy(Scene[State]):
    actions: ClassVar = {
        "place": "where will you start?",
        "spin": "spin",
        "draw": "turn over a card",
        "courage": "spin for courage (a 1 or a 2 will do it)",
        "wand": "plunge the magic wand",
    }
    moments = (events.CoinAppeared,)
    shapes: ClassVar = {_TOOTH: "W", "☾": "z", "↻": "@", _COIN: "$", _NO_COIN: "."}

    def opening(self) -> str:
        who = "Can they help each other" if self.together else "Who will"
        return f"{listed(self.names)} have wobbly teeth. {who} swap them all for golden coins?"

    def sentence(self, event: Event, state: State) -> str:
        name = self.names[event.seat]
        match event:
            case events.Placed(space=space):
                return f"{name} starts on space {space}."
            case events.Spun(sector=number):
                return f"{name} spins {number}."
            case events.Moved(end=end, by="fairy"):
                return f"The fairy flies {name} to the bed on space {end}."
            case events.Moved(end=end):
                return f"{name} hops to space {end}: {_LANDINGS[state.edition.space(end)]}"
            case SpinAgain():
                return ""  # The landing has said so.
            case events.Drew(card=card):
                return _CARDS[card]
            case events.PileEmpty():
                return "There are no cards left to turn over."
            case events.ToothPulled():
                return f"Wibble, wobble, pop! A tooth goes into {name}'s backpack."
            case events.CannotPull(reason="backpack-full"):
                return f"But {name}'s backpack has a tooth in it already."
            case events.CannotPull():
                return f"But {name} has no teeth left to wobble."
            case events.ToothStayed(reason="no-courage"):
                return "Not quite ready yet, and that's all right."
            case events.ToothStayed():
                return "Wibble, wobble... the tooth stays put."
            case events.ToothLost():
                return f"{name}'s tooth pops out and rolls away. Spin a 1 to find it."
            case events.ToothFound():
                return f"Look! {name} finds a lost tooth."
            case events.ToothPacked():
                return f"The tooth that {name} found goes into the backpack."
            case events.NothingToSwap():
                return "No tooth in the backpack tonight. Sweet dreams!"
            case events.ToothUnderPillow():
                return f"{name} tucks a tooth under the pillow."
            case events.CoinAppeared(coins=coins):
                return (
                    f"Ting! Under the pillow is a golden coin! {name} has {coins} of {state.edition.teeth}."
                )
            case Finished():
                return f"{name} has every coin{', and flies with the fairy to help' if state.next else ''}!"
            case EveryoneWon():
                return "Everyone wins, with big gappy smiles!"
            case Won():
                return f"{name} wins, with a big gappy smile!"
            case _:
                return ""

    def frames(self, event: Event, state: State) -> Iterator[Frame[State]]:
        def showing(**changes: int) -> State:
            return state._replace(
                children=with_item(state.children, event.seat, state.child._replace(**changes))
            )

        match event:
            case events.Spun() | events.Drew():
                yield Frame(state, 0.35)
            case events.Moved(start=start, steps=steps):
                for step in range(1, steps + 1):
                    yield Frame(showing(position=state.edition.ahead(start, step)), min(0.18, 1 / steps))
            case events.ToothPulled() | events.ToothLost() | events.ToothStayed():
                for lean in (-1, 1, -1, 1):
                    yield Frame(state, 0.13, pictures.wobbly_tooth(lean, "wobble"))
                if not isinstance(event, events.ToothStayed):
                    backpack = 1 if isinstance(event, events.ToothPulled) else state.child.backpack
                    gappy = showing(mouth=state.child.mouth - 1, backpack=backpack)
                    yield Frame(gappy, 0.5, pictures.wobbly_tooth(0, "POP!"))
            case events.CoinAppeared(coins=coins):
                for picture in (pictures.WAND_PLUNGED, pictures.WAND_SPARKLING, pictures.PILLOW_LIFTED):
                    yield Frame(state, 0.35, picture)
                yield Frame(showing(coins=coins), 1.2, pictures.COIN_GLITTERING)

    def board(self, state: State, width: int, picture: Picture | None = None) -> RenderableType:
        smiles = Table.grid(padding=(0, 2))
        for seat in range(len(self.names)):
            smiles.add_row(self.name_tag(seat, state), self._belongings(state, seat))
        return Group(unwrapped(self._ring(state, width, picture or _bed(state))), "", smiles)

    def _ring(self, state: State, width: int, picture: Picture) -> list[Text]:
        """The spaces, clockwise from the top left corner, round a picture."""
        spaces = len(state.edition.board)
        across = max(_SMALLEST_RING, min((width + 1) // (_CELL + 1), ceil(spaces / 2) - _SMALLEST_RING + 2))
        sides = max(_SMALLEST_RING - 2, ceil(spaces / 2) - across)
        slots = [(fitted("", _CELL), fitted("  . . .", _CELL, "dim"))] * (2 * (across + sides))
        for index in range(spaces):
            slots[index * len(slots) // spaces] = self._cell(state, index + 1)
        top, right = slots[:across], slots[across : across + sides]
        bottom, left = slots[across + sides : -sides][::-1], slots[-sides:][::-1]

        inside = (across - 2) * (_CELL + 1) - 1
        middle = [Text()] * (sides - 2) + drawn(picture, PICTURE_WIDTH) + [Text()] * sides
        middle = [fitted("", (inside - PICTURE_WIDTH) // 2) + line for line in middle]
        for line in middle:
            line.truncate(inside, pad=True)
        lines = [
            *zip(*top, strict=True),
            *((left[n // 2][n % 2], middle[n], right[n // 2][n % 2]) for n in range(2 * sides)),
            *zip(*bottom, strict=True),
        ]
        return [Text(" ").join(line) for line in lines]

    def _cell(self, state: State, position: int) -> tuple[Text, Text]:
        kind = state.edition.space(position)
        style = f"color(16) on color({_TONES[kind][position % 2]})"
        seats = [seat for seat, child in enumerate(state.children) if child.position == position]
        number = f"{position:<3}"
        room = _CELL - len(number)
        floor = Text(number, style) + Text().join(self.piece(seat, room // len(seats)) for seat in seats)
        floor.truncate(_CELL, pad=True)
        return fitted(f"{self.shape(_SHAPES[kind])} {kind}", _CELL, style), floor

    def _belongings(self, state: State, seat: int) -> Text:
        child, teeth, tooth = state.children[seat], state.edition.teeth, self.shape(_TOOTH)
        coins = [self.shape(_COIN if coin < child.coins else _NO_COIN) for coin in range(teeth)]
        return Text.assemble(
            f"smile ({(tooth * child.mouth).ljust(teeth, '_')})  ",
            f"backpack [{tooth if child.backpack else ' '}]  coins ",
            (" ".join(coins), GOLD),
            f"  {child.lost} lost" if child.lost else "",
            f"  {child.found} found" if child.found else "",
        )


def _bed(state: State) -> Picture:
    if state.winners:
        return pictures.COIN_GLITTERING
    return pictures.TOOTH_WAITING if state.pillow else pictures.MAGIC_BED


SCENE = ToothFairy
