"""What the lab asks about each game, besides its length and its winner."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from tiptoe.games import tooth_fairy, wake_daddy
from tiptoe.lab.statistics import Share, Spread
from tiptoe.lab.tally import Tally


@dataclass(frozen=True)
class Finding:
    key: str
    label: str
    value: Share | Spread
    #: For a spread that is worth a chart: what it counts.
    unit: str = ""


@dataclass(frozen=True)
class Step:
    """How long a step takes in the browser at its normal speed, with its animation and its words."""

    seconds: int
    label: str


@dataclass(frozen=True)
class Study:
    #: By the kernel's column that counts the step.
    pace: Mapping[str, Step]
    #: The name of each space of an edition, from space 1.
    spaces: Callable[[Any], list[str]]
    findings: Callable[[Tally, int], list[Finding]]


def _games_with(tally: Tally, column: str) -> Share:
    return Share(tally.games - tally.columns[column].get(0, 0), tally.games)


def _wake_daddy(tally: Tally, _players: int) -> list[Finding]:
    return [
        Finding("wakes", "Times Daddy wakes in a game", Spread(tally.columns["wakes"]), "times Daddy wakes"),
        Finding("games_with_waking", "Games in which he wakes", _games_with(tally, "wakes")),
        Finding("star_won", "Games won by spinning the star", _games_with(tally, "star_won")),
        Finding("star_helped", "Games with a star in the winning trip", _games_with(tally, "star_helped")),
    ]


def _tooth_fairy(tally: Tally, players: int) -> list[Finding]:
    losses = Spread(tally.columns["losses"])
    lost_for = Spread({turns // players: teeth for turns, teeth in tally.totals["lost_for"].items()})
    return [
        Finding("teeth_lost", "Teeth lost in a game", losses, "teeth lost in a game"),
        Finding("games_with_loss", "Games in which a tooth is lost", _games_with(tally, "losses")),
        Finding("lost_for", "Own turns until a lost tooth is found", lost_for, "own turns until found"),
        Finding("never_found", "Teeth still lost at the end", Spread(tally.columns["still_lost"])),
    ]


STUDIES = {
    wake_daddy.RULES.game: Study(
        {
            "spins": Step(6, "a spin"),
            "presses": Step(2, "a press"),
            "wakes": Step(7, "more when Daddy wakes"),
        },
        lambda edition: [f"{s.color}, {s.noise}" if s.noise else s.color for s in edition.track],
        _wake_daddy,
    ),
    tooth_fairy.RULES.game: Study(
        {
            "spins": Step(6, "a spin"),
            "draws": Step(6, "a card"),
            "courages": Step(5, "a courage spin"),
            "wands": Step(8, "a wand"),
        },
        lambda edition: list(edition.board),
        _tooth_fairy,
    ),
}
