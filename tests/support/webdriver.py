"""WebKitGTK and Firefox as their makers build them, driven by Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browsers import RESTING

TURN = ".thing:not(.skip) > [data-next]"
_CATCH_ERRORS = """
  window.errors = [];
  addEventListener('error', (event) => errors.push(event.message));
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
  addEventListener('securitypolicyviolation', (event) => errors.push(event.violatedDirective));
"""
#: With no GPU every frame is costly. Animations still run, but quickly.
_FEW_FRAMES = """
  const {animate} = Element.prototype;
  Element.prototype.animate = function (...motion) {
    return Object.assign(animate.apply(this, motion), {playbackRate: 20});
  };
"""
_BROKEN_PICTURES = """return [...document.images]
  .filter((image) => image.src && image.complete && !image.naturalWidth)
  .map((image) => `Not drawn: ${decodeURIComponent(image.src).slice(0, 200)}`)"""


def found(program):
    path = shutil.which(program)
    assert path, f"{program} is not on the PATH"
    return path


@contextmanager
def _screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and names it once it is ready."""
    command = [found("Xvfb"), "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    """Under automation it keeps nothing on disk, so it cannot be restarted."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with _screen() as display:
        service = webdriver.WebKitGTKService(found("WebKitWebDriver"), env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.display = display
            yield driver


def firefox(profile):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or found("firefox-esr")
    profile.mkdir(exist_ok=True)
    for argument in ("--headless", "--profile", str(profile)):
        options.add_argument(argument)
    return webdriver.Firefox(options=options, service=webdriver.FirefoxService(found("geckodriver")))


def wait_for(driver, selector):
    try:
        return WebDriverWait(driver, 90, 0.1).until(lambda _: driver.find_elements(By.CSS_SELECTOR, selector))
    except TimeoutException:
        seen = driver.execute_script("return [location.href, window.errors, document.body.innerText]")
        raise AssertionError(f"{selector} never came. The page has: {seen}") from None


def play(driver, url, game, board="Quick", picture=None):
    """A game with a robot, by mouse and Space in turn, with a reload. Gives its last caption and errors."""
    prepare = _CATCH_ERRORS if picture else _CATCH_ERRORS + _FEW_FRAMES + RESTING
    driver.get(url)
    driver.execute_script(prepare)
    wait_for(driver, f"[data-game={game}]")[0].click()
    next(chip for chip in wait_for(driver, ".editions .chip") if board in chip.text).click()
    wait_for(driver, ".start")[0].click()
    errors = []
    for presses in count():
        thing = wait_for(driver, TURN)[0]
        if presses == 1:
            errors += driver.execute_script("return errors")
            # Firefox's driver would force the reload, which goes past a service worker.
            driver.execute_script("location.reload()")
            WebDriverWait(driver, 90, 0.1).until(staleness_of(thing))
            driver.execute_script(prepare)
            thing = wait_for(driver, TURN)[0]
        errors += driver.execute_script(_BROKEN_PICTURES)
        if picture and presses == 3:
            driver.save_screenshot(picture)
        if driver.find_elements(By.CSS_SELECTOR, ".party"):
            break
        actions = ActionChains(driver)
        (actions.send_keys(Keys.SPACE) if presses % 2 else actions.click(thing)).perform()
    status = driver.execute_script("return document.querySelector('[role=status]').textContent")
    return status, errors + driver.execute_script("return errors")
