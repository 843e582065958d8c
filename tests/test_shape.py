"""What the import and type checkers cannot see: where a name may be written, and whether a message exists."""

import json
import re
from pathlib import Path

import tiptoe
from tiptoe.games.registry import GAMES

ROOT = Path(tiptoe.__file__).parent
SOURCES = {
    file.relative_to(ROOT).as_posix(): file.read_text("utf-8")
    for file in ROOT.rglob("*")
    if file.suffix in {".py", ".js", ".css", ".html"}
}
GAME_NAME = re.compile("|".join(name.replace("-", "[-_]") for name in GAMES))
OUTER_LAYERS = ("cli/", "lab/", "pictures/", "printing/")


def holding(pattern, within=""):
    return sorted(
        path for path, text in SOURCES.items() if path.startswith(within) and re.search(pattern, text)
    )


def test_at_most_six_shared_files_name_a_game():
    shared = [path for path in holding(GAME_NAME) if not GAME_NAME.search(path)]
    assert "games/registry.py" in shared
    assert len(shared) <= 6, shared


def test_no_shared_file_of_the_outer_layers_names_a_game():
    naming = holding(rf"(?i){'|'.join(game.split('-')[-1] for game in GAMES)}", OUTER_LAYERS)
    assert naming
    assert [path for path in naming if not GAME_NAME.search(path)] == []


def test_only_the_remote_back_end_knows_an_address_of_the_api():
    assert {path.rpartition("/")[0] for path in holding(r"\bapi/", "web/")} == {"web/backends/remote"}


def test_no_module_of_the_client_has_a_variable_of_its_own():
    assert holding(r"(?m)^(export )?(let|var) ", "web/") == []


def test_every_message_that_the_client_names_is_in_english():
    english = json.loads((ROOT / "web" / "locales" / "en.json").read_bytes())
    asks = r"\b(?<!#)(?:t|sentence|tell|ask|prompt|write|describe|pageFrame|say|speak)\(\s*"
    code = "\n".join(text for path, text in SOURCES.items() if path.endswith(".js"))
    keys, starts = (set(re.findall(asks + form, code)) for form in (r'"([\w.-]+)"', r"`([\w.-]+)\$"))
    assert len(keys) > 100 and len(starts) > 10
    assert [key for key in keys if not {key, f"{key}.other"} & english.keys()] == []
    assert [start for start in starts if not any(key.startswith(start) for key in english)] == []
