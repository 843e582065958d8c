"""Don't Wake Daddy in a terminal."""

from collections.abc import Iterator
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tiptoe.cli.terminal.scene import (
    PICTURE_WIDTH,
    Frame,
    Picture,
    Scene,
    counted,
    drawn,
    fitted,
    listed,
    unwrapped,
)
from tiptoe.cli.terminal.wake_daddy import pictures
from tiptoe.games.protocol import Event, EveryoneWon, Finished, SpinAgain, Won, with_item
from tiptoe.games.wake_daddy import events
from tiptoe.games.wake_daddy.edition import STAR
from tiptoe.games.wake_daddy.state import BED, State

_CELL = 7
#: The same shapes as in the browser.
_SHAPES = {"red": "♥", "yellow": "☾", "green": "▲", "blue": "■", "orange": "◆", STAR: "★"}
_MATS = {
    "red": "color(231) on color(160)",
    "yellow": "color(16) on color(220)",
    "green": "color(231) on color(28)",
    "blue": "color(231) on color(26)",
    "orange": "color(16) on color(208)",
}
_NIGHT = "color(231) on color(60)"
_NOISES = {
    "duck": "Quack!",
    "ball": "Boing!",
    "cat": "Miaow!",
    "skates": "Whoosh, crash!",
    "drum": "Boom, boom!",
    "parrot": "Squawk!",
    "balloon": "Pop!",
    "phone": "Ring, ring!",
    "dog": "Woof!",
    "piano": "Plink, plonk!",
    "radio": "La la la!",
    "cuckoo": "Cuckoo!",
    "bell": "Ding, dong!",
    "trumpet": "Toot, toot!",
    "vase": "Smash!",
    "pans": "Clatter, clang!",
}


class WakeDaddy(Scene[State]):
    actions: ClassVar = {"spin": "spin", "press": "push the alarm clock"}
    moments = (events.Woke,)
    shapes: ClassVar = {shape: "*" if color == STAR else color[0].upper() for color, shape in _SHAPES.items()}

    def opening(self) -> str:
        snack = "a snack, all together" if self.together else "a snack"
        return f"It is midnight, and {listed(self.names)} would love {snack}. Shh! Daddy is asleep."

    def sentence(self, event: Event, state: State) -> str:
        name = self.names[event.seat]
        match event:
            case events.Dealt() if state.next != "deal":
                hands = enumerate(self.names)
                return "\n".join(f"{who} is dealt: {self._hand(state, seat)}." for seat, who in hands)
            case events.SetAside(noises=noises):
                return f"Left over, and so safe for everyone: {self.safe(listed(noises))}."
            case events.Spun(sector=sector):
                return (
                    f"{name} spins {'the star' if sector == STAR else sector} {self.shape(_SHAPES[sector])}"
                )
            case SpinAgain():
                return f"{name} is in the lead already, and spins again."
            case events.Moved(end=end) if end == state.edition.refrigerator:
                return f"{name} creeps all the way to the rainbow refrigerator..."
            case events.Moved(end=end, by="star"):
                return f"Whee! {name} leaps to the front, on space {end}."
            case events.Moved(start=start, end=end):
                return f"{name} {'slips out of bed and ' if start == BED else ''}tiptoes to space {end}."
            case events.Safe(noise=None):
                return "Not a sound. Safe!"
            case events.Safe(noise=str(noise), reason=reason):
                return f"{name if reason == 'own-card' else 'Nobody'} has the {self.safe(noise)} card. Safe!"
            case events.MadeNoise(noise=noise, presses=presses):
                sound, pushes = _NOISES.get(noise, "Oops!"), counted(presses, "push", "pushes")
                return f"{sound} The {self.safe(noise)}! That means {pushes} of the alarm clock."
            case events.Pressed(count=count, presses=presses):
                snore = "" if state.positions[event.seat] == BED else " Zzz..."
                return f"Click! That's {count} of {presses}.{snore}"
            case events.SleptThrough():
                return "Phew! Daddy sleeps on."
            case events.Woke():
                return "RRRING! Daddy wakes up, and off flies his nightcap!"
            case events.CardTaken(noise=noise, holder=holder):
                return f"{name} takes the {self.safe(noise)} card from {self.names[holder]}, for next time."
            case events.SentToBed():
                return f"{name} scampers back to bed, and Daddy lies down again."
            case Finished():
                return f"{name} is there{', and will help the others along' if state.next else ''}!"
            case EveryoneWon():
                return "Everyone wins! A midnight feast, all together."
            case Won():
                return f"{name} wins! Midnight snacks for everyone."
            case _:
                return ""

    def frames(self, event: Event, state: State) -> Iterator[Frame[State]]:
        def at(position: int) -> State:
            return state._replace(positions=with_item(state.positions, event.seat, position))

        match event:
            case events.Spun():
                yield Frame(state, 0.35)
            case events.Moved(start=start, end=end):
                for position in range(start + 1, end + 1):
                    yield Frame(at(position), min(0.14, 1 / (end - start)))
            case events.Pressed():
                yield Frame(state, 0.3, pictures.DADDY_SNORING)
            case events.Woke():
                yield Frame(state, 0.3, pictures.DADDY_STARTLED)
                yield Frame(state, 1.3, pictures.DADDY_AWAKE)
            case events.SentToBed(start=start):
                for position in reversed(range(start)):
                    yield Frame(at(position), 0.9 / start, pictures.DADDY_AWAKE)

    def board(self, state: State, width: int, picture: Picture | None = None) -> RenderableType:
        cells = [self._cell(state, position) for position in range(state.edition.refrigerator + 1)]
        across = max(1, (width + 1) // (_CELL + 1))
        rows = [cells[first : first + across] for first in range(0, len(cells), across)]
        track = [Text(" ").join(line) for row in rows for line in zip(*row, strict=True)]

        hands = Table.grid(padding=(0, 1))
        for seat in range(len(self.names)):
            hands.add_row(self.name_tag(seat, state), Text(self._hand(state, seat), overflow="fold"))
        bedroom = Table.grid()
        bedroom.add_row(unwrapped(drawn(picture or _daddy(state), PICTURE_WIDTH)), hands)
        return Group(unwrapped(track), "", bedroom)

    def _cell(self, state: State, position: int) -> tuple[Text, Text, Text]:
        """Whoever is there, above the two lines of their mat."""
        seats = [seat for seat, at in enumerate(state.positions) if at == position]
        share = _CELL if len(seats) < 2 else (_CELL + 1) // len(seats) - 1
        pieces = Text(" ").join(self.piece(seat, share) for seat in seats)
        pieces.truncate(_CELL, pad=True)
        if position == BED:
            top, bottom, style = " beds", " z z z", _NIGHT
        elif position == state.edition.refrigerator:
            rainbow = Text().join(Text("=", mat) for mat in (_NIGHT, *_MATS.values(), _NIGHT))
            return pieces, rainbow, fitted("fridge!", _CELL, "bold color(16) on color(231)")
        else:
            space = state.edition.space(position)
            presses = f"x{space.presses}" if space.noise else ""
            top = f"{self.shape(_SHAPES[space.color])} {position:<3}{presses}"
            bottom, style = self.safe(space.noise or ""), _MATS[space.color]
        return pieces, fitted(top, _CELL, style), fitted(bottom, _CELL, style)

    def _hand(self, state: State, seat: int) -> str:
        return self.safe(", ".join(sorted(state.hands[seat]))) or "no cards"


def _daddy(state: State) -> Picture:
    """He stirs more as waking becomes likelier."""
    if state.winners:
        return pictures.MIDNIGHT_SNACK
    if state.presses + 1 < state.edition.min_presses:
        return pictures.DADDY_ASLEEP
    return (
        pictures.DADDY_STIRRING if state.edition.max_presses - state.presses > 4 else pictures.DADDY_RESTLESS
    )


SCENE = WakeDaddy
