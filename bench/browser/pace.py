"""How long a child waits: quick games against the robot at normal speed, with the narrator taking real time.

python -m bench.browser.pace [GAMES]
"""

import sys
from collections import Counter
from typing import Any

from playwright.sync_api import Browser

import tiptoe
from bench.browser.rig import GAMES, server_and_browser
from tests.support.browsers import new_device
from tests.support.listening import record_story, story
from tests.support.servers import Server

PLAYERS = ["", {"name": "", "robot": True}]
AT_ONCE = 4
TARGET_SECONDS = 5

#: A child who touches whatever glows a second after it does, and watches the deal.
CHILD = """() => {
  window.played = new Promise((done) => {
    const tally = {touches: 0, dark: 0};
    let [first, lit, before] = [0, 0, 0];
    const glance = setInterval(() => {
      const now = performance.now();
      const next = document.querySelector("[data-next]:not(.skip > *)");
      if (document.querySelector(".party")) {
        clearInterval(glance);
        return done({...tally, length: now - first});
      }
      if (next) [first, lit] = [first || now, lit || now];
      else if (first) tally.dark += now - before;
      before = now;
      if (!next || now - lit < 1000) return;
      lit = 0;
      tally.touches += 1;
      next.click();
    }, 25);
  });
}"""


def play(server: Server, browser: Browser, game: str) -> list[Counter[str]]:
    """Some games side by side, and for each its turns, touches, sentences and milliseconds."""
    tables = [server.new_table(game, PLAYERS, edition="short") for _ in range(AT_ONCE)]
    pages = [record_story(new_device(browser, "phone")) for _ in tables]
    for page, table in zip(pages, tables, strict=True):
        page.goto(server.page_url(table))
        page.evaluate(CHILD)
    tallies = []
    for page, table in zip(pages, tables, strict=True):
        tally = Counter(page.evaluate("played"))
        record = server.http.get(f"/api/tables/{table['id']}/record").json()
        told = story(page)
        tally.update(turns=turns_in(record), sentences=len(told), repeats=len(told) - len(set(told)))
        tallies.append(tally)
        page.context.close()
    return tallies


def turns_in(record: dict[str, Any]) -> int:
    game = tiptoe.start(record["edition"]["game"], ["Ana", "Bo"], record["edition"])
    return sum(event.type == "turn-began" for move in record["moves"] for event in game.apply(move))


def main(count: int) -> None:
    print(f"{'':12} games  turns  nothing glowing  a turn in all  touches a child's turn  a game  repeats")
    with server_and_browser() as (server, browser):
        for game in GAMES:
            tallies = [
                tally for _ in range(max(1, count // AT_ONCE)) for tally in play(server, browser, game)
            ]
            total = sum(tallies, Counter[str]())
            dark, length = (total[part] / 1000 / total["turns"] for part in ("dark", "length"))
            touches, seconds = 2 * total["touches"] / total["turns"], total["length"] / 1000 / len(tallies)
            print(
                f"{game:12} {len(tallies):5} {total['turns']:6} {dark:14.1f} s {length:12.1f} s"
                f" {touches:23.1f} {seconds:5.0f} s {total['repeats'] / total['sentences']:8.0%}"
            )
    print(f"The target is at most {TARGET_SECONDS} s a turn with nothing glowing.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 8)
