"""The report's bar charts. Each is decoration for a table that says the same."""

from tiptoe.lab.report.markup import Markup, data_url, tag
from tiptoe.lab.result import Result
from tiptoe.lab.statistics import Bar, Spread
from tiptoe.pictures import art

_WIDTH = 480
_FACES = ("mia", "leo", "zuri", "kai")


def picture(name: str, x: float, y: float, width: float, height: float, tint: art.Tint = None) -> Markup:
    source = data_url("image/svg+xml", art.drawing(name, tint).encode())
    return tag("image", href=source, x=x, y=y, width=width, height=height)


def figure(width: float, height: float, label: str, *parts: str, kind: str = "chart") -> Markup:
    return tag("svg", *parts, viewBox=f"0 0 {width} {height}", role="img", aria_label=label, class_=kind)


def wins_chart(result: Result) -> Markup:
    """A bar for each seat with its 95% interval, against the line of a fair share."""
    left, row, top = 56, 54, 28
    fair = 1 / result.players
    scale = (_WIDTH - left - 76) / max(fair, *(seat.interval[1] for seat in result.seats))
    height = top + row * result.players
    parts = []
    for seat, share in enumerate(result.seats):
        y, color = top + row * seat + row / 2, art.SEAT_COLORS[seat]
        low, high = (left + end * scale for end in share.interval)
        parts += [
            picture(f"children/{_FACES[seat]}-face", 0, y - 24, 48, 48, color),
            tag(
                "rect", x=left, y=y - 18, width=share.mean * scale, height=36, rx=9, fill=art.TONES[color][0]
            ),
            tag("text", f"Player {seat + 1}", x=left + 12, y=y + 6, class_="start strong"),
            tag("text", f"{share.mean:.1%}", x=_WIDTH, y=y + 6, class_="end strong"),
        ]
        if high - low > 6:  # A narrower one would hide in the bar's outline.
            parts.append(tag("path", d=f"M{low:.1f} {y - 7}v14m0 -7H{high:.1f}m0 -7v14", class_="axis"))
    x = left + fair * scale
    parts += [
        tag("path", d=f"M{x:.1f} {top - 4}V{height}", class_="mark"),
        tag("text", f"a fair share: {fair:.0%}", x=x, y=16),
    ]
    return figure(_WIDTH, height, "Each seat's share of the wins", *parts)


def spread_chart(spread: Spread, bars: list[Bar], unit: str, color: str) -> Markup:
    """A histogram with its median marked."""
    left, top, floor = 10, 30, 190
    step = (_WIDTH - 2 * left) / len(bars)
    tallest = max(1, *(bar.count for bar in bars))
    every = 1 if len(bars) <= 12 else 2 if len(bars) <= 20 else 5
    parts = []
    for i, bar in enumerate(bars):
        x, height = left + i * step, bar.count / tallest * (floor - top - 6)
        if height >= 0.5:
            fill = art.TONES[color][0] if bar.end else art.CREAM
            tip = tag("title", f"{bar_name(bar, spread)}: {bar.count / spread.size:.1%}")
            parts.append(
                tag("rect", tip, x=x + 2, y=floor - height, width=step - 4, height=height, rx=3, fill=fill)
            )
        if i % every == 0:
            middle = step / 2 if _is_one_value(bars[0], spread) else 0
            parts.append(tag("text", f"{bar.start:,}{'' if bar.end else '+'}", x=x + middle, y=floor + 20))
    median = spread.percentile(50)
    x = left + step * (min(median / bars[1].start, len(bars) - 1) + _is_one_value(bars[0], spread) / 2)
    parts += [
        tag("path", d=f"M{left} {floor}H{_WIDTH - left}", class_="axis"),
        tag("path", d=f"M{x:.1f} {top - 6}V{floor}", class_="mark"),
        tag("text", f"median {round(median, 1):,g}", x=min(max(x, 56), _WIDTH - 56), y=16),
        tag("text", unit, x=_WIDTH / 2, y=floor + 42, class_="strong"),
    ]
    return figure(_WIDTH, floor + 48, f"A histogram of {unit}", *parts)


def bar_name(bar: Bar, spread: Spread) -> str:
    if bar.end is None:
        return f"{bar.start:,} or more"
    return f"{bar.start:,}" if _is_one_value(bar, spread) else f"{bar.start:,} to under {bar.end:,}"


def _is_one_value(bar: Bar, spread: Spread) -> bool:
    return spread.per == 1 and bar.end == bar.start + 1
