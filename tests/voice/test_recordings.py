"""The recordings against the texts that are said. No model is needed."""

import json
import re

import pytest

from scripts.voice import archive, lines
from scripts.voice.archive import Archive, Take, file_of
from tiptoe.site import files, static_site

WEB = lines.PACKAGE / "web"
RECORDED = sorted(folder.name for folder in archive.VOICES.glob("*/"))
ADVICE = "run python -m scripts.voice LANGUAGE (docs/develop/voice.md)"


def clips(language):
    return json.loads((archive.VOICES / language / "index.json").read_text("utf-8"))["clips"]


def test_english_is_recorded():
    assert "en" in RECORDED


@pytest.mark.parametrize("language", RECORDED)
def test_every_line_has_a_recording_of_its_present_text(language):
    recorded = Archive(language)
    assert [text for text in recorded.texts if text not in recorded.best] == [], ADVICE
    assert clips(language) == recorded.shipped(), ADVICE


@pytest.mark.parametrize("language", RECORDED)
def test_no_recording_is_unused_or_missing_and_they_fit_in_4_mb(language):
    held = list((archive.VOICES / language).iterdir())
    assert {file.name for file in held} == {"index.json", *clips(language).values()}, ADVICE
    assert sum(file.stat().st_size for file in held) <= 4_000_000


@pytest.mark.parametrize("language", RECORDED)
def test_the_takes_that_were_kept_were_understood(language):
    assert Archive(language).word_error_rate() <= 0.03


def test_the_script_knows_every_key_that_the_code_says():
    code = "\n".join(file.read_text("utf-8") for file in WEB.rglob("*.js"))
    keys = set(re.findall(r'\b(?<!#)(?:say|tell|speak|recite)\([\s\[]*["`]([\w.-]+)', code))
    assert len(keys) > 20
    assert {key for key in keys if not lines.SPOKEN.fullmatch(key)} == {"practice.word"}


def test_the_script_knows_every_character():
    source = (WEB / "stage" / "characters.js").read_text("utf-8")
    listed = "".join(re.findall(r"const (?:LOOKS|ROBOT_NAMES) = \[(.*?)\]", source, re.DOTALL))
    assert {name.title() for name in re.findall(r"\w+", listed)} == {*lines.CHILDREN, *lines.ROBOTS}


def test_the_numbers_go_as_high_as_the_shipped_boards_and_the_counted_hops():
    boards = [edition.as_data() for of_game in files.shipped().values() for edition in of_game.values()]
    longest = max(len(board.get("track") or board["board"]) for board in boards)
    view = (WEB / "games" / "tooth-fairy" / "view.js").read_text("utf-8")
    [hops] = re.findall(r"const MOST_HOPS_BY_HAND = (\d+)", view)
    assert {f"On space {longest}.", f"{hops}!", f"You spun {hops}!"} <= clips("en").keys()


def test_the_best_take_is_kept_but_never_a_misheard_word(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "VOICES", tmp_path)
    monkeypatch.setattr(archive, "LOGS", tmp_path)
    english = Archive("en")
    for clip, errors in [(b"poor", 2), (b"best", 1), (b"worst", 3)]:
        english.offer("Mia wins the game!", clip, Take("", errors))
    english.offer("key", b"tea", Take("tea", 1))
    english.offer("A line that is gone.", b"old", Take("", 0))
    english.save()
    assert clips("en") == {"Mia wins the game!": file_of("Mia wins the game!")}
    assert [file.read_bytes() for file in tmp_path.glob("en/*.mp3")] == [b"best"]
    assert Archive("en").best == {"Mia wins the game!": Take("", 1, takes=3), "key": Take("tea", 1)}


@pytest.mark.parametrize("language", RECORDED)
def test_the_offline_copy_with_one_voice_fits_in_10_mb(language):
    site = static_site.build(files.shipped(), {})
    del site["service-worker.js"]  # The browser holds it outside the copy.
    voice = [path for path in site if path.startswith(f"static/voices/{language}/")]
    games = [path for path in site if not path.startswith(("static/voices/", "static/pictures/"))]
    assert (
        1_000_000
        < sum(len(site[path]) for path in voice)
        < 10_000_000 - sum(len(site[path]) for path in games)
    )
