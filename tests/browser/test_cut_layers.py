"""Layers that move are cut down to their drawings, and a new drawing must fit the cut."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import tiptoe

WEB = Path(tiptoe.__file__).parent / "web"
#: Of 255. Under a clip, edges are smoothed a little differently.
SMOOTHING = 64
CUTS = {
    ".sleeping > .sleeper > :first-child": [
        f"art/sleeper-*/{pose}.svg" for pose in ("asleep", "stirring", "restless")
    ],
    ".blanket": ["art/sleeper-*/blanket.svg"],
    ".nightcap": ["art/sleeper-*/nightcap.svg"],
    ".magic-pillow": ["games/tooth-fairy/art/pillow.svg"],
}


@pytest.mark.parametrize("selector", CUTS)
def test_no_cut_takes_anything_off_a_drawing(browser, selector):
    looks = "".join(file.read_text() for file in WEB.glob("games/*/look.css"))
    [cut] = re.findall(rf"^{re.escape(selector)} {{\s+(clip-path: .*);", looks, re.MULTILINE)
    files = [file for pattern in CUTS[selector] for file in WEB.glob(pattern)]
    assert files
    page = browser.new_page(viewport={"width": 1000, "height": 600})
    page.set_content("<style>svg { width: 190px }</style>" + "".join(file.read_text() for file in files))
    whole = Image.open(io.BytesIO(page.screenshot()))
    page.add_style_tag(content=f"svg {{ {cut} }}")
    change = ImageChops.difference(Image.open(io.BytesIO(page.screenshot())), whole).convert("L")
    assert change.getextrema()[1] < SMOOTHING
    page.close()
