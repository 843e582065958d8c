"""How many teeth are lost, and for how long."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from math import ceil

from tiptoe.games.protocol import Event, TurnBegan
from tiptoe.games.tooth_fairy.edition import CARDS, Edition
from tiptoe.games.tooth_fairy.events import Moved, ToothFound, ToothLost
from tiptoe.lab.statistics import Spread
from tiptoe.lab.studies import Finding, Step, Study, Totals, games_with
from tiptoe.lab.tally import Tally


def _moves(edition: Edition) -> list[str]:
    places = [f"place:{space + 1}" for space in range(len(edition.board))]
    spins = [f"{step}:{number}" for step in ("spin", "courage") for number in edition.sectors]
    return [*places, *spins, *(f"draw:{card}" for card in CARDS), "wand:coin"]


def _count(events: Sequence[Event], steps: Counter[str], totals: Totals) -> dict[str, int]:
    lost_in_turn: dict[int, deque[int]] = defaultdict(deque)
    turn = losses = 0
    for event in events:
        match event:
            case TurnBegan():
                turn += 1
            case Moved(end=end):
                totals["landings"][end] += 1
            case ToothLost(seat=seat):
                losses += 1
                lost_in_turn[seat].append(turn)
            case ToothFound(seat=seat):
                totals["lost_for"][turn - lost_in_turn[seat].popleft()] += 1
    made = {f"{step}s": steps[step] for step in ("spin", "draw", "courage", "wand")}
    return {**made, "losses": losses, "still_lost": sum(map(len, lost_in_turn.values()))}


def _findings(tally: Tally, players: int) -> list[Finding]:
    # Together, a helper may find a tooth before its owner's turn. That counts as that turn.
    lost_for = Counter[int]()
    for turns, teeth in tally.totals["lost_for"].items():
        lost_for[ceil(turns / players)] += teeth
    return [
        Finding(
            "teeth_lost", "Teeth lost in a game", Spread(tally.columns["losses"]), "teeth lost in a game"
        ),
        Finding("games_with_loss", "Games in which a tooth is lost", games_with(tally, "losses")),
        Finding(
            "lost_for", "Own turns until a lost tooth is found", Spread(lost_for), "own turns until found"
        ),
        Finding("never_found", "Teeth still lost at the end", Spread(tally.columns["still_lost"])),
    ]


STUDY = Study(
    pace={
        "spins": Step(6, "a spin"),
        "draws": Step(6, "a card"),
        "courages": Step(5, "a courage spin"),
        "wands": Step(8, "a wand"),
    },
    spaces=lambda edition: list(edition.board),
    moves=_moves,
    count=_count,
    findings=_findings,
)
