"""`tiptoe serve --share`, with only the stand-in for cloudflared on its PATH."""

import os
import shlex
import sys
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import httpx
import psutil

from tests.support import cloudflared
from tests.support.servers import Server, free_port

PUBLIC_URL = f"https://{cloudflared.HOST}/"


@contextmanager
def shared_server(folder, *flags, fault="", **options):
    """Its `far` is the server as another home reaches it, and `tunnels` has the stand-in, if alive."""
    program = folder / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, "-I", cloudflared.__file__])} "$@"\n')
    program.chmod(0o700)
    port = free_port()
    env = {"PATH": str(folder), "STAND_IN_PORT": str(port), "STAND_IN_FAULT": fault, "TUNNEL_NAME": "mine"}
    url = f"http://127.0.0.1:{port}"
    with (
        Server(folder / "a.db", "--share", *flags, env=os.environ | env, **options) as server,
        httpx.Client(base_url=url, timeout=60, trust_env=False) as http,
    ):
        server.far = SimpleNamespace(port=port, url=url, http=http)
        server.tunnels = psutil.Process(server.process.pid).children()
        try:
            yield server
        finally:
            for tunnel in server.tunnels:
                with suppress(psutil.NoSuchProcess):
                    tunnel.kill()
