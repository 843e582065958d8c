"""Plays one game of each in WebKit and Firefox: served, and from the static site with its host gone.

    python -m scripts.other_browsers [webkit] [firefox] [--only WAY] [--pictures FOLDER]

Besides what the tests install, it needs Firefox and geckodriver on the PATH.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path

from selenium.webdriver.remote.webdriver import WebDriver

from tests.support.playing import GAMES
from tests.support.servers import Server
from tests.support.static_host import StaticHost
from tests.support.webdriver import firefox, play, wait_for, webkit

BROWSERS = {"webkit": lambda _profile: webkit(), "firefox": firefox}


@contextmanager
def served(browser: str, folder: Path) -> Iterator[tuple[WebDriver, str]]:
    with Server(folder / "tiptoe.db") as server, BROWSERS[browser](folder / "profile") as driver:
        yield driver, server.url


@contextmanager
def offline(browser: str, folder: Path) -> Iterator[tuple[WebDriver, str]]:
    """One visit, and then the host is killed and, if it can be, the browser restarted."""
    with ExitStack() as running:
        driver = running.enter_context(BROWSERS[browser](folder / "profile"))
        with StaticHost(folder / "host") as host:
            driver.get(host.url)
            wait_for(driver, "[data-offline=ready]")
        if browser != "webkit":
            running.close()
            driver = running.enter_context(BROWSERS[browser](folder / "profile"))
        yield driver, host.url


WAYS = {"served": served, "offline": offline}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browsers", nargs="*", default=list(BROWSERS))
    parser.add_argument("--only", choices=WAYS)
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each game")
    arguments = parser.parse_args()
    for name, way in product(arguments.browsers, [arguments.only] if arguments.only else WAYS):
        with tempfile.TemporaryDirectory() as folder, WAYS[way](name, Path(folder)) as (driver, url):
            driver.set_window_size(1024, 768)
            for game in GAMES:
                picture = arguments.pictures and arguments.pictures / f"{name}-{way}-{game}.png"
                result, errors = play(driver, url, game, picture=picture)
                if errors or "wins" not in result:
                    sys.exit(f"The game ended with {result!r} and these errors: {errors}")
                print(f"{name} {driver.capabilities['browserVersion']}, {way}, {game}, {result}", flush=True)


if __name__ == "__main__":
    main()
