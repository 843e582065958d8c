"""The sleeper in bed, the noises' pictures, and the house as a plain board."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from tiptoe.games.wake_daddy.edition import DRAWN_NOISES, Edition
from tiptoe.pictures.art import SEAT_COLORS, TONES, Tint
from tiptoe.pictures.board import Badge, Board
from tiptoe.pictures.journey import Journey, journey
from tiptoe.pictures.layout import Box
from tiptoe.pictures.photos import is_photo
from tiptoe.pictures.scenery import Cutout
from tiptoe.pictures.wake_daddy.house import building, fittings, furniture, outdoors, way_down
from tiptoe.pictures.word_pictures import exists

SLEEPERS = ("daddy", "mommy", "grandma", "grandpa", "bear")
#: Each is a base, a shade, a nose, cheeks, hair and eyebrows. The people are drawn in the first.
SKINS = {
    "0": ("#F0B98A", "#D99A6A", "#F29C7C", "#FF9EB0", "#7A4A35", "#5E3730"),
    "1": ("#C98B5A", "#A96F43", "#C4734E", "#E8837F", "#54343A", "#38222B"),
    "2": ("#9A6440", "#7D4C2F", "#96523A", "#C46A5E", "#322C3A", "#211C29"),
}

# None is a mat's colour or shape. Three tones and five shapes make fifteen badges before one comes again.
_TONES = ("purple", "pink", "teal")
_SHAPES = ((18, 1), (8, 0.72), (5, 0.81), (14, 0.82), (6, 0.866))


@dataclass(frozen=True)
class Sleeper:
    who: str = SLEEPERS[0]
    skin: str = "0"

    @classmethod
    def of(cls, look: Mapping[str, str]) -> "Sleeper":
        return cls(look.get("sleeper", cls.who), look.get("skin", cls.skin))

    @property
    def tint(self) -> Tint:
        return tuple(zip(SKINS["0"], SKINS[self.skin], strict=True))

    def layers(self, pose: str = "asleep") -> tuple[str, ...]:
        """From the back to the front."""
        own = (pose, "blanket") if pose == "awake" else (pose, "nightcap", "blanket")
        return "wake-daddy/bed", *(f"sleeper-{self.who}/{layer}" for layer in own)


def with_matches(edition: Edition, language: str) -> Edition:
    """Gives each of one's own noises the picture that matches its name, unless it has been given another."""
    from tiptoe.pictures.matching import match  # Its names take a while to load.

    matches = {noise: match(noise, language) or "" for noise in edition.cards if noise not in DRAWN_NOISES}
    return replace(edition, pictures=tuple((matches | dict(edition.pictures)).items()))


def noise_pictures(edition: Edition) -> dict[str, str | Badge]:
    """Each noise's drawing, picture or photo, or else a badge, which the pages make by the same rule."""
    pictures: dict[str, str | Badge] = {noise: f"noises/{noise}" for noise in DRAWN_NOISES}
    initials = {noise: noise[0].upper() for noise in edition.cards if noise not in DRAWN_NOISES}
    totals, seen = Counter(initials.values()), Counter[str]()
    for at, (noise, initial) in enumerate(initials.items()):
        seen[initial] += 1
        label = initial if totals[initial] == 1 else f"{initial}{seen[initial]}"
        pictures[noise] = Badge(label, TONES[_TONES[at % len(_TONES)]][0], *_SHAPES[at % len(_SHAPES)])
    for noise, picture in edition.pictures:
        if is_photo(picture) or exists(picture):
            pictures[noise] = picture if is_photo(picture) else f"words/{picture}"
    return pictures


def household(layout: Journey, sleeper: Sleeper) -> list[Cutout]:
    """The beds, the sleeper with the clock, and the refrigerator."""
    beds = zip(layout.beds, SEAT_COLORS, strict=True)
    clock = Box.standing(layout.nightstand.centre[0], layout.nightstand.y + 0.06, 0.72, 0.72)
    return [
        *(Cutout("wake-daddy/child-bed", bed, tint=color) for bed, color in beds),
        *(Cutout(layer, layout.sleeper, tint=sleeper.tint) for layer in sleeper.layers()),
        Cutout("wake-daddy/zzz", layout.sleeper.part(0.72, 0.08, 0.24, 0.24)),
        Cutout("wake-daddy/clock", clock),
        Cutout("wake-daddy/fridge", layout.fridge),
    ]


def draw_board(edition: Edition, box: Box) -> Board:
    layout, noises = journey(len(edition.track), box), noise_pictures(replace(edition, pictures=()))
    symbols = [noises[s.noise] if s.noise else f"wake-daddy/mat-{s.color}" for s in edition.track]
    house = [*outdoors(layout), *building(layout), *fittings(layout), *furniture(layout), *way_down(layout)]
    return Board(layout, [*house, *household(layout, Sleeper())], symbols)
