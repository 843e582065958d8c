"""Whether WebKit paints the mover at every rest: python -m bench.browser.painted [RESTS]

A driver's screenshot paints the page afresh, so this reads the X screen. The mover counts as painted if their
place there has at least a quarter of the pyjama colour that their drawing has. It uses plain boards, whose
every move ends in a rest, and watches each rest from its first frame.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

from PIL import ImageColor, ImageGrab
from selenium.webdriver import ActionChains, Keys

from tests.games.boards import tooth_fairy
from tests.support.remote import stroll
from tests.support.servers import Server
from tests.support.webdriver import wait_for, webkit

_WATCH_SECONDS = 1.5
_SETTINGS = {"format": 1, "value": {"speed": "fast", "hands": False, "voice": False, "effects": False}}
_BOARDS = {
    "wake-daddy": stroll(28),
    "tooth-fairy": tooth_fairy("bed " * 23 + "wobbly", spinner=[1], deck={"comes-out": 1}),
}
#: Before anyone reaches the end of either.
_RESTS_A_GAME = 25
_MOVER = """
  const image = document.querySelector('.piece.on-turn .child');
  const {x, y, width, height} = image.getBoundingClientRect();
  const color = getComputedStyle(image).getPropertyValue('--seat').trim();
  const pen = Object.assign(document.createElement('canvas'), {width, height}).getContext('2d');
  pen.drawImage(image, 0, 0, width, height);
  const {data} = pen.getImageData(0, 0, width, height);
  const wanted = parseInt(color.slice(1), 16);
  let drawn = 0;
  for (let i = 0; i < data.length; i += 4)
    drawn += (data[i] << 16 | data[i + 1] << 8 | data[i + 2]) === wanted;
  const top = y + outerHeight - innerHeight;
  const frame = document.querySelector('.frame').getBoundingClientRect();
  return {box: [x, top, x + width, top + height], edge: [Math.ceil(frame.x + 1), 400], color, drawn};"""


def least_painted(display: str, box: list[float], edge: list[int], color: str, drawn: int) -> float:
    """The screen lags behind the page, and shows this turn once the board's edge has the mover's colour."""
    rgb, shares, end = ImageColor.getrgb(color), [], time.monotonic() + 30
    while time.monotonic() < end:
        screen = ImageGrab.grab(xdisplay=display).convert("RGB")
        if screen.getpixel(tuple(edge)) == rgb:
            end = min(end, time.monotonic() + _WATCH_SECONDS)
            place = screen.crop(tuple(map(round, box)))
            counts = {each: count for count, each in place.getcolors(place.width * place.height)}
            shares.append(counts.get(rgb, 0) / drawn)
        time.sleep(0.05)
    return min(shares)


def main() -> None:
    rests = int(sys.argv[1]) if sys.argv[1:] else 50
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "a.db") as server, webkit() as driver:
        driver.set_window_rect(0, 0, 1024, 768)
        driver.get(f"{server.url}/privacy")
        driver.execute_script("localStorage['tiptoe.settings'] = arguments[0]", json.dumps(_SETTINGS))
        for game, board in _BOARDS.items():
            shares: list[float] = []
            for rest in range(rests):
                if rest % _RESTS_A_GAME == 0:
                    driver.get(server.page_url(_begun(server, game, board)))
                    wait_for(driver, "[data-wheel] [data-next]")
                ActionChains(driver).send_keys(Keys.SPACE).perform()
                seat = (rest % _RESTS_A_GAME + 1) % 2
                wait_for(driver, f".stage:has(.on-turn[data-piece='{seat}']) [data-wheel] [data-next]")
                shares.append(least_painted(driver.display, **driver.execute_script(_MOVER)))
            missing = sum(share < 0.25 for share in shares)
            print(f"{game}: unpainted at {missing} of {rests} rests, least {min(shares):.2f}", flush=True)


def _begun(server: Server, game: str, board: dict[str, object]) -> dict[str, object]:
    """Both pieces are on the board."""
    table = server.new_table(game, edition=board)
    for space in 1, 6:
        server.move(table, **({"move": f"place:{space}"} if game == "tooth-fairy" else {}))
    return table


if __name__ == "__main__":
    main()
