"""The board, with each space coloured by how often pieces land on it."""

from collections.abc import Sequence

from tiptoe.lab.report.charts import figure, picture
from tiptoe.lab.report.markup import Markup, tag
from tiptoe.lab.result import Result
from tiptoe.pictures.art import INK, Tint
from tiptoe.pictures.board import Badge, draw_board
from tiptoe.pictures.layout import Box, Layout, Point
from tiptoe.pictures.scenery import Flat, Patch

_WIDTH, _HEIGHT = 1000, 720
_BOARD = Box(0, 0, _WIDTH, _HEIGHT)
#: From the fewest landings to the most. Each is darker than the last, so the map also reads in grey.
_HEAT = ("#FFFBF0", "#FFEBA8", "#FFD447", "#FFB23E", "#FF8C4A", "#FA7379")


def heat_map(result: Result) -> Markup:
    landings = result.by_space()
    board = draw_board(result.edition, _BOARD)
    layout = board.layout
    # The scale spans a factor of two at least, so that chance cannot paint hot spots on an even board.
    most = max(landings) or 1
    least = min(*landings, most / 2)
    parts = [
        tag("svg", *(_flat(flat, layout) for flat in board.scenery)),
        tag("rect", width=_WIDTH, height=_HEIGHT, class_="veil"),
        tag(
            "polyline",
            points=_points([*map(layout.point, board.path)]),
            class_="path",
            stroke_width=layout.size * 0.45,
        ),
    ]
    names = result.study.spaces(result.edition)
    for space, (at, mean) in enumerate(zip(layout.spaces, landings, strict=True)):
        heat = _HEAT[min(int((mean - least) / (most - least) * len(_HEAT)), len(_HEAT) - 1)]
        tip = tag("title", f"Space {space + 1}, {names[space]}: {mean:,.2f}")
        box = layout.box(at)
        parts.append(tag("g", tip, *_space(box, heat, board.symbols[space], mean)))
    swatches = [tag("i", style=f"background:{color}") for color in _HEAT]
    return tag(
        "figure",
        figure(_WIDTH, _HEIGHT, "The board, coloured by landings", *parts, kind="board"),
        tag("figcaption", f"{least:,.1f}", tag("span", *swatches), f"{most:,.1f} landings in a game"),
    )


def _space(box: Box, heat: str, symbol: str | Badge, mean: float) -> list[Markup]:
    (x, y), size = box.centre, box.width
    number = f"{mean:.1f}" if mean < 99.95 else f"{mean:.0f}"
    return [
        tag("circle", cx=x, cy=y, r=size / 2, fill=heat, stroke_width=size * 0.04),
        _symbol(symbol, box.part(0.26, 0.09, 0.48, 0.48)),
        tag("text", number, x=x, y=y + size * 0.35, font_size=size * 0.28),
    ]


def _symbol(symbol: str | Badge, box: Box) -> Markup:
    if isinstance(symbol, str):
        return _placed(symbol, box)
    (x, y), size = box.centre, box.width / (1 + len(symbol.label) / 2)
    outline = _points(symbol.outline(box))
    shape = tag("polygon", points=outline, fill=symbol.fill, stroke=INK, stroke_width=box.width * 0.04)
    return tag("g", shape, tag("text", symbol.label, x=x, y=y + size * 0.35, font_size=size))


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _flat(flat: Flat, layout: Layout) -> Markup:
    """Patterns are left out, since they would only distract."""
    box = layout.box(flat.box)
    if isinstance(flat, Patch):
        radius = flat.radius * layout.size
        return tag("rect", x=box.x, y=box.y, width=box.width, height=box.height, rx=radius, fill=flat.color)
    drawn = _placed(flat.drawing, box, flat.tint)
    mirror = f"matrix(-1 0 0 1 {box.x + box.right:.1f} 0)"
    return tag("g", drawn, transform=mirror) if flat.mirrored else drawn


def _placed(name: str, box: Box, tint: Tint = None) -> Markup:
    return picture(name, box.x, box.y, box.width, box.height, tint)
