"""The iPad's engine."""

import json
import shutil

import pytest

from tests.support.playing import GAMES
from tests.support.static_host import StaticHost, site_with
from tests.support.webdriver import play, wait_for, webkit

SETTINGS = {"format": 1, "value": {"speed": "fast", "hands": False}}


@pytest.mark.skipif(not shutil.which("WebKitWebDriver"), reason="WebKitGTK's driver is not installed")
def test_both_games_are_played_in_webkit_with_the_host_gone(tmp_path, monkeypatch):
    # With no GPU, layers cost more than twice the processor time of plain painting.
    monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
    with webkit() as driver:
        driver.set_window_size(480, 720)
        with StaticHost(tmp_path, site_with({})) as host:
            driver.get(host.url)
            wait_for(driver, "[data-offline=ready]")
        driver.execute_script("localStorage['tiptoe.settings'] = arguments[0]", json.dumps(SETTINGS))
        for game in GAMES:
            status, errors = play(driver, host.url, game, "Small")
            assert "wins" in status
            assert errors == []
