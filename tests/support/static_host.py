"""A plain file server on loopback, with an export under a sub-path."""

import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

from tests.support.bundling import bundled_web
from tests.support.playing import TINY
from tests.support.servers import free_port
from tests.support.waiting import await_shown
from tiptoe.games.editions import read_edition
from tiptoe.site import files, folder, static_site
from tiptoe.site.runtime import runtime
from tiptoe.site.tools import tools


def site_with(extras, web=files.WEB):
    """A site with the tiny editions and these files. It has no voice, whose clips take long to copy."""
    whole = files.static
    with patch.object(
        files, "static", lambda web: {p: f for p, f in whole(web).items() if "/voices/" not in p}
    ):
        return static_site.build(_editions(), extras, web)


def bundled_site(extras=None):
    """The same, for a test of what the pages do rather than of how they load."""
    return site_with(extras or {}, bundled_web())


@cache
def site_tools():
    return tools(runtime())


@cache
def whole_site(web=files.WEB):
    return static_site.build(_editions(), {}, web)


def _editions():
    return static_site.with_own(map(read_edition, TINY.values()))


class StaticHost:
    """Use it in a `with`. It has the tiny editions, as "Small".

    Paths in `broken` are answered with a 500, and each in `busy` once with a 429.
    """

    def __init__(self, root, site=None):
        self.root, self.port = root, free_port()
        self.url = f"http://127.0.0.1:{self.port}/family/games/"
        self.asked, self.broken, self.busy = [], set(), set()
        self._server = None
        self.publish(site or whole_site())

    def publish(self, site):
        folder.write(site, self.root / "family" / "games")

    def start(self):
        self._server = ThreadingHTTPServer(
            ("127.0.0.1", self.port), partial(_Files, self, directory=self.root)
        )
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def kill(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments, **options):
        self.host = host
        super().__init__(*arguments, **options)

    def send_head(self):
        self.host.asked.append(self.path)
        # It goes by whole seconds, and a test publishes two releases within one.
        del self.headers["If-Modified-Since"]
        path = self.path.removeprefix("/family/games/")
        if path in self.host.broken:
            return self.send_error(500)
        if path in self.host.busy:
            self.host.busy.remove(path)
            return self.send_error(429)
        return super().send_head()

    def log_message(self, *_):
        pass


def start_game(page, game, board="Small"):
    """From the home page, by touch, with the line-up as it stands."""
    page.locator(f"[data-game={game}]").tap()
    page.get_by_role("button", name=board).tap()
    page.locator(".start").tap()
    await_shown(page, ".stage")


def wait_until_offline_ready(page):
    await_shown(page, "[data-offline=ready]", seconds=180)
