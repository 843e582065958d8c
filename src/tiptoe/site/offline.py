"""The service worker, with the list of one release's files. A change to any file changes the worker."""

import base64
import hashlib
from collections.abc import Mapping
from pathlib import Path

from tiptoe.site import files

WORKER = "service-worker.js"
_SOURCE = "static/offline/service-worker.js"


def service_worker(site: Mapping[str, bytes], *, served: bool = False) -> bytes:
    """``site`` has every file by its address, which for the home page is empty."""
    digests = {address: _digest(content) for address, content in site.items() if address != _SOURCE}
    return b"const FILES = %b;\nconst SERVED = %b;\n\n%b" % (
        files.encoded(digests),
        files.encoded(served),
        site[_SOURCE],
    )


def served_worker(web: Path = files.WEB) -> bytes:
    """For `tiptoe serve`, where a page's address is its name."""
    pages = {"" if name == files.HOME else name: page.read_bytes() for name, page in files.pages(web).items()}
    static = {address: make() for address, make in files.static(web).items()}
    return service_worker(pages | static, served=True)


def _digest(content: bytes) -> str:
    """In the form that `fetch` checks."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
