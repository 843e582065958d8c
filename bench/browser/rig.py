"""A server and a Chromium for the browser's benchmarks."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.support.browsers import launch_chromium
from tests.support.servers import Server

GAMES = ("wake-daddy", "tooth-fairy")


@contextmanager
def server_and_browser() -> Iterator[tuple[Server, Browser]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "tiptoe.db") as server,
        sync_playwright() as playwright,
    ):
        yield server, launch_chromium(playwright.chromium, "--autoplay-policy=no-user-gesture-required")
