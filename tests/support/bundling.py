"""The client as one script, which a browser opens with a third of the work. See bundle.js."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from tests.support.servers import Server
from tiptoe.site import files

_HERE = Path(__file__).parent


@cache
def bundled_web():
    if os.environ.get("TIPTOE_UNBUNDLED"):
        return files.WEB
    web = Path(tempfile.mkdtemp(prefix="tiptoe-web-")).resolve()
    atexit.register(shutil.rmtree, web)
    shutil.copytree(files.WEB, web, dirs_exist_ok=True)
    subprocess.run(["node", _HERE / "bundle.js", web], check=True)
    return web


def bundled_command(caching="no-cache"):
    return sys.executable, "-P", _HERE / "serve_bundle.py", bundled_web(), caching


class BundledServer(Server):
    """For a test of what a page does. One of how it loads needs a plain `Server`."""

    def __init__(self, db, *flags):
        super().__init__(db, *flags, command=bundled_command())
