"""How often Daddy wakes, and how much the star decides."""

from collections import Counter
from collections.abc import Sequence

from tiptoe.games import limits
from tiptoe.games.protocol import Event, EveryoneWon, Won
from tiptoe.games.wake_daddy.edition import STAR, Edition
from tiptoe.games.wake_daddy.events import Moved, SentToBed
from tiptoe.lab.statistics import Spread
from tiptoe.lab.studies import EditionWarning, Finding, Step, Study, Totals, games_with
from tiptoe.lab.tally import Tally


def _moves(edition: Edition) -> list[str]:
    return [*(f"deal:{card}" for card in edition.cards), *edition.spin_odds, "press:snore", "press:wake"]


def _count(events: Sequence[Event], steps: Counter[str], totals: Totals) -> dict[str, int]:
    columns = {"spins": steps["spin"], "presses": steps["press"], "wakes": 0, "star_won": 0, "star_helped": 0}
    starred, by_star = set(), False
    for event in events:
        match event:
            case Moved(seat=seat, end=end):
                totals["landings"][end] += 1
                if by_star := event.by == "star":
                    starred.add(seat)
            case SentToBed(seat=seat, start=start):
                totals["wakings"][start] += 1
                columns["wakes"] += 1
                starred.discard(seat)
            case Won(seat=seat) | EveryoneWon(seat=seat):
                columns |= {"star_won": int(by_star), "star_helped": int(seat in starred)}
    return columns


def _findings(tally: Tally, _players: int) -> list[Finding]:
    return [
        Finding("wakes", "Times Daddy wakes in a game", Spread(tally.columns["wakes"]), "times Daddy wakes"),
        Finding("games_with_waking", "Games in which he wakes", games_with(tally, "wakes")),
        Finding("star_won", "Games won by spinning the star", games_with(tally, "star_won")),
        Finding("star_helped", "Games with a star in the winning trip", games_with(tally, "star_helped")),
    ]


def _warnings(edition: Edition) -> list[EditionWarning]:
    """Until Daddy wakes nobody goes back, so a space costs its presses once, to all but its card's holder."""
    presses = sum(space.presses for space in edition.track if {space.color, STAR} & set(edition.spinner))
    undealt = tuple(count for count in limits.PLAYERS if len(edition.cards) < count)
    too_quiet = tuple(
        count
        for count in limits.PLAYERS
        if presses * (count - 1) < edition.min_presses and count not in undealt
    )
    if not presses:
        causes = [("no-noise", tuple(limits.PLAYERS), "no spin leads to a noise (add one)")]
    else:
        causes = [
            ("few-noises", undealt, "there are too few different noises to deal a card each (add some)"),
            ("few-presses", too_quiet, "the presses cannot add up to min_presses (lower it, or add presses)"),
        ]
    return [
        EditionWarning(f"never-wakes.{code}", f"Daddy can never wake{_with(players)}: {cause}", players)
        for code, players, cause in causes
        if players
    ]


def _with(players: tuple[int, ...]) -> str:
    return "" if len(players) == len(limits.PLAYERS) else f" with {' or '.join(map(str, players))} players"


STUDY = Study(
    pace={
        "spins": Step(6, "a spin"),
        "presses": Step(2, "a press"),
        "wakes": Step(7, "more when Daddy wakes"),
    },
    spaces=lambda edition: [f"{s.color}, {s.noise}" if s.noise else s.color for s in edition.track],
    moves=_moves,
    count=_count,
    findings=_findings,
    by_space=("landings", "wakings"),
    warnings=_warnings,
)
