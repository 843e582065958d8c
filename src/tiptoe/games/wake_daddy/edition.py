"""A Wake Daddy board: the track, the spinner and the alarm clock."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from tiptoe.games import limits
from tiptoe.games.errors import quoted
from tiptoe.games.protocol import EDITION_FORMAT, Data, Odds
from tiptoe.games.typed import Typed, cure, folded

COLORS = ("red", "yellow", "green", "blue", "orange")
STAR = "star"
#: The noises that have a drawing and a sound. Any other gets a word's picture, a photo or a letter.
DRAWN_NOISES = (
    *("duck", "ball", "cat", "skates", "drum", "parrot", "balloon", "phone"),
    *("dog", "piano", "radio", "cuckoo", "bell", "trumpet", "vase", "pans"),
)
_PICTURE = re.compile("[A-Za-z0-9-]{0,60}")
_PHOTO = re.compile("data:image/jpeg;base64,[A-Za-z0-9+/=]+")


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
    #: For some of one's own noises: a picture's id, a photo, or nothing for a letter. No rule reads them.
    pictures: tuple[tuple[str, str], ...] = ()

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
            **({"pictures": dict(self.pictures)} if self.pictures else {}),
        }


def read_edition(whole: Typed) -> Edition:
    entries = whole.table(["format", "game", "name", "spinner", "track", "alarm"], ["pictures"])
    spellings = {noise: noise for noise in DRAWN_NOISES}
    track = tuple(_read_space(space, spellings) for space in entries["track"].items("space", limits.SPACES))
    spinner = _read_spinner(entries["spinner"], track)
    name, alarm = entries["name"].name(), _read_alarm(entries["alarm"])
    pictures = _read_pictures(entries["pictures"], spellings) if "pictures" in entries else ()
    return Edition(name, spinner, track, *alarm, pictures)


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


def _read_pictures(pictures: Typed, spellings: dict[str, str]) -> tuple[tuple[str, str], ...]:
    if not isinstance(pictures.value, dict):
        pictures.refuse(f'{quoted(pictures.value)} is not a table (write lines such as train = "1F682")')
    own = {key: noise for key, noise in spellings.items() if noise not in DRAWN_NOISES}
    chosen: dict[str, str] = {}
    for typed, picture in pictures.value.items():
        if (key := folded(str(typed))) not in own:
            hint = cure(key, own) if own else "remove it"
            pictures.refuse(f"{quoted(typed)} is not one of your own noises on the track ({hint})")
        if key in chosen:
            pictures.refuse(f"{quoted(typed)} is given twice (remove one)")
        if not (isinstance(picture, str) and (_PICTURE.fullmatch(picture) or _PHOTO.fullmatch(picture))):
            pictures.refuse(f"{quoted(picture)} is not a picture's id or a photo (choose it in the editor)")
        if len(picture) > limits.PHOTO_LENGTH:
            pictures.refuse(f"a photo is over the limit of {limits.PHOTO_LENGTH:,} characters", "too-many")
        chosen[key] = picture
    if (photos := sum(map(bool, map(_PHOTO.fullmatch, chosen.values())))) > limits.PHOTOS:
        pictures.refuse(f"{photos} photos is over the limit of {limits.PHOTOS} photos", "too-many")
    return tuple((noise, chosen[key]) for key, noise in own.items() if key in chosen)
