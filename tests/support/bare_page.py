"""An empty page with the sound modules on it, driven without seeming to touch it."""

import json
import time

from tests.support.waiting import PATIENCE_SECONDS

#: As on the table, the page keeps touches to itself, so that a finger makes no click.
HTML = '<!doctype html><body style="touch-action: none; height: 100vh" ontouchend="return false">'

OPEN_SETTINGS = """
  window.life = new AbortController();
  window.settings = new (await import("./static/ui/settings.js")).Settings(life.signal); 0"""
OPEN_SOUND = """
  window.i18n = await import("./static/i18n/i18n.js");
  i18n.useLocale({code: settings.language || "en"});
  const clock = new (await import("./static/ui/clock.js")).Clock(tiptoeTimer);
  window.speaker = new (await import("./static/sound/speaker.js")).Speaker(settings, life.signal);
  const {Narrator} = await import("./static/narrator/narrator.js");
  window.narrator = new Narrator(settings, speaker, clock, life.signal);
  window.voice = narrator.deviceVoice; 0"""


class BarePage:
    """Playwright's own `evaluate` counts as a user's gesture, which would unlock the sound."""

    def __init__(self, page, server):
        self.page = page
        self._url = f"{server.url}/bare"
        self._devtools = page.context.new_cdp_session(page)
        page.route(self._url, lambda route: route.fulfill(content_type="text/html", body=HTML))

    def load(self, setup, **settings):
        """A new visit, in which the `setup` script runs before the modules do."""
        self.page.goto(self._url)
        self.run(f"{setup}; localStorage.clear()")
        self.run(OPEN_SETTINGS)
        self.change(**settings)
        self.run(OPEN_SOUND)
        return self

    def change(self, **settings):
        self.run(f"settings.change({json.dumps(settings)})")

    def run(self, script):
        """The value of the script's last expression. It may use `await`."""
        request = {"expression": script, "replMode": True, "returnByValue": True, "userGesture": False}
        reply = self._devtools.send("Runtime.evaluate", request)
        assert "exceptionDetails" not in reply, reply["exceptionDetails"]
        return reply["result"].get("value")

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.run(condition):
            assert time.monotonic() < deadline, f"never true: {condition}"
            time.sleep(0.01)

    def touch(self, *xs):
        """A finger comes down at the first place, slides through the others, and lifts."""
        for index, x in enumerate(xs):
            event = {"type": "touchMove" if index else "touchStart", "touchPoints": [{"x": x, "y": 100}]}
            self._devtools.send("Input.dispatchTouchEvent", event)
        self._devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def tap(self):
        self.touch(100)

    def set_hidden(self, hidden):
        """Headless Chromium never hides a tab, so this tells the page that it has."""
        hiding = json.dumps({"value": hidden, "configurable": True})
        self.run(
            f"Object.defineProperty(document, 'hidden', {hiding});"
            "document.dispatchEvent(new Event('visibilitychange'))"
        )
