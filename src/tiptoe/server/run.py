"""Runs the app on uvicorn."""

import gc
import logging
import socket
import sys
from contextlib import suppress

import uvicorn

from tiptoe.server.app import App
from tiptoe.server.lines import LineProtocol
from tiptoe.server.live import LONGEST_MESSAGE
from tiptoe.server.services import Services


def run(services: Services, listener: socket.socket) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_sockets()
    proxies = list(services.settings.trusted_proxies)
    config = uvicorn.Config(
        App(services),
        lifespan="on",
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        # A table's id is in its address, and uvicorn logs addresses at every level below this.
        log_level="warning",
        log_config=None,
        access_log=False,
        http=LineProtocol,
        ws="websockets-sansio",
        ws_max_size=LONGEST_MESSAGE,
        ws_per_message_deflate=False,  # It costs far more memory for each socket than all the rest.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    config.load()
    # A request's objects die with it, so looking for cycles among them every few moves is wasted work.
    gc.freeze()
    gc.set_threshold(20_000)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most, 10_240):  # macOS says there is no ceiling, and has one.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
                return
