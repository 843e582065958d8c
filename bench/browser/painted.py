"""Whether WebKit paints the mover at every rest: python -m bench.browser.painted [RESTS]

A driver's screenshot paints the page afresh, so this reads the X screen. The mover counts as painted if their
place there has at least a quarter of the pyjama colour that their drawing has.
"""

import sys
import tempfile
import time
from pathlib import Path

from PIL import ImageColor, ImageGrab
from selenium.webdriver import ActionChains, Keys

from tests.support.playing import GAMES
from tests.support.servers import Server
from tests.support.webdriver import TURN, wait_for, webkit

#: At each rest, since the mover may be gone for one frame only.
_LOOKS = 6
_MOVER = """
  const image = document.querySelector('.piece.on-turn .child');
  if (!image?.offsetParent || document.querySelector('.party, .scene:not([hidden]) [data-next]')) return null;
  const {x, y, width, height} = image.getBoundingClientRect();
  if (x < 0 || y < 0 || x + width > innerWidth || y + height > innerHeight || !width) return null;
  const color = getComputedStyle(image).getPropertyValue('--seat').trim();
  const pen = Object.assign(document.createElement('canvas'), {width, height}).getContext('2d');
  pen.drawImage(image, 0, 0, width, height);
  const {data} = pen.getImageData(0, 0, width, height);
  const wanted = parseInt(color.slice(1), 16);
  let drawn = 0;
  for (let i = 0; i < data.length; i += 4)
    drawn += (data[i] << 16 | data[i + 1] << 8 | data[i + 2]) === wanted;
  const top = y + outerHeight - innerHeight;
  return {box: [x, top, x + width, top + height], color, drawn};"""


def share_painted(display: str, box: list[float], color: str, drawn: int) -> float:
    place = ImageGrab.grab(xdisplay=display).convert("RGB").crop(tuple(map(round, box)))
    counts = {rgb: count for count, rgb in place.getcolors(place.width * place.height)}
    return counts.get(ImageColor.getrgb(color), 0) / drawn


def main() -> None:
    rests = int(sys.argv[1]) if sys.argv[1:] else 50
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "a.db") as server, webkit() as driver:
        driver.set_window_rect(0, 0, 1024, 768)
        for game in GAMES:
            shares: list[float] = []
            while len(shares) < rests:
                driver.get(server.page_url(server.new_table(game, ("Ana", "Bo"))))
                while len(shares) < rests:
                    wait_for(driver, f"{TURN}, .party")
                    if driver.find_elements("css selector", ".party"):
                        break
                    if driver.find_elements("css selector", "[data-wheel] [data-next]"):
                        time.sleep(0.5)
                        if mover := driver.execute_script(_MOVER):
                            shares.append(min(share_painted(driver.display, **mover) for _ in range(_LOOKS)))
                    ActionChains(driver).send_keys(Keys.SPACE).perform()
            missing = sum(share < 0.25 for share in shares)
            print(
                f"{game}: unpainted at {missing} of {len(shares)} rests, least {min(shares):.2f}", flush=True
            )


if __name__ == "__main__":
    main()
