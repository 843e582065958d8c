"""How long a child waits: quick games for two at normal speed, with the narrator taking real time.

python -m bench.browser.pace [GAMES]
"""

import re
import sys
from collections import Counter, defaultdict
from itertools import product
from typing import Any

from playwright.sync_api import Browser

from bench.browser.rig import GAMES, server_and_browser
from tests.support.browsers import new_device
from tests.support.listening import record_story, story
from tests.support.servers import Server
from tiptoe.games.editions import read_edition
from tiptoe.lab.readable import play_game
from tiptoe.lab.tally import Setting

OPPONENTS = {"robot": {"name": "", "robot": True}, "child": ""}
AT_ONCE = 3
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


def play(server: Server, browser: Browser, game: str, players: list[Any]) -> list[Counter[str]]:
    """Some games side by side, and for each its turns, touches, sentences and milliseconds."""
    tables = [server.new_table(game, players, edition="short") for _ in range(AT_ONCE)]
    pages = [record_story(new_device(browser, "phone")) for _ in tables]
    for page, table in zip(pages, tables, strict=True):
        page.goto(server.page_url(table))
        page.evaluate(CHILD)
    tallies = []
    for page, table in zip(pages, tables, strict=True):
        tally = Counter(page.evaluate("played"))
        lab = by_the_lab(server.http.get(f"/api/tables/{table['id']}/record").json())
        told = story(page)
        tally.update(turns=lab["turns"], lab=1000 * lab["seconds"])
        tally.update(sentences=len(told), repeats=len(told) - len(set(told)))
        tallies.append(tally)
        page.context.close()
    return tallies


def by_the_lab(record: dict[str, Any]) -> dict[str, int]:
    """The lab's account of this very game. Its seconds are behind the minutes that set-up promises."""
    moves = iter(record["moves"])
    setting = Setting(read_edition(record["edition"]), players=2, seed=0)
    return play_game(setting, lambda _: next(moves), defaultdict(Counter))


def promised(server: Server, browser: Browser, game: str, against: str) -> str:
    """What set-up says of a quick game."""
    page = new_device(browser, "phone")
    page.goto(server.url)
    page.locator(f"[data-game={game}]").click()
    page.locator(f"[name=party-{list(OPPONENTS).index(against)}]").click()
    words = page.get_by_text(re.compile(r"about \d+ min")).last.inner_text()
    page.context.close()
    return words


def main(count: int) -> None:
    print(f"{'':28} turns  dark a turn  touches a turn  a game  of the lab's time   set-up says  repeats")
    with server_and_browser() as (server, browser):
        for (against, other), game in product(OPPONENTS.items(), GAMES):
            rounds = range(max(1, count // AT_ONCE))
            tallies = [tally for _ in rounds for tally in play(server, browser, game, ["", other])]
            total = sum(tallies, Counter[str]())
            childs_turns = total["turns"] / (2 if other else 1)
            print(
                f"{game:12} against {against:7} {total['turns']:5}"
                f" {total['dark'] / 1000 / total['turns']:10.1f} s {total['touches'] / childs_turns:15.1f}"
                f" {total['length'] / 1000 / len(tallies):5.0f} s {total['length'] / total['lab']:18.0%}"
                f" {promised(server, browser, game, against):>13}"
                f" {total['repeats'] / total['sentences']:8.0%}",
                flush=True,
            )
    print(f"The target is at most {TARGET_SECONDS} s a turn with nothing glowing, against the robot.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 6)
