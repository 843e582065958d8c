"""What a site is made of: its pages, and under static/ the web folder and the files made from it."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import partial
from pathlib import Path

from tiptoe.games.editions import SHIPPED, shipped_edition
from tiptoe.games.protocol import Edition
from tiptoe.games.registry import GAMES
from tiptoe.pictures.word_pictures import CREDIT
from tiptoe.site import packs
from tiptoe.word_lists.starters import pictured_starters

WEB = Path(__file__).parents[1] / "web"
HOME = "home"

#: What makes each file, by its path.
Files = dict[str, Callable[[], bytes]]
#: By game and id.
Editions = Mapping[str, Mapping[str, Edition]]


def pages(web: Path = WEB) -> dict[str, Path]:
    """Each page's markup, by the page's name."""
    return {file.parent.name: file for file in web.glob("pages/*/index.html")}


def generated(web: Path = WEB) -> Files:
    """The files of static/ that the web folder does not hold. The offline copy takes whatever is here."""
    return {
        "editions.json": shipped_editions,
        "starter-lists.json": lambda: encoded(asdict(pictured_starters())),
        "locales/index.json": lambda: encoded(languages(web)),
        **{f"art/{name}.json": partial(_bundle, folder) for name, folder in _drawings(web).items()},
        **{path: make for voice in _voices(web) for path, make in packs.clips(voice).items()},
        **{f"pictures/{file.stem}.json": partial(_vocabulary, file.stem) for file in _locales(web)},
        "pictures/CREDIT.txt": lambda: "".join(f"{line}\n" for line in CREDIT.values()).encode(),
        **packs.word_pictures(),
    }


def static(web: Path = WEB) -> Files:
    """Everything under static/ that a page asks for. A drawing or a clip comes only in its pack."""
    bundled = set(_drawings(web).values())
    held = {
        file.relative_to(web).as_posix(): file.read_bytes
        for file in sorted(web.rglob("[!.]*"))
        if file.is_file() and file.suffix not in (".html", ".mp3") and file.parent not in bundled
    }
    return {f"static/{path}": make for path, make in (held | generated(web)).items()}


def languages(web: Path = WEB) -> dict[str, str]:
    """Each language's own name, by its code."""
    return {file.stem: json.loads(file.read_bytes())["language.name"] for file in _locales(web)}


def rules_module() -> bytes:
    """rules.js, the twin's fixed address for other programs."""
    return b'export { replay } from "./static/games/rules.js";\n'


def shipped() -> dict[str, dict[str, Edition]]:
    return {game: {name: shipped_edition(game, name) for name in SHIPPED} for game in GAMES}


def shipped_editions() -> bytes:
    return editions_file(shipped())


def editions_file(editions: Editions) -> bytes:
    return encoded({game: {id: one.as_data() for id, one in of.items()} for game, of in editions.items()})


def encoded(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _locales(web: Path) -> list[Path]:
    return sorted(web.glob("locales/*.json"))


def _voices(web: Path) -> list[Path]:
    return sorted(web.glob("voices/*/"))


def _vocabulary(language: str) -> bytes:
    from tiptoe.pictures.matching import vocabulary  # Its names take a while to load.

    return encoded(vars(vocabulary(language)))


def _drawings(web: Path) -> dict[str, Path]:
    shared = {folder.name: folder for folder in sorted(web.glob("art/*/"))}
    return shared | {folder.parent.name: folder for folder in sorted(web.glob("games/*/art/"))}


def _bundle(folder: Path) -> bytes:
    """One request fetches a whole folder of drawings."""
    return encoded({drawing.stem: drawing.read_text("utf-8") for drawing in sorted(folder.glob("*.svg"))})
