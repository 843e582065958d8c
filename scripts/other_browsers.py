"""Plays one game of each in WebKit and Firefox, from the home page to the winner.

    xvfb-run -a python -m scripts.other_browsers [webkit] [firefox] [--pictures FOLDER]

It needs Selenium, WebKitWebDriver (Debian's webkit2gtk-driver), Firefox and geckodriver on the PATH.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.servers import Server

CATCH_ERRORS = """
  window.errors = [];
  addEventListener('error', (event) => errors.push(event.message));
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
  addEventListener('securitypolicyviolation', (event) => errors.push(event.violatedDirective));
"""


def found(program: str) -> str:
    return shutil.which(program) or sys.exit(f"{program} is not on the PATH.")


def webkit() -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options=options, service=webdriver.WebKitGTKService(found("WebKitWebDriver")))


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or found("firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options=options, service=webdriver.FirefoxService(found("geckodriver")))


BROWSERS = {"webkit": webkit, "firefox": firefox}


def wait_for(driver: WebDriver, selector: str) -> list[WebElement]:
    return WebDriverWait(driver, 90, 0.1).until(lambda _: driver.find_elements(By.CSS_SELECTOR, selector))


def play(driver: WebDriver, url: str, box: int, picture: Path | None) -> str:
    """A quick game with a robot, at full motion, by mouse and Space in turn."""
    driver.get(url)
    driver.execute_script(CATCH_ERRORS)
    wait_for(driver, ".box")[box].click()
    wait_for(driver, ".editions .chip")[1].click()
    wait_for(driver, ".start")[0].click()
    presses = 0
    while True:
        thing = wait_for(driver, ".thing:not(.skip) > [data-next]")[0]
        if picture and presses == 3:
            driver.save_screenshot(picture)
        if driver.find_elements(By.CSS_SELECTOR, ".party"):
            break
        presses += 1
        actions = ActionChains(driver)
        (actions.click(thing) if presses % 2 else actions.send_keys(Keys.SPACE)).perform()
    status = driver.execute_script("return document.querySelector('[role=status]').textContent")
    errors = driver.execute_script("return errors")
    if errors or "wins" not in status:
        sys.exit(f"The game ended with {status!r} and these errors: {errors}")
    return f"{presses} presses: {status}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browsers", nargs="*", default=list(BROWSERS))
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each game")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "tiptoe.db") as server:
        for name in arguments.browsers:
            with BROWSERS[name]() as driver:
                driver.set_window_size(1024, 768)
                for box, game in enumerate(("wake-daddy", "tooth-fairy")):
                    picture = arguments.pictures and arguments.pictures / f"{name}-{game}.png"
                    result = play(driver, server.url, box, picture)
                    print(f"{name} {driver.capabilities['browserVersion']}, {game}, {result}", flush=True)


if __name__ == "__main__":
    main()
