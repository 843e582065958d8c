"""Prints results as tables."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tiptoe.lab import summary
from tiptoe.lab.comparison import compare
from tiptoe.lab.result import Result

_BUSIEST_SPACES = 5


def print_results(first: Result, second: Result | None = None, within: float | None = None) -> None:
    # An edition's names are somebody's text, and never markup.
    console = Console(markup=False, emoji=False, highlight=False)
    _print_result(console, first, within)
    if second:
        console.print()
        _print_result(console, second, within)
        differences = compare(first, second)
        _print_table(console, summary.comparison_table(summary.names(first, second), differences))
        console.print(f"\n{summary.comparison(differences)}")
    console.print(f"\n{summary.pace(first)}")


def _print_result(console: Console, result: Result, within: float | None) -> None:
    console.print(summary.title(result), style="bold")
    console.print(summary.setting(result), end="\n\n")
    in_time = "" if within is None else summary.within(result, within)
    sentences = [summary.length(result), in_time, summary.fairness(result), summary.unfinished(result)]
    console.print(*filter(None, sentences), sep="\n")
    if not result.together:
        _print_table(console, summary.wins_table(result))
    _print_table(console, summary.length_table(result))
    _print_table(console, summary.findings_table(result))
    _print_table(console, summary.landings_table(result, _BUSIEST_SPACES))


def _print_table(console: Console, table: summary.Table) -> None:
    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for column, heading in enumerate(table.headings):
        drawn.add_column(Text(heading), justify="right" if column else "left", overflow="fold")
    for row in table.rows:
        drawn.add_row(*map(Text, row))
    console.print(f"\n{table.title}", style="bold")
    console.print(drawn)
