"""The web client's files, compressed once and read again when they change."""

import gzip
import hashlib
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import json
from starlette.requests import Request
from starlette.responses import Response

from tiptoe.tables.refusals import NotFound

WEB = Path(__file__).parent.parent / "web"

# Listed here because Windows' registry often calls JavaScript plain text, which browsers refuse to run.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
#: No part starts with a dot, so a name cannot lead out of the folder.
_is_plain_name = re.compile(r"(?:[\w-]{1,60}/){0,5}[\w-][\w.-]{0,80}", re.ASCII).fullmatch


class Asset(NamedTuple):
    media_type: str
    compressed: bytes
    etag: str

    def reply(self, request: Request, status: int = 200) -> Response:
        headers = {"etag": self.etag, "cache-control": "no-cache", "vary": "accept-encoding"}
        if status == 200 and self.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(gzip.decompress(self.compressed), status, headers, self.media_type)
        return Response(self.compressed, status, {**headers, "content-encoding": "gzip"}, self.media_type)


class Assets:
    def __init__(self, folder: Path = WEB) -> None:
        self._folder = folder
        self._known: dict[str, tuple[object, Asset]] = {}

    def get(self, name: str) -> Asset:
        """A file; or, for art/FOLDER.json, all the drawings in that folder."""
        if _is_plain_name(name):
            file = self._folder / name
            if file.is_file():
                return self._fresh(name, [file], file.read_bytes)
            if name.startswith("art/") and file.suffix == ".json":
                drawings = sorted(file.with_suffix("").glob("*.svg"))
                if drawings:
                    return self._fresh(name, drawings, lambda: _bundle(drawings))
        raise NotFound("there is nothing at this address")

    def _fresh(self, name: str, sources: Sequence[Path], read: Callable[[], bytes]) -> Asset:
        stamp = [(stat.st_mtime_ns, stat.st_size) for stat in map(Path.stat, sources)]
        key = name.lower()  # Where the disk ignores case, one file has endless spellings.
        if key not in self._known or self._known[key][0] != stamp:
            content = read()
            media_type = _MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream")
            etag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
            self._known[key] = stamp, Asset(media_type, gzip.compress(content, mtime=0), etag)
        return self._known[key][1]


def _bundle(drawings: Sequence[Path]) -> bytes:
    return json.encode({drawing.stem: drawing.read_text("utf-8") for drawing in drawings})
