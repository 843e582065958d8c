"""Serves the static site, on a computer that lacks what the real server needs. Devices play alone."""

import socket
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from starlette.staticfiles import StaticFiles

from tiptoe.site import files, folder, static_site


def run(listener: socket.socket) -> None:
    with TemporaryDirectory(prefix="tiptoe-") as site:
        folder.write(static_site.build(files.shipped(), {}), Path(site))
        app = StaticFiles(directory=site, html=True)
        uvicorn.Server(uvicorn.Config(app, lifespan="off", log_level="warning")).run([listener])
