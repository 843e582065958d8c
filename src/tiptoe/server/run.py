"""Runs the app on uvicorn."""

import gc
import logging
import os
import socket
import sys
import threading
from contextlib import suppress

import uvicorn

from tiptoe.server import settings
from tiptoe.server.app import make_app
from tiptoe.server.policy import with_policy
from tiptoe.server.services import Services

#: A table's address is its secret, so it is kept from referrers.
_SAFETY_HEADERS = [
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
]


def run(services: Services, listener: socket.socket) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    os.environ["PYTHONSAFEPATH"] = "1"  # Keeps the current folder off the job process's import path.
    _allow_many_sockets()
    proxies = list(services.settings.trusted_proxies)
    is_exposed = services.tunnel or not (proxies or services.listening.is_loopback)
    config = uvicorn.Config(
        with_policy(make_app(services)),
        lifespan="on",
        # Only the slower parser can cut off headers that never end, so it faces any network with no proxy.
        http="h11" if is_exposed else "auto",
        h11_max_incomplete_event_size=settings.LONGEST_HEAD,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        # A table's id is in its address, and uvicorn logs addresses at every level below this.
        log_level="warning",
        log_config=None,
        access_log=False,
        headers=_SAFETY_HEADERS,
        ws="websockets-sansio",
        ws_max_size=settings.LONGEST_MESSAGE,
        ws_ping_interval=settings.PING_SECONDS,
        ws_ping_timeout=settings.PING_SECONDS,
        ws_per_message_deflate=False,  # It costs far more memory for each socket than all the rest.
        timeout_keep_alive=settings.IDLE_CONNECTION_SECONDS,
        timeout_graceful_shutdown=3,
    )
    config.load()
    # A request's objects die with it, so looking for cycles among them every few moves is wasted work.
    gc.freeze()
    gc.set_threshold(20_000)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener, services.tunnel.listener] if services.tunnel else [listener])
    # Python waits for its threads, and the store's may be stuck on a database that does not answer.
    deadline = threading.Timer(2, os._exit, [0])
    deadline.daemon = True
    deadline.start()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most, 10_240):  # macOS says there is no ceiling, and has one.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
                return
