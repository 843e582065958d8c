"""Frames in the big scenes, in camera moves and under pokes, and the answer to a press, with the CPU slowed.

python -m bench.browser.frames [ROUNDS]

Each moment is played twice. Once a script asks for every frame, and notes the gaps. That makes the page
work out each animation itself, which otherwise it leaves to the compositor. So the other time nothing
asks, and the browser's trace says how many frames were drawn, and how many dropped.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise, product
from typing import Any

from playwright.sync_api import Browser, Page

from bench.browser.rig import GAMES, press, server_and_browser, slow_down
from tests.support.browsers import new_device
from tests.support.playing import centre, ready, table_where
from tests.support.servers import Server

FRAME_MS = 20
#: A new table prepares its sounds and drawings in the background.
SETTLING_MS = 5000
BIG_MOMENT = (["press:wake"], ["wand:coin"])
#: On a phone, the camera follows a spin and its move.
MOMENTS = ("big scene", "a move", "pokes")

#: The browser's own measure of a press: from the finger landing to the next frame on the screen.
ANSWER = """() => {
  window.answer = 16;  // Anything quicker is not reported.
  new PerformanceObserver((list) => {
    for (const entry of list.getEntriesByName('pointerdown')) window.answer = entry.duration;
  }).observe({type: 'event', durationThreshold: 16});
}"""
#: A moment lasts from the release until the next thing glows.
UNTIL_NEXT = """() => {
  window.began = new Promise((begin) => addEventListener('pointerup', begin));
  window.ended = began.then(() => new Promise((end) => new MutationObserver(
    () => document.querySelector('[data-next], .party') && end()
  ).observe(document.body, {childList: true, subtree: true})));
}"""
#: Pokes one toy after another, ten a second.
POKES = """() => {
  const toys = [...document.querySelectorAll('.world [data-toy]')];
  const poke = (count) => new Promise((done) => setTimeout(() => done(
    toys[(count * 7) % toys.length].dispatchEvent(new PointerEvent('pointerdown', {bubbles: true}))
  ), 100 * (count + 1)));
  window.began = Promise.resolve();
  window.ended = Promise.all(Array.from({length: 30}, (_, count) => poke(count)));
}"""
FRAME_TIMES = """() => {
  const times = [];
  const frame = (now) => times.push(now) && requestAnimationFrame(frame);
  began.then(() => requestAnimationFrame(frame));
  window.times = ended.then(() => [...times]);
}"""


@contextmanager
def slowed(server: Server, browser: Browser, game: str, size: str, moment: str) -> Iterator[Page]:
    def is_moment(table: dict[str, Any]) -> bool:
        state = table["state"]
        if moment == "big scene":
            return list(state["odds"]) in BIG_MOMENT
        return bool(state["next"] == "spin" and table["version"] > 20)

    page = new_device(browser, size, {"hands": False})
    page.goto(server.page_url(table_where(server, game, is_moment, [""] * 4)))
    ready(page)
    page.evaluate(ANSWER)
    page.wait_for_timeout(SETTLING_MS)
    slow_down(page)
    page.wait_for_timeout(500)
    yield page
    page.context.close()


def play(page: Page, moment: str, watch: str = "() => {}") -> None:
    x, y = centre(page.locator("[data-next]"))
    page.evaluate(f"({POKES if moment == 'pokes' else UNTIL_NEXT})(), ({watch})()")
    if moment != "pokes":
        press(page, x, y)
    page.evaluate("ended")


def main(rounds: int) -> None:
    print(f"{'':31} asked for: within {FRAME_MS} ms   traced: not dropped   slowest answer to a press")
    with server_and_browser() as (server, browser):
        for game, size, moment in product(GAMES, ("phone", "tablet"), MOMENTS):
            gaps, answers, traced = [], [], Counter[str]()
            for _ in range(rounds):
                with slowed(server, browser, game, size, moment) as page:
                    play(page, moment, FRAME_TIMES)
                    gaps += [later - time for time, later in pairwise(page.evaluate("times"))]
                    answers.append(page.evaluate("answer"))
                with slowed(server, browser, game, size, moment) as page:
                    browser.start_tracing(
                        page=page, categories=["disabled-by-default-devtools.timeline.frame"]
                    )
                    play(page, moment)
                    traced.update(
                        event["name"] for event in json.loads(browser.stop_tracing())["traceEvents"]
                    )
            smooth = sum(gap <= FRAME_MS for gap in gaps) / len(gaps)
            drawn = traced["DrawFrame"] / (traced["DrawFrame"] + traced["DroppedFrame"])
            answer = "" if moment == "pokes" else f"{max(answers):24.0f} ms"
            print(f"{game:12} {size:7} {moment:10} {smooth:23.1%} {drawn:21.1%} {answer}", flush=True)
    print("The targets are 97% of frames not dropped in the trace, and an answer within 100 ms.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
