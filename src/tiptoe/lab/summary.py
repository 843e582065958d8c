"""A result in sentences and tables of plain text, for the terminal and the report alike."""

from dataclasses import dataclass
from math import ceil, floor

from tiptoe.games import limits
from tiptoe.games.registry import GAMES
from tiptoe.lab.comparison import Difference
from tiptoe.lab.result import Result
from tiptoe.lab.statistics import Share, Spread

ORDINALS = ("first", "second", "third", "fourth")


@dataclass(frozen=True)
class Table:
    """The first cell of each row names it."""

    title: str
    headings: list[str]
    rows: list[list[str]]


def title(result: Result) -> str:
    return f"{GAMES[result.edition.game].title}: {result.edition.name}"


def setting(result: Result) -> str:
    players = f"{result.players} players{' Together' if result.together else ''}"
    return f"{players}, {_counted(result.games, 'game')}, seed {result.seed}"


def length(result: Result) -> str:
    # A half goes up, as on the odds page. Python's round would take it to the even number.
    half = _counted(max(1, floor(result.minutes.percentile(50) + 0.5)), "minute")
    most = _counted(ceil(result.minutes.percentile(90)), "minute")  # Rounding down would break the promise.
    if result.unfinished * 2 >= result.games:
        return "Most games never end."
    if result.unfinished * 10 >= result.games:
        return f"A game usually takes about {half}, but many never end."
    return f"A game usually takes about {half}, and 9 in 10 are over within {most}."


def within(result: Result, minutes: float) -> str:
    share = result.ends_within(minutes)
    percent = share.count * 1000 // share.games / 10
    return f"{percent:g}% of games are over within {minutes:,g} minute{'' if minutes == 1 else 's'}."


def fairness(result: Result) -> str:
    if result.together:
        return "Going first makes no difference: Together, everyone wins."
    judged = result.fairness
    if judged.verdict == "unknown":
        return "Too few games were finished to say whether going first helps."
    if judged.verdict == "even":
        return "Going first makes no real difference: every player wins about as often."
    best, worst = (f"{result.seats[seat].mean:.1%}" for seat in (judged.best, judged.worst))
    if judged.best:
        answer = "Going first is not best"
    else:
        answer = "Going first helps" + (" a little" if judged.verdict == "slight" else "")
    return (
        f"{answer}: the {ORDINALS[judged.best]} player wins {best} of games, "
        f"and the {ORDINALS[judged.worst]} {worst}."
    )


def unfinished(result: Result) -> str:
    """Empty if every game ended."""
    if not result.unfinished:
        return ""
    return (
        f"{_counted(result.unfinished, 'game')} reached the limit of {limits.MOVES:,} moves unfinished. "
        "Each counts with the length it had reached, so the true lengths are longer."
    )


def pace(result: Result) -> str:
    steps = ", ".join(f"{step.seconds} s {step.label}" for step in result.study.pace.values())
    return f"Minutes assume the browser's pace with no pauses: {steps}."


def wins_table(result: Result) -> Table:
    shares = {f"Player {seat + 1}": share for seat, share in enumerate(result.seats)}
    shares["Unfinished"] = Share(result.unfinished, result.games)
    rows = [[name, f"{share.count:,}", _mean(share), _interval(share)] for name, share in shares.items()]
    return Table("Wins by seat", ["Seat", "Games", "Share", "95% interval"], rows)


def length_table(result: Result) -> Table:
    def row(name: str, spread: Spread, digits: int) -> list[str]:
        # The later ones are read as promises, so they are rounded up.
        late = (ceil(round(spread.percentile(p) * 10**digits, 6)) / 10**digits for p in (90, 99, 100))
        ends = (spread.percentile(10), spread.percentile(50), *late)
        return [name, _mean(spread), *(f"{end:,.{digits}f}" for end in ends)]

    headings = ["In", "Mean", "10%", "50%", "90%", "99%", "Longest"]
    return Table(
        "Length of a game", headings, [row("Turns", result.turns, 0), row("Minutes", result.minutes, 1)]
    )


def within_table(result: Result) -> Table:
    rows = [[f"{minute:,}", f"{share:.1%}"] for minute, share in result.ends_by_minute.items()]
    return Table("Games that are over in time", ["Minutes", "Share"], rows)


def findings_table(result: Result) -> Table:
    rows = [[finding.label, _mean(finding.value), _interval(finding.value)] for finding in result.findings]
    return Table("What happens", ["Figure", "Mean", "95% interval"], rows)


def landings_table(result: Result, busiest: int | None = None) -> Table:
    totals = result.study.by_space
    spaces = zip(result.study.spaces(result.edition), *map(result.by_space, totals), strict=True)
    numbered = list(enumerate(spaces, start=1))
    if busiest:
        numbered = sorted(numbered, key=lambda space: -space[1][1])[:busiest]
    return Table(
        "Where pieces land most" if busiest else "Where pieces land",
        ["Space", *(f"{total.capitalize()} a game" for total in totals)],
        [[f"{number}: {name}", *(f"{mean:,.2f}" for mean in means)] for number, (name, *means) in numbered],
    )


def comparison_table(names: tuple[str, str], differences: list[Difference]) -> Table:
    rows = [
        [d.label, _mean(d.first), _mean(d.second), _change(d), "yes" if d.more_than_chance else "no"]
        for d in differences
    ]
    return Table("Side by side", ["Figure", *names, "Change", "More than chance?"], rows)


def comparison(differences: list[Difference]) -> str:
    real = sum(difference.more_than_chance for difference in differences)
    if not real:
        return "No difference between the two editions is more than chance."
    return f"{real} of the {len(differences)} differences {'is' if real == 1 else 'are'} more than chance."


def names(first: Result, second: Result) -> tuple[str, str]:
    """An edited copy often keeps the name of its original."""
    a, b = first.edition.name, second.edition.name
    return (a, b) if a != b else (f"{a} (1)", f"{b} (2)")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _shown(value: Share | Spread, number: float) -> str:
    if isinstance(value, Share):
        return f"{number:.2%}"
    return f"{number:,.2f}" if value.size else "none"


def _mean(value: Share | Spread) -> str:
    return _shown(value, value.mean)


def _interval(value: Share | Spread) -> str:
    if isinstance(value, Spread) and value.size < 2:
        return ""
    return " to ".join(_shown(value, end) for end in value.interval)


def _change(difference: Difference) -> str:
    if isinstance(difference.first, Share):
        return f"{difference.change * 100:+z.2f} pt"
    return f"{difference.change:+z,.2f}"
