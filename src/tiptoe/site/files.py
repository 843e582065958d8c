"""What a site is made of: its pages, and under static/ the web folder and the files made from it."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import json

from tiptoe.games.editions import SHIPPED, shipped_edition
from tiptoe.games.registry import GAMES

WEB = Path(__file__).parents[1] / "web"
HOME = "home"


def pages(web: Path = WEB) -> dict[str, Path]:
    """Each page's markup, by the page's name."""
    flat = {file.stem: file for file in web.glob("pages/*.html")}
    return flat | {file.parent.name: file for file in web.glob("pages/*/index.html")}


def generated(web: Path = WEB) -> dict[str, Callable[[], bytes]]:
    """What makes each file of static/ that the web folder does not hold, by its path there."""
    drawings = {folder.name: folder for folder in web.glob("art/*/")}
    drawings |= {folder.parent.name: folder for folder in web.glob("games/*/art/")}
    return {
        "editions.json": shipped_editions,
        "locales/index.json": partial(_languages, web / "locales"),
        **{f"art/{name}.json": partial(_bundle, folder) for name, folder in drawings.items()},
    }


def build(folder: Path, web: Path = WEB) -> None:
    """Writes the site. The home page is index.html, and every other page is NAME.html beside it."""
    shutil.copytree(web, folder / "static", ignore=shutil.ignore_patterns(".*", "*.html"))
    for name, markup in pages(web).items():
        shutil.copyfile(markup, folder / ("index.html" if name == HOME else f"{name}.html"))
    for path, make in generated(web).items():
        file = folder / "static" / path
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(make())


def shipped_editions() -> bytes:
    return json.encode(
        {game: {name: shipped_edition(game, name).as_data() for name in SHIPPED} for game in GAMES}
    )


def _languages(locales: Path) -> bytes:
    files = sorted(locales.glob("*.json"))
    return json.encode({file.stem: json.decode(file.read_bytes())["language.name"] for file in files})


def _bundle(folder: Path) -> bytes:
    """One request fetches a whole folder of drawings."""
    return json.encode({drawing.stem: drawing.read_text("utf-8") for drawing in sorted(folder.glob("*.svg"))})
