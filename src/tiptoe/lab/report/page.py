"""Puts the report together."""

from collections.abc import Sequence
from pathlib import Path

from tiptoe.lab import summary
from tiptoe.lab.comparison import compare
from tiptoe.lab.report.charts import bar_name, spread_chart, wins_chart
from tiptoe.lab.report.heat_map import heat_map
from tiptoe.lab.report.markup import Markup, data_url, tag
from tiptoe.lab.result import Result
from tiptoe.lab.statistics import Share, Spread
from tiptoe.pictures.art import WEB

_SMALL_PRINT = (
    "Players choose at random. The shipped editions are reconstructions, so a real box may "
    "play differently. Tiptoe is unofficial."
)


def report_page(first: Result, second: Result | None = None) -> str:
    """With a second result, every section shows the two side by side."""
    results = [first, second] if second else [first]
    names = summary.names(first, second) if second else (first.edition.name,)
    title = summary.title(first) + (f" beside {second.edition.name}" if second else "")

    def section(heading: str, parts: list[list[Markup]]) -> Markup:
        if second:
            parts = [[tag("div", tag("h3", name), *part)] for name, part in zip(names, parts, strict=True)]
        columns = tag("div", *(piece for part in parts for piece in part), class_="columns")
        return tag("section", tag("h2", heading), columns)

    sections = [
        section("How long is a game?", [_length(result, results) for result in results]),
        section("Does going first help?", [_fairness(result) for result in results]),
        section("Where do pieces land?", [_landings(result) for result in results]),
        section("What happens along the way?", [_findings(result, results) for result in results]),
    ]
    if second:
        sections.insert(0, _comparison(first, second))
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{title} · Tiptoe"),
        tag("style", _style()),
    )
    settings = dict.fromkeys(summary.setting(result) for result in results)
    body = tag(
        "body",
        tag("header", tag("h1", title), tag("p", "; ".join(settings))),
        tag("main", *sections),
        tag("footer", tag("p", summary.pace(first)), tag("p", _SMALL_PRINT)),
    )
    return f"<!doctype html>\n{tag('html', head, body, lang='en')}\n"


def _comparison(first: Result, second: Result) -> Markup:
    differences = compare(first, second)
    table = _table(summary.comparison_table(summary.names(first, second), differences))
    return tag(
        "section", tag("h2", "What does the change do?"), _answer(summary.comparison(differences)), table
    )


def _length(result: Result, results: list[Result]) -> list[Markup]:
    return [
        _answer(f"{summary.length(result)} {summary.unfinished(result)}"),
        _spread(result.minutes, [other.minutes for other in results], "minutes", "teal"),
        _spread(result.turns, [other.turns for other in results], "turns", "purple"),
        tag("div", _table(summary.length_table(result)), class_="wide"),
        tag("div", _folded(summary.within_table(result), "How many are over in time?"), class_="wide"),
    ]


def _fairness(result: Result) -> list[Markup]:
    if result.together:
        return [_answer(summary.fairness(result))]
    return [_answer(summary.fairness(result)), wins_chart(result), _table(summary.wins_table(result))]


def _landings(result: Result) -> list[Markup]:
    return [tag("div", heat_map(result), _folded(summary.landings_table(result)), class_="wide")]


def _findings(result: Result, results: list[Result]) -> list[Markup]:
    charts = [
        _spread(finding.value, [other.findings[i].value for other in results], finding.unit, "pink")
        for i, finding in enumerate(result.findings)
        if finding.unit and isinstance(finding.value, Spread) and finding.value.size
    ]
    return [*charts, _table(summary.findings_table(result))]


def _spread(spread: Spread, beside: Sequence[Spread | Share], unit: str, color: str) -> Markup:
    """Charts that stand side by side share one axis."""
    bars = spread.bars(max(other.percentile(99) for other in beside if isinstance(other, Spread)))
    rows = [[bar_name(bar, spread), f"{bar.count:,}", f"{bar.count / spread.size:.1%}"] for bar in bars]
    table = summary.Table(f"The spread of {unit}", ["Value", "Count", "Share"], rows)
    return tag("div", spread_chart(spread, bars, unit, color), _folded(table))


def _answer(sentence: str) -> Markup:
    return tag("p", sentence.strip(), class_="answer wide")


def _folded(table: summary.Table, label: str = "The numbers") -> Markup:
    return tag("details", tag("summary", label), _table(table))


def _table(table: summary.Table) -> Markup:
    head = tag("tr", *(tag("th", heading, scope="col") for heading in table.headings))
    rows = [
        tag("tr", tag("th", name, scope="row"), *(tag("td", c) for c in cells)) for name, *cells in table.rows
    ]
    return tag("table", tag("caption", table.title), tag("thead", head), tag("tbody", *rows))


def _style() -> Markup:
    def font(weight: int) -> str:
        source = data_url("font/woff2", (WEB / "fonts" / f"nunito-latin-{weight}.woff2").read_bytes())
        return f"@font-face {{ font-family: Nunito; font-weight: {weight}; src: url({source}); }}\n"

    return Markup(font(600) + font(800) + Path(__file__).with_name("report.css").read_text(encoding="utf-8"))
