"""Writes one of OpenMoji's pictures in about half the bytes, so that the offline copy has room for them."""

import re
from collections.abc import Iterator
from itertools import groupby
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

#: What a shape inherits unless it says otherwise.
_SVG_DEFAULTS = {
    "fill": "#000",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
}
#: OpenMoji's usual pen, which is then written only once.
_PEN = {"stroke-width": "2", "stroke-linecap": "round", "stroke-linejoin": "round"}
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")
#: The axis of each number that a path's command takes.
_AXES = {"m": "xy", "l": "xy", "t": "xy", "h": "x", "v": "y", "s": "xyxy", "q": "xyxy", "c": "xyxyxy"}

Style = dict[str, str]


def compact(svg: bytes) -> bytes:
    source = ElementTree.fromstring(svg)
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "viewBox": source.attrib["viewBox"]} | _PEN)
    for style, run in groupby(_shapes(source, _SVG_DEFAULTS, ""), key=lambda styled: styled[0]):
        shapes = [shape for _, shape in run]
        holder = shapes[0] if len(shapes) == 1 else Element("g")
        holder.extend(shapes if len(shapes) > 1 else ())
        holder.attrib |= style
        root.append(holder)
    return ElementTree.tostring(root).replace(b" />", b"/>")


def _shapes(element: Element, inherited: Style, transform: str) -> Iterator[tuple[Style, Element]]:
    """Each shape out of its groups, with only the style that makes a difference to it."""
    tag = element.tag.rpartition("}")[2]
    own = {name: value.replace("#000000", "#000") for name, value in element.attrib.items() if name != "id"}
    transform += own.pop("transform", "")
    if tag in ("svg", "g"):
        for child in element:
            yield from _shapes(child, inherited | (own if tag == "g" else {}), transform)
        return
    rest = inherited | own | ({"transform": transform} if transform else {})
    style = {name: rest.pop(name) for name in _SVG_DEFAULTS}
    if style["stroke"] == "none":
        style = {"fill": style["fill"]}
    elif style["stroke-linejoin"] != "miter":
        del style["stroke-miterlimit"]
    if "d" in rest and not transform:
        rest["d"] = _rounded(rest["d"])
    yield (
        {name: value for name, value in style.items() if value != (_SVG_DEFAULTS | _PEN)[name]},
        Element(tag, rest),
    )


def _rounded(path: str) -> str:
    """Puts each point on the nearest tenth, of 72. A point is rounded and not its step, so nothing drifts."""
    if re.search("[aA]", path):
        return path  # A small change to an arc's ends can move its middle a long way.
    pen = start = {"x": 0.0, "y": 0.0}
    written = ""
    for command, text in re.findall(r"([a-df-zA-Z])([^a-df-zA-Z]*)", path):
        written += command.lower()
        if command in "zZ":
            pen = start
            continue
        axes, numbers = _AXES[command.lower()], [float(number) for number in _NUMBER.findall(text)]
        for at in range(0, len(numbers), len(axes)):
            before, pen = pen, dict(pen)
            for axis, number in zip(axes, numbers[at:], strict=False):
                pen[axis] = number + (before[axis] if command.islower() else 0)
                written += f" {(round(10 * pen[axis]) - round(10 * before[axis])) / 10:g}"
            if command in "mM" and at == 0:
                start = pen
    written = re.sub(r"(?<=[ -])0\.", ".", written)
    return re.sub(r"(?<=[a-z]) | (?=-)|(?<=\.\d) (?=\.)", "", written)
