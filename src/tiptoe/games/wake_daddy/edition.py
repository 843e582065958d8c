"""A Wake Daddy board: the track, the spinner and the alarm clock."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from tiptoe.games import limits
from tiptoe.games.protocol import EDITION_FORMAT, Data, Odds
from tiptoe.games.typed import Typed, folded

COLORS = ("red", "yellow", "green", "blue", "orange")
STAR = "star"
#: The noises that have a drawing and a sound. Any other is shown as a lettered picture.
DRAWN_NOISES = (
    *("duck", "ball", "cat", "skates", "drum", "parrot", "balloon", "phone"),
    *("dog", "piano", "radio", "cuckoo", "bell", "trumpet", "vase", "pans"),
)


@dataclass(frozen=True, slots=True)
class Space:
    color: str
    noise: str | None = None
    presses: int = 0

    def as_data(self) -> Data:
        if self.noise is None:
            return {"color": self.color}
        return {"color": self.color, "noise": self.noise, "presses": self.presses}


@dataclass(frozen=True)
class Edition:
    game: ClassVar[str] = "wake-daddy"
    name: str
    spinner: tuple[str, ...]
    track: tuple[Space, ...]
    min_presses: int
    max_presses: int

    @property
    def refrigerator(self) -> int:
        return len(self.track) + 1

    @cached_property
    def cards(self) -> tuple[str, ...]:
        """One picture card for each distinct noise, in the order of the track."""
        return tuple(dict.fromkeys(space.noise for space in self.track if space.noise))

    @cached_property
    def spin_odds(self) -> Odds:
        return {f"spin:{sector}": count for sector, count in Counter(self.spinner).items()}

    def space(self, position: int) -> Space:
        return self.track[position - 1]

    def as_data(self) -> Data:
        return {
            "format": EDITION_FORMAT,
            "game": self.game,
            "name": self.name,
            "spinner": list(self.spinner),
            "track": [space.as_data() for space in self.track],
            "alarm": {"min_presses": self.min_presses, "max_presses": self.max_presses},
        }


def read_edition(whole: Typed) -> Edition:
    entries = whole.table(["format", "game", "name", "spinner", "track", "alarm"])
    spellings = {noise: noise for noise in DRAWN_NOISES}
    track = tuple(_read_space(space, spellings) for space in entries["track"].items("space", limits.SPACES))
    spinner = _read_spinner(entries["spinner"], track)
    return Edition(entries["name"].name(), spinner, track, *_read_alarm(entries["alarm"]))


def _read_space(space: Typed, spellings: dict[str, str]) -> Space:
    entries = space.table(["color"], ["noise", "presses"])
    color = entries["color"].keyword(COLORS, "a colour")
    if ("noise" in entries) != ("presses" in entries):
        space.refuse('a picture space needs both "noise" and "presses" (add the missing one, or remove both)')
    if "noise" not in entries:
        return Space(color)
    # "Dog" and "dog " are one card: the drawn one, or else the first spelling on the track.
    noise = entries["noise"].name()
    noise = spellings.setdefault(folded(noise), noise)
    return Space(color, noise, entries["presses"].number(1, limits.PRESSES, "presses on a space"))


def _read_spinner(spinner: Typed, track: tuple[Space, ...]) -> tuple[str, ...]:
    on_track = {space.color for space in track}
    sectors = []
    for sector in spinner.items("sector", limits.SECTORS):
        sectors.append(color := sector.keyword((*COLORS, STAR), "a colour or the star"))
        if color != STAR and color not in on_track:
            sector.refuse(
                f'"{color}" is not on the track (add a space of that colour, or remove the sector)',
                "color-not-on-track",
            )
    if set(sectors) == {STAR}:
        spinner.refuse("there is no colour, so the leader could never move (add a colour)", "no-color")
    return tuple(sectors)


def _read_alarm(alarm: Typed) -> tuple[int, int]:
    entries = alarm.table(["min_presses", "max_presses"])
    least = entries["min_presses"].number(1, limits.MAX_PRESSES, "presses")
    most = entries["max_presses"].number(1, limits.MAX_PRESSES, "presses")
    if least > most:
        alarm.refuse(f"min_presses ({least}) is above max_presses ({most}) (swap them)", "min-above-max")
    return least, most
