"""The recordings against the texts that are said. No model is needed."""

import json
import subprocess

import pytest

from scripts.voice import archive, lines
from scripts.voice.archive import Archive, Take, file_of
from scripts.voice.scoring import wrong_words
from tiptoe.site import files, static_site

WEB = lines.PACKAGE / "web"
RECORDED = sorted(folder.name for folder in archive.VOICES.glob("*/"))
ADVICE = "run python -m scripts.voice LANGUAGE (docs/develop/voice.md)"
#: For the word error rate. The voices that miss it may at least get no worse.
GOAL, SHORT_OF_THE_GOAL = 0.03, {"fr": 0.056, "pt": 0.045}


def clips(language):
    return json.loads((archive.VOICES / language / "index.json").read_text("utf-8"))["clips"]


def test_five_languages_are_recorded():
    assert RECORDED == ["en", "es", "fr", "it", "pt"]


@pytest.mark.parametrize("language", RECORDED)
def test_every_line_has_a_recording_of_its_present_text(language):
    recorded = Archive(language)
    assert [text for text in recorded.texts if text not in recorded.best] == [], ADVICE
    assert clips(language) == recorded.shipped(), ADVICE


@pytest.mark.parametrize("language", RECORDED)
def test_no_recording_is_unused_or_missing(language):
    held = list((archive.VOICES / language).iterdir())
    assert {file.name for file in held} == {"index.json", *clips(language).values()}, ADVICE


@pytest.mark.parametrize("language", RECORDED)
def test_the_takes_that_were_kept_were_understood(language):
    assert Archive(language).word_error_rate() <= SHORT_OF_THE_GOAL.get(language, GOAL)


@pytest.mark.parametrize("language", RECORDED)
def test_a_voice_fits_in_4_mb(language):
    assert sum(file.stat().st_size for file in (archive.VOICES / language).iterdir()) <= 4_000_000


def test_a_noun_is_recorded_in_the_form_that_its_sentence_asks_for():
    assert {"Such den gelben Mond!", "Wo ist der gelbe Mond?"} <= set(lines.sentences("de"))


@pytest.mark.parametrize("language", RECORDED)
def test_the_script_knows_the_name_of_every_character(language):
    names = f"""
      import {{ charactersOf, LOOKS }} from "{(WEB / "stage" / "characters.js").as_uri()}";
      import {{ useLocale }} from "{(WEB / "i18n" / "i18n.js").as_uri()}";
      import {{ readFileSync }} from "node:fs";
      const file = new URL("{(WEB / "locales" / f"{language}.json").as_uri()}");
      useLocale({{ messages: JSON.parse(readFileSync(file)) }});
      const tables = [...LOOKS.map((look) => [{{ look }}]), Array(4).fill({{ robot: true }})];
      console.log(JSON.stringify(tables.flatMap(charactersOf).map(({{ ownName }}) => ownName)));"""
    given = json.loads(subprocess.check_output(["node", "--input-type=module", "--eval", names]))
    assert set(given) == {*lines.CHILDREN, *lines.ROBOTS}


def test_every_space_and_spin_of_the_shipped_boards_is_recorded():
    boards = [edition.as_data() for of_game in files.shipped().values() for edition in of_game.values()]
    longest = max(len(board.get("track") or board["board"]) for board in boards)
    highest = max(sector for board in boards for sector in board["spinner"] if isinstance(sector, int))
    assert {f"On space {longest}.", f"{highest}!", f"You spun {highest}!"} <= clips("en").keys()


@pytest.mark.parametrize(
    ("heard", "wrong"),
    [("dovenina", 0), ("do ve nina", 0), ("dovve nina", 0), ("dove mina", 1), ("dove ninas", 1), ("", 2)],
)
def test_a_word_is_misheard_only_if_one_of_its_sounds_is(heard, wrong):
    assert wrong_words(["dove", "nina"], heard.split()) == wrong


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
    assert (english.word_error_rate(), english.word_error_rate(of_first_takes=True)) == (1 / 4, 2 / 4)
    assert [file.read_bytes() for file in tmp_path.glob("en/*.mp3")] == [b"best"]
    assert Archive("en").best == {
        "Mia wins the game!": Take("", 1, 3, first_errors=2),
        "key": Take("tea", 1, 1, first_errors=1),
    }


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
