"""The board, with each space coloured by how often pieces land on it."""

from tiptoe.games.protocol import Edition
from tiptoe.games.tooth_fairy.edition import Edition as FairyEdition
from tiptoe.games.wake_daddy.edition import Edition as DaddyEdition
from tiptoe.lab.report.charts import figure, picture
from tiptoe.lab.report.markup import Markup, tag
from tiptoe.lab.result import Result
from tiptoe.pictures import art, layout
from tiptoe.pictures.layout import Box

_WIDTH, _HEIGHT = 1000, 620
_BOARD = Box(0, 0, _WIDTH, _HEIGHT).inset(20)
#: From the fewest landings to the most. Each is darker than the last, so the map also reads in grey.
_HEAT = ("#FFFBF0", "#FFEBA8", "#FFD447", "#FFB23E", "#FF8C4A", "#FA7379")


def heat_map(result: Result) -> Markup:
    landings = result.by_space()
    board, scenery = _lay_out(result.edition, len(landings))
    # The scale spans a factor of two at least, so that chance cannot paint hot spots on an even board.
    most = max(landings) or 1
    least = min(*landings, most / 2)
    line = " ".join(f"{x:.0f},{y:.0f}" for x, y in board.path)
    parts = [tag("polyline", points=line, class_="path", stroke_width=board.size * 0.45), *scenery]
    names = result.study.spaces(result.edition)
    for space, (centre, mean) in enumerate(zip(board.centres, landings, strict=True)):
        heat = _HEAT[min(int((mean - least) / (most - least) * len(_HEAT)), len(_HEAT) - 1)]
        tip = tag("title", f"Space {space + 1}, {names[space]}: {mean:,.2f}")
        box = Box.around(centre, board.size)
        parts.append(tag("g", tip, *_space(box, heat, _drawing(result.edition, space + 1), mean)))
    swatches = [tag("i", style=f"background:{color}") for color in _HEAT]
    return tag(
        "figure",
        figure(_WIDTH, _HEIGHT, "The board, coloured by landings", *parts, kind="board"),
        tag("figcaption", f"{least:,.1f}", tag("span", *swatches), f"{most:,.1f} landings in a game"),
    )


def _lay_out(edition: Edition, spaces: int) -> tuple[layout.Layout, list[Markup]]:
    if isinstance(edition, FairyEdition):
        ring = layout.ring(spaces, _BOARD)
        return ring, [_placed(name, ring.middle.inset(20)) for name in art.MAGIC_BED]
    track = layout.track(spaces, _BOARD)
    daddy = [_placed(name, track.middle.inset(8)) for name in art.SLEEPING_DADDY]
    beds = [
        _placed("wake-daddy/child-bed", track.start.part(seat / 4, 0, 0.24, 1), color)
        for seat, color in enumerate(art.SEAT_COLORS)
    ]
    return track, [*daddy, *beds, _placed("wake-daddy/fridge", track.finish)]


def _drawing(edition: Edition, position: int) -> str:
    if isinstance(edition, FairyEdition):
        return f"tooth-fairy/space-{edition.space(position)}"
    assert isinstance(edition, DaddyEdition)
    space = edition.space(position)
    return art.noise_drawing(space.noise or "") or f"wake-daddy/mat-{space.color}"


def _space(box: Box, heat: str, drawing: str, mean: float) -> list[Markup]:
    (x, y), size = box.centre, box.width
    number = f"{mean:.1f}" if mean < 99.95 else f"{mean:.0f}"
    return [
        tag("circle", cx=x, cy=y, r=size / 2, fill=heat, stroke_width=size * 0.04),
        _placed(drawing, box.part(0.26, 0.09, 0.48, 0.48)),
        tag("text", number, x=x, y=y + size * 0.35, font_size=size * 0.28),
    ]


def _placed(name: str, box: Box, tint: str | None = None) -> Markup:
    return picture(name, box.x, box.y, box.width, box.height, tint)
