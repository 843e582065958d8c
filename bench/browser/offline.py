"""The static site on a slow tablet: its weight, its start with the host gone, and its answer to a touch.

python -m bench.browser.offline
"""

import gzip
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserType, sync_playwright

from bench.browser.rig import GAMES, press, slow_down
from tests.support.browsers import new_device, open_profile
from tests.support.playing import centre, ready
from tests.support.static_host import StaticHost, start_game, wait_until_offline_ready

STARTS = 7
MOVES = 12

#: From the navigation to the frame after the games' pictures are on the page.
TOUCHABLE = """window.touchable = new Promise((done) => new MutationObserver(() => {
  if (document.querySelector('[data-game]'))
    requestAnimationFrame(() => setTimeout(() => done(performance.now())));
}).observe(document, {childList: true, subtree: true}))"""
#: From the finger lifting to the first animation after the move is on disk. A touch that is no move has none.
ANSWERS = """{
  window.answers = [];
  let lifted = 0, stored = false;
  addEventListener('pointerup', (event) => ([lifted, stored] = [event.timeStamp, false]), true);
  const {transaction} = IDBDatabase.prototype, {animate} = Element.prototype;
  // It listens from the start, so as to hear before the page does.
  IDBDatabase.prototype.transaction = function (...how) {
    const made = transaction.apply(this, how);
    if (lifted && made.mode === 'readwrite') made.addEventListener('complete', () => (stored = true));
    return made;
  };
  Element.prototype.animate = function (...how) {
    if (lifted && stored) answers.push(performance.now() - lifted);
    if (stored) [lifted, stored] = [0, false];
    return animate.apply(this, how);
  };
}"""
CACHED = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const files = await Promise.all((await cache.matchAll()).map((response) => response.blob()));
  return [files.length, files.reduce((sum, file) => sum + file.size, 0)];
}"""


def first_table(chromium: BrowserType, host: StaticHost, folder: Path, game: str) -> str:
    """All that the page asks for, from the home page to the first turn, compressed."""
    with open_profile(chromium, folder) as profile:
        page = new_device(profile.context.browser)
        host.asked.clear()
        page.goto(host.url)
        start_game(page, game, "Full")
        ready(page)
    asked = {path.partition("?")[0].lstrip("/") for path in host.asked if "/voices/" not in path}
    files = [file / "index.html" if file.is_dir() else file for file in map(host.root.joinpath, asked)]
    size = sum(min(len(content), len(gzip.compress(content, 6))) for content in map(Path.read_bytes, files))
    return f"{size / 1000:.0f} kB in {len(files)} files"


def cold_start(chromium: BrowserType, url: str, folder: Path) -> float:
    with open_profile(chromium, folder) as page:
        page.add_init_script(TOUCHABLE)
        slow_down(page)
        page.goto(url)
        return page.evaluate("touchable")


def answers(chromium: BrowserType, url: str, folder: Path, game: str) -> list[float]:
    with open_profile(chromium, folder, {"voice": False}) as page:
        page.add_init_script("""localStorage['tiptoe.line-up.seats'] = JSON.stringify({format: 1,
          value: ['mia', 'leo', 'zuri', 'kai'].map((look) => ({name: '', look}))})""")
        page.add_init_script(ANSWERS)
        page.goto(url)
        start_game(page, game, "Full")
        ready(page)
        page.evaluate("answers.length = 0")
        slow_down(page)
        while ready(page) and len(page.evaluate("answers")) < MOVES:
            page.wait_for_timeout(300)
            press(page, *centre(page.locator("[data-next]")))
            page.wait_for_timeout(300)
        return page.evaluate("answers")


def spread(times: list[float]) -> str:
    return f"median {median(times):.0f} ms, from {min(times):.0f} to {max(times):.0f}, of {len(times)}"


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, chromium = Path(name), playwright.chromium
        with StaticHost(folder / "host") as host:
            for game in GAMES:
                print(
                    f"{game}, a first table: {first_table(chromium, host, folder / game, game)}", flush=True
                )
            with open_profile(chromium, folder / "profile") as page:
                page.goto(host.url)
                wait_until_offline_ready(page)
                count, size = page.evaluate(CACHED)
                print(f"The offline copy: {size / 1e6:.2f} MB in {count} files", flush=True)
        starts = [cold_start(chromium, host.url, folder / "profile") for _ in range(STARTS)]
        print(f"To a touchable home page, offline, in a new browser: {spread(starts)}", flush=True)
        for game in GAMES:
            times = answers(chromium, host.url, folder / "profile", game)
            print(f"{game}, from a touch to the move: {spread(times)}")


if __name__ == "__main__":
    main()
