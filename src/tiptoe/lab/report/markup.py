"""Builds HTML and SVG. Plain text is always escaped, so an edition's names cannot become markup."""

from base64 import b64encode
from html import escape


class Markup(str):
    """Text that is safe to put in a page as it is."""

    __slots__ = ()


def tag(name: str, /, *children: str, **attributes: str | float) -> Markup:
    """``tag("rect", class_="bar", stroke_width=2)``"""
    pairs = "".join(f' {key.rstrip("_").replace("_", "-")}="{_text(v)}"' for key, v in attributes.items())
    if name in ("meta", "img"):
        return Markup(f"<{name}{pairs}>")
    inside = "".join(child if isinstance(child, Markup) else escape(child) for child in children)
    return Markup(f"<{name}{pairs}>{inside}</{name}>")


def data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def _text(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{value:.5g}"
