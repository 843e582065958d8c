"""The service worker, with the list of one release's files. A change to any file changes the worker."""

import base64
import hashlib
from collections.abc import Mapping
from pathlib import Path

from tiptoe.site import files

WORKER = "service-worker.js"
_SOURCE = "static/offline/service-worker.js"


def service_worker(site: Mapping[str, bytes], pages: Mapping[str, bytes] | None = None) -> bytes:
    """``site`` has every file by its address, which for the home page is empty.

    A static site's ``pages`` go inside the worker, where no host can add to them. A served page must come
    from its server, whose headers protect it.
    """
    release = {
        "files": {
            path: [_digest(content), len(content)] for path, content in site.items() if path != _SOURCE
        },
        "pages": {address: markup.decode() for address, markup in (pages or {}).items()},
        "served": pages is None,
    }
    return b"const RELEASE = %b;\n\n%b" % (files.encoded(release), site[_SOURCE])


def served_worker(web: Path = files.WEB) -> bytes:
    """For `tiptoe serve`, where a page's address is its name."""
    pages = {"" if name == files.HOME else name: page.read_bytes() for name, page in files.pages(web).items()}
    static = {address: make() for address, make in files.static(web).items()}
    return service_worker(pages | static)


def _digest(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
