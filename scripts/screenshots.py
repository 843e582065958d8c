"""Plays real games in Chromium, and makes the README's pictures: python -m scripts.screenshots [FOLDER]

Each game gets a sheet of four moments on a tablet and a phone: the start, mid-play, the big moment, the win.
"""

import io
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.browsers import launch_chromium, new_device
from tests.support.playing import ready, table_where
from tests.support.servers import Server

Table = dict[str, Any]

PLAYERS = ("", "", "", "")
GAP = 24
#: Waits for the burst of light, and holds every animation a quarter of a second in.
FREEZE = """() => new Promise((frozen) => {
  const hold = (animation) => {
    animation.pause();
    animation.currentTime = Math.min(250, animation.effect.getComputedTiming().endTime - 1);
  };
  const burst = document.querySelector('.scene:not([hidden]) .burst');
  new MutationObserver(() => burst.hidden || frozen(document.getAnimations().forEach(hold)))
    .observe(burst, {attributes: true});
})"""


def is_spin(table: Table) -> bool:
    return bool(table["state"]["next"] == "spin")


def is_mid_play(table: Table) -> bool:
    positions = table["state"]["positions"]
    apart = all(abs(a - b) > 1 for i, a in enumerate(positions) for b in positions[:i])
    packs = table["state"].get("backpacks")
    has_a_tooth = not packs or packs[table["state"]["turn"]] > 0
    return is_spin(table) and table["version"] > 40 and apart and has_a_tooth


def is_before_big_moment(table: Table) -> bool:
    """A move's number picks one of the sleeper's six ways to wake, and the first makes the best still."""
    odds = list(table["state"]["odds"])
    return odds == ["wand:coin"] or (odds == ["press:wake"] and table["version"] % 6 == 5)


def is_won(table: Table) -> bool:
    return table["state"]["next"] is None


def photograph(server: Server, page: Page, game: str, moment: Callable[[Table], bool]) -> Image.Image:
    page.goto(server.page_url(table_where(server, game, moment, PLAYERS)))
    page.wait_for_selector(".party [data-next]" if moment is is_won else ".taught:not(.skip)")
    ready(page)
    if moment is is_before_big_moment:
        page.keyboard.press("Space")
        page.evaluate(FREEZE)
    else:
        page.wait_for_timeout(500)
    return Image.open(io.BytesIO(page.screenshot()))


def moments(server: Server, browser: Browser, game: str, size: str) -> list[Image.Image]:
    page = new_device(browser, size, {"hands": False}, device_scale_factor=1.2 if size == "phone" else 1)
    pictures = [
        photograph(server, page, game, m) for m in (is_spin, is_mid_play, is_before_big_moment, is_won)
    ]
    page.context.close()
    return pictures


def save(rows: list[list[Image.Image]], file: Path) -> None:
    width = max(sum(picture.width + GAP for picture in row) for row in rows) + GAP
    height = rows[0][0].height + GAP
    sheet = Image.new("RGB", (width, height * len(rows) + GAP), "#fff7e6")
    for number, row in enumerate(rows):
        left = GAP
        for picture in row:
            sheet.paste(picture, (left, GAP + number * height))
            left += picture.width + GAP
    sheet.thumbnail((1800, 1800), Image.Resampling.LANCZOS)
    sheet.save(file, quality=86)
    print(file)


def main(folder: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch) / "tiptoe.db") as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright.chromium, "--autoplay-policy=no-user-gesture-required")
        best = []
        for game in ("wake-daddy", "tooth-fairy"):
            tablet, phone = (moments(server, browser, game, size) for size in ("tablet", "phone"))
            pairs = [picture for pair in zip(tablet, phone, strict=True) for picture in pair]
            save([pairs[:4], pairs[4:]], folder / f"{game}.webp")
            best += [tablet[1], phone[2]]
        save([best], folder / "tiptoe.webp")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images"))
