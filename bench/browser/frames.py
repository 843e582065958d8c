"""Frames during the two big scenes, and the answer to a press, with the CPU slowed four times.

python -m bench.browser.frames
"""

from statistics import median

from playwright.sync_api import Browser

from bench.browser.rig import GAMES, server_and_browser
from tests.support.browsers import new_device
from tests.support.playing import centre, ready, table_where
from tests.support.servers import Server

SLOWDOWN = 4
ROUNDS = 5
#: How long the finger stays down.
PRESS_MS = 120
FRAME_MS = 20
BIG_MOMENT = (["press:wake"], ["wand:coin"])

#: Notes the time between frames from the release until the scene closes, and the browser's own
#: measure of the press: from the finger landing to the next frame on the screen.
WATCH = """() => {
  window.answer = 16;  // Anything quicker is not reported.
  new PerformanceObserver((list) => {
    for (const entry of list.getEntriesByName('pointerdown')) window.answer = entry.duration;
  }).observe({type: 'event', durationThreshold: 16});
  const scene = document.querySelector('.scene');
  window.gaps = new Promise((done) => addEventListener('pointerup', () => {
    const times = [];
    const frame = (now) => {
      times.push(now);
      if (scene.hidden) done(times.slice(1).map((time, i) => time - times[i]));
      else requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }, {once: true, capture: true}));
}"""


def big_moment(server: Server, browser: Browser, game: str, size: str) -> tuple[list[float], float]:
    table = table_where(server, game, lambda table: list(table["state"]["odds"]) in BIG_MOMENT, [""] * 4)
    page = new_device(browser, size)
    page.goto(server.page_url(table))
    ready(page)
    x, y = centre(page.locator("[data-next]"))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.wait_for_timeout(1000)
    page.evaluate(WATCH)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(PRESS_MS)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    gaps, answer = page.evaluate("async () => [await window.gaps, window.answer]")
    page.context.close()
    return gaps, answer


def main() -> None:
    print(f"{'':24} frames  within {FRAME_MS} ms  slowest / median  answer to a press: median, slowest")
    with server_and_browser() as (server, browser):
        for game in GAMES:
            for size in ("phone", "tablet"):
                rounds = [big_moment(server, browser, game, size) for _ in range(ROUNDS)]
                gaps = [gap for times, _ in rounds for gap in times]
                smooth = sum(gap <= FRAME_MS for gap in gaps) / len(gaps)
                answers = [answer for _, answer in rounds]
                worst = max(gaps) / median(gaps)
                frames = f"{len(gaps):6} {smooth:13.1%} {worst:17.1f}"
                print(f"{game:12} {size:11} {frames} {median(answers):22.0f} ms {max(answers):5.0f} ms")
    print(f"The targets are 95% of frames within {FRAME_MS} ms, and an answer within 100 ms.")


if __name__ == "__main__":
    main()
