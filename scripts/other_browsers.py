"""Plays one game of each in WebKit and Firefox: served, and from the static site with its host gone.

    xvfb-run -a python -m scripts.other_browsers [webkit] [firefox] [--only WAY] [--pictures FOLDER]

It needs Selenium, WebKitWebDriver (Debian's webkit2gtk-driver), Firefox and geckodriver on the PATH.
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.playing import GAMES
from tests.support.servers import Server
from tests.support.static_host import StaticHost

CATCH_ERRORS = """
  window.errors = [];
  addEventListener('error', (event) => errors.push(event.message));
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
  addEventListener('securitypolicyviolation', (event) => errors.push(event.violatedDirective));
"""


def found(program: str) -> str:
    return shutil.which(program) or sys.exit(f"{program} is not on the PATH.")


def webkit(_profile: Path) -> WebDriver:
    """Under automation it keeps nothing on disk, so it cannot be restarted."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options=options, service=webdriver.WebKitGTKService(found("WebKitWebDriver")))


def firefox(profile: Path) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or found("firefox-esr")
    profile.mkdir(exist_ok=True)
    for argument in ("--headless", "--profile", str(profile)):
        options.add_argument(argument)
    return webdriver.Firefox(options=options, service=webdriver.FirefoxService(found("geckodriver")))


BROWSERS = {"webkit": webkit, "firefox": firefox}


def wait_for(driver: WebDriver, selector: str) -> list[WebElement]:
    try:
        return WebDriverWait(driver, 90, 0.1).until(lambda _: driver.find_elements(By.CSS_SELECTOR, selector))
    except TimeoutException:
        seen = driver.execute_script("return [location.href, window.errors, document.body.innerText]")
        sys.exit(f"{selector} never came. The page has: {seen}")


def play(driver: WebDriver, url: str, game: str, picture: Path | None) -> str:
    """A quick game with a robot, at full motion, by mouse and Space in turn, with a reload."""
    driver.get(url)
    driver.execute_script(CATCH_ERRORS)
    wait_for(driver, f"[data-game={game}]")[0].click()
    wait_for(driver, ".editions .chip")[1].click()
    wait_for(driver, ".start")[0].click()
    presses, reloaded, errors = 0, False, []
    while True:
        thing = wait_for(driver, ".thing:not(.skip) > [data-next]")[0]
        if picture and presses == 3:
            driver.save_screenshot(picture)
        if presses == 4 and not reloaded:
            reloaded = True
            errors += driver.execute_script("return errors")
            # Firefox's driver would force the reload, which goes past a service worker.
            driver.execute_script("location.reload()")
            WebDriverWait(driver, 90, 0.1).until(staleness_of(thing))
            driver.execute_script(CATCH_ERRORS)
            continue
        if driver.find_elements(By.CSS_SELECTOR, ".party"):
            break
        presses += 1
        actions = ActionChains(driver)
        (actions.click(thing) if presses % 2 else actions.send_keys(Keys.SPACE)).perform()
    status = driver.execute_script("return document.querySelector('[role=status]').textContent")
    errors += driver.execute_script("return errors")
    if errors or "wins" not in status:
        sys.exit(f"The game ended with {status!r} and these errors: {errors}")
    return f"{presses} presses: {status}"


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
                result = play(driver, url, game, picture)
                print(f"{name} {driver.capabilities['browserVersion']}, {way}, {game}, {result}", flush=True)


if __name__ == "__main__":
    main()
