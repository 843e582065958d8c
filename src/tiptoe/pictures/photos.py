"""A photo that stands for a word or a noise. The pages hand one over as a JPEG in a data address."""

import base64
import struct
from dataclasses import dataclass

from tiptoe.games.errors import BadInput

PREFIX = "data:image/jpeg;base64,"
#: The markers of a baseline, an extended and a progressive frame.
_FRAMES = (0xFFC0, 0xFFC1, 0xFFC2)


@dataclass(frozen=True)
class Photo:
    jpeg: bytes
    width: int
    height: int
    is_grey: bool


def is_photo(picture: str) -> bool:
    return picture.startswith(PREFIX)


def read_photo(address: str) -> Photo:
    """A PDF holds a JPEG as it is, so only its header is read. Pillow would do it, but not in a browser."""
    try:
        jpeg, at = base64.b64decode(address.removeprefix(PREFIX), validate=True), 2
        while jpeg.startswith(b"\xff\xd8"):
            marker, length, bits, height, width, channels = struct.unpack_from(">HHBHHB", jpeg, at)
            if marker in _FRAMES and bits == 8 and width and height and channels in (1, 3):
                return Photo(jpeg, width, height, channels == 1)
            at += 2 + length
    except (ValueError, struct.error):
        pass
    raise BadInput("a photo is not a readable JPEG (choose it again)", code="bad-photo")
