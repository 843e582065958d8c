"""The site for a plain file server, where the device is the only back end."""

import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from tiptoe.games.errors import BadInput, quoted
from tiptoe.games.protocol import Edition
from tiptoe.site import files
from tiptoe.site.offline import WORKER, service_worker

_CHARSET = b'<meta charset="utf-8">'
#: The first tells the pages that no server is behind them. The others stand in for a server's headers.
_STATIC_HEAD = b"""
    <meta name="tiptoe-site" content="static">
    <meta name="referrer" content="no-referrer">
    <meta http-equiv="content-security-policy" content="default-src 'self'; img-src 'self' blob: data:; \
media-src 'self' blob: data:; object-src 'none'; base-uri 'self'; form-action 'self'">"""
_WITH_TOOLS = b'\n    <meta name="tiptoe-tools" content="tools/">'
#: A table's address would need a rewrite rule, so the home page opens those.
_SERVED_ONLY = ("table",)


def with_own(own: Iterable[Edition]) -> files.Editions:
    """The shipped editions and these. An id follows from the name, so links outlast another export."""
    editions = files.shipped()
    for edition in own:
        id = f"own-{zlib.crc32(edition.name.encode()):08x}"
        if editions[edition.game].setdefault(id, edition) != edition:
            raise BadInput(f"two editions of {edition.game} are named {quoted(edition.name)} (rename one)")
    return editions


def build(editions: files.Editions, extras: Mapping[str, bytes], web: Path = files.WEB) -> dict[str, bytes]:
    """Every file, by its path. The home page is index.html, and each other page is NAME.html beside it.

    ``extras`` are the ready-made files and the tools.
    """
    site = {path: make() for path, make in files.static(web).items()}
    site |= {"static/editions.json": files.editions_file(editions), "rules.js": files.rules_module()}
    site |= extras
    head = _CHARSET + _STATIC_HEAD + _WITH_TOOLS * any(path.startswith("tools/") for path in extras)
    pages = {
        "" if name == files.HOME else f"{name}.html": markup.read_bytes().replace(_CHARSET, head)
        for name, markup in files.pages(web).items()
        if name not in _SERVED_ONLY
    }
    # The worker is last, so that a site which is being replaced offers no update before it is whole.
    worker = {WORKER: service_worker(site, pages)}
    return site | {address or "index.html": markup for address, markup in pages.items()} | worker
