"""Serves the static site, on a computer that lacks what the real server needs. Devices play alone."""

import socket
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from starlette.staticfiles import StaticFiles

import tiptoe.server.static  # noqa: F401 (it puts the media types right on Windows)
from tiptoe.site import files, folder, static_site


def run(listener: socket.socket) -> None:
    with TemporaryDirectory(prefix="tiptoe-") as site, suppress(KeyboardInterrupt):
        folder.write(static_site.build(files.shipped(), {}), Path(site))
        app = StaticFiles(directory=site, html=True)
        uvicorn.Server(uvicorn.Config(app, lifespan="off", log_level="warning")).run([listener])
