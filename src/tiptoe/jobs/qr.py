"""Draws a link's QR code."""

import io

from tiptoe.games.errors import BadInput

#: The biggest code holds a little more.
LONGEST_LINK = 2300


def draw(link: str) -> bytes:
    """An SVG."""
    import segno

    if len(link) > LONGEST_LINK:
        raise BadInput(f"the link is over the limit of {LONGEST_LINK:,} characters", code="long-link")
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()
