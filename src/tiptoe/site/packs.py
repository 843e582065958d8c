"""Word pictures and recorded clips, a few dozen to a file, since hosts limit files and requests."""

import json
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

#: web/ui/packs.js has the same number, and finds a name's pack in the same way.
PACKS = 32


def word_pictures() -> dict[str, Callable[[], bytes]]:
    """Each pack is a JSON object of SVG texts, by id."""
    return {f"pictures/pack-{pack}.json": partial(_pictures, pack) for pack in range(PACKS)}


def clips(voice: Path) -> dict[str, Callable[[], bytes]]:
    """Each pack is a line of JSON that has each clip's length by its name, and then the clips in order."""
    return {f"voices/{voice.name}/pack-{pack}.bin": partial(_clips, voice, pack) for pack in range(PACKS)}


def _in_pack(names: Iterable[str], pack: int) -> list[str]:
    return sorted(name for name in names if sum(map(ord, name)) % PACKS == pack)


@cache
def _pictures(pack: int) -> bytes:
    from tiptoe.pictures.matching import every_picture  # Its names take a while to load.
    from tiptoe.pictures.word_pictures import picture_file

    texts = {picture: picture_file(picture).read_text("utf-8") for picture in _in_pack(every_picture(), pack)}
    return json.dumps(texts).encode()


def _clips(voice: Path, pack: int) -> bytes:
    names = _in_pack((file.name for file in voice.glob("*.mp3")), pack)
    sounds = {name: (voice / name).read_bytes() for name in names}
    lengths = json.dumps({name: len(sound) for name, sound in sounds.items()})
    return b"%b\n%b" % (lengths.encode(), b"".join(sounds.values()))
