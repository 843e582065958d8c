"""The iPad's engine."""

import json
import shutil

import pytest

from tests.support.playing import GAMES
from tests.support.static_host import StaticHost, site_with
from tests.support.webdriver import play, wait_for, webkit
from tiptoe.site.files import WEB

SETTINGS = {"format": 1, "value": {"speed": "fast", "hands": False}}
#: WebDriver cannot put a script into a page before its own, so the timer of its `Clock` comes in this one.
FIRST_SCRIPT = "static/offline/old-browser.js"
BRIEF_PAUSES = b'window.tiptoeTimer = (act, ms, purpose) => setTimeout(act, purpose === "pause" ? 0 : ms);'


@pytest.mark.skipif(not shutil.which("WebKitWebDriver"), reason="WebKitGTK's driver is not installed")
def test_both_games_are_played_in_webkit_with_the_host_gone(tmp_path, monkeypatch):
    # With no GPU, layers cost more than twice the processor time of plain painting.
    monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
    script = (WEB / FIRST_SCRIPT.removeprefix("static/")).read_bytes() + BRIEF_PAUSES
    with webkit() as driver:
        driver.set_window_size(480, 720)
        with StaticHost(tmp_path, site_with({FIRST_SCRIPT: script})) as host:
            driver.get(host.url)
            wait_for(driver, "[data-offline=ready]")
        driver.execute_script("localStorage['tiptoe.settings'] = arguments[0]", json.dumps(SETTINGS))
        for game in GAMES:
            status, errors = play(driver, host.url, game, "Small")
            assert "wins" in status
            assert errors == []
