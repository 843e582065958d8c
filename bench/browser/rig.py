"""A server and a Chromium for the browser's benchmarks."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.browsers import launch_chromium
from tests.support.servers import Server

GAMES = ("wake-daddy", "tooth-fairy")
SLOWDOWN = 4
#: How long a finger stays down.
PRESS_MS = 120


def slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def press(page: Page, x: float, y: float) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(PRESS_MS)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@contextmanager
def server_and_browser() -> Iterator[tuple[Server, Browser]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "tiptoe.db") as server,
        sync_playwright() as playwright,
    ):
        yield server, launch_chromium(playwright.chromium, "--autoplay-policy=no-user-gesture-required")
