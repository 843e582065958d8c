"""Put every drawing on one labelled sheet, at the size that a phone shows it.

A drawing that looks fine in an editor can be a smudge at 30 pixels. Run this after changing any art:

    python -m scripts.contact_sheet sheet.png
"""

import argparse
import base64
import html
from fnmatch import fnmatchcase
from itertools import groupby, product
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browsers import launch_chromium
from tiptoe.pictures.art import WEB, drawing

# Heights in CSS pixels on a phone 360 wide. The first pattern that matches a drawing's path wins.
HEIGHTS = {
    "children/*": 45,
    "noises/*": 30,
    "icons/pointer": 100,
    "icons/*": 28,
    "covers/*": 150,
    "*/card-*": 90,
    "*/shape-*": 16,
    "*/mat-*": 40,
    "*/space-*": 40,
    "sleeper-*": 120,
    "*/bed": 120,
    "*/pillow": 120,
    "*/clock*": 80,
    "*/fridge*": 80,
    "*/fairy*": 80,
    "*/wand": 80,
    "*": 48,
}

STYLE = """
body { margin: 16px; font: 11px sans-serif; color: #3b2a5a; }
h2 { margin: 16px 0 6px; }
section { display: flex; flex-wrap: wrap; align-items: end; gap: 8px; }
figure { margin: 0; text-align: center; }
img { padding: 4px; vertical-align: bottom; background: #fff7e6; }
img + img { background: #2b2766; }
"""


def names() -> list[str]:
    """Every drawing's. A game's go by the name of the game, and each character comes in every pose."""
    shared = [f"{file.parent.name}/{file.stem}" for file in WEB.glob("art/*/*.svg")]
    games = [f"{file.parents[1].name}/{file.stem}" for file in WEB.glob("games/*/art/*.svg")]
    looks, poses = (
        [name.partition("-")[2] for name in shared if name.startswith(f"children/{part}-")]
        for part in ("look", "pose")
    )
    characters = [f"children/{look}-{pose}" for look, pose in product(looks, poses)]
    return sorted([*(name for name in shared if not name.startswith("children/")), *characters, *games])


def figure(name: str) -> str:
    """The drawing on cream and on night blue, since it has to read on both."""
    height = next(height for pattern, height in HEIGHTS.items() if fnmatchcase(name, pattern))
    data = base64.b64encode(drawing(name).encode()).decode()
    image = f'<img alt="{html.escape(name)}" height="{height}" src="data:image/svg+xml;base64,{data}">'
    return f"<figure>{image}{image}<figcaption>{html.escape(name.partition('/')[2])}</figcaption></figure>"


def sheet(drawings: list[str]) -> str:
    sections = (
        f"<h2>{html.escape(folder)}</h2><section>{''.join(map(figure, group))}</section>"
        for folder, group in groupby(drawings, key=lambda name: name.partition("/")[0])
    )
    return f"<!doctype html><style>{STYLE}</style>{''.join(sections)}"


def photograph(markup: str, output: Path, scale: int) -> list[str]:
    """Save the page as a PNG, and return the names of drawings that the browser could not read."""
    with sync_playwright() as playwright, launch_chromium(playwright.chromium) as browser:
        page = browser.new_page(viewport={"width": 1600, "height": 600}, device_scale_factor=scale)
        page.set_content(markup)
        page.screenshot(path=output, type="png", full_page=True)
        broken: list[str] = page.evaluate(
            "[...document.images].filter((image) => !image.naturalWidth).map((image) => image.alt)"
        )
    return sorted(set(broken))


def main() -> None:
    parser = argparse.ArgumentParser(description="Put every drawing on one sheet, at its size on a phone.")
    parser.add_argument("output", type=Path, help="the PNG file to write")
    parser.add_argument("--scale", type=int, choices=(1, 2, 3), default=2, help="device pixels per CSS pixel")
    arguments = parser.parse_args()

    drawings = names()
    broken = photograph(sheet(drawings), arguments.output, arguments.scale)
    print(f"{len(drawings)} drawings in {arguments.output}")
    if broken:
        raise SystemExit(f"Chromium could not read: {', '.join(broken)}")


if __name__ == "__main__":
    main()
