"""Frames in the big scenes, in camera moves and under pokes, and the answer to a press, with the CPU slowed.

python -m bench.browser.frames
"""

from collections.abc import Callable
from itertools import product
from statistics import median
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page

from bench.browser.rig import GAMES, server_and_browser
from tests.support.browsers import new_device
from tests.support.playing import centre, ready, table_where
from tests.support.servers import Server

SLOWDOWN = 4
ROUNDS = 3
#: How long the finger stays down.
PRESS_MS = 120
FRAME_MS = 20
BIG_MOMENT = (["press:wake"], ["wand:coin"])

#: Notes the time between frames from the release until the next thing glows, and the browser's own
#: measure of the press: from the finger landing to the next frame on the screen.
WATCH = """() => {
  window.answer = 16;  // Anything quicker is not reported.
  new PerformanceObserver((list) => {
    for (const entry of list.getEntriesByName('pointerdown')) window.answer = entry.duration;
  }).observe({type: 'event', durationThreshold: 16});
  window.gaps = new Promise((done) => addEventListener('pointerup', () => {
    const times = [];
    const frame = (now) => {
      times.push(now);
      const isOver = times.length > 2 && document.querySelector('[data-next], .party');
      if (isOver) done(times.slice(1).map((time, i) => time - times[i]));
      else requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }, {once: true, capture: true}));
}"""


#: Pokes one toy after another, ten a second, and notes the time between frames.
POKES = """() => new Promise((done) => {
  const toys = [...document.querySelectorAll('.world [data-toy]')];
  const times = [];
  let pokes = 0;
  const poking = setInterval(() => {
    toys[(pokes++ * 7) % toys.length].dispatchEvent(new PointerEvent('pointerdown', {bubbles: true}));
  }, 100);
  const frame = (now) => {
    times.push(now);
    if (pokes < 30) return requestAnimationFrame(frame);
    clearInterval(poking);
    done(times.slice(1).map((time, i) => time - times[i]));
  };
  requestAnimationFrame(frame);
})"""

Measure = Callable[[Page, CDPSession], tuple[list[float], float]]


def press(page: Page, devtools: CDPSession) -> tuple[list[float], float]:
    x, y = centre(page.locator("[data-next]"))
    page.evaluate(WATCH)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(PRESS_MS)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    gaps, answer = page.evaluate("async () => [await window.gaps, window.answer]")
    return gaps, answer


def poke(page: Page, _: CDPSession) -> tuple[list[float], float]:
    return page.evaluate(POKES), 0


def slowed(server: Server, browser: Browser, game: str, size: str, what: str) -> tuple[list[float], float]:
    def is_moment(table: dict[str, Any]) -> bool:
        state = table["state"]
        if what == "big scene":
            return list(state["odds"]) in BIG_MOMENT
        return bool(state["next"] == "spin" and table["version"] > 20)

    page = new_device(browser, size, {"hands": False})
    page.goto(server.page_url(table_where(server, game, is_moment, [""] * 4)))
    ready(page)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.wait_for_timeout(1000)
    measured = MEASURES[what](page, devtools)
    page.context.close()
    return measured


#: On a phone, the camera follows a spin and its move.
MEASURES: dict[str, Measure] = {"big scene": press, "a move": press, "pokes": poke}


def main() -> None:
    print(f"{'':31} frames  within {FRAME_MS} ms  slowest / median  slowest answer to a press")
    with server_and_browser() as (server, browser):
        for game, size, what in product(GAMES, ("phone", "tablet"), MEASURES):
            rounds = [slowed(server, browser, game, size, what) for _ in range(ROUNDS)]
            gaps = [gap for times, _ in rounds for gap in times]
            smooth = sum(gap <= FRAME_MS for gap in gaps) / len(gaps)
            answer = max(answer for _, answer in rounds)
            frames = f"{len(gaps):6} {smooth:13.1%} {max(gaps) / median(gaps):17.1f}"
            print(
                f"{game:12} {size:7} {what:10} {frames}" + (f" {answer:23.0f} ms" if answer else ""),
                flush=True,
            )
    print(f"The targets are 97% of frames within {FRAME_MS} ms, and an answer within 100 ms.")


if __name__ == "__main__":
    main()
