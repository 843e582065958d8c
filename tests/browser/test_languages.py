"""The messages that the code asks for, and the table in each language."""

import json
import re
from pathlib import Path

import pytest

import tiptoe
from tests.games.boards import wake_daddy
from tests.printing.pdfs import Kit
from tests.support.listening import record_story, story, warp_time
from tests.support.playing import LIVELY, flaws, open_menu, press_space, ready, sit, status, tiny_table
from tests.support.speech import install_speech

WEB = Path(tiptoe.__file__).parent / "web"
WORDS = {file.stem: json.loads(file.read_text("utf-8")) for file in (WEB / "locales").glob("*.json")}
ENGLISH = WORDS["en"]
CODE = "\n".join(file.read_text("utf-8") for file in WEB.rglob("*.js"))
#: The functions that take a key first.
ASKS = r"\b(?<!#)(?:t|sentence|tell|ask|prompt|write|describe|pageFrame|say|speak)\(\s*"


def test_every_key_that_the_code_names_has_words():
    keys = set(re.findall(ASKS + r'"([\w.-]+)"', CODE))
    assert len(keys) > 100
    assert sorted(key for key in keys if key not in ENGLISH and f"{key}.other" not in ENGLISH) == []


def test_every_key_that_the_code_builds_begins_like_one_that_has_words():
    starts = set(re.findall(ASKS + r"`([\w.-]+)\$", CODE))
    assert len(starts) > 10
    assert sorted(start for start in starts if not any(key.startswith(start) for key in ENGLISH)) == []


@pytest.mark.parametrize(("locale", "voice"), [("es-MX", "Mónica"), ("fr-CA", "Amélie"), ("de-AT", "Anna")])
def test_a_table_is_written_and_spoken_in_the_language_of_the_browser(device, server, locale, voice):
    page = record_story(warp_time(device("phone", LIVELY | {"voice": True}, locale=locale)))
    install_speech(page)
    words = WORDS[locale[:2]]
    for game, moves, moment in [
        ("wake-daddy", 3, "line.daddy.woke"),
        ("tooth-fairy", 6, "line.fairy.pillow"),
    ]:
        sit(page, server, tiny_table(server, game, moves=moves))
        for _ in range(3):
            assert flaws(page) == []
            press_space(page)
            ready(page)
        assert words[moment].format(sleeper=words["sleeper.daddy"]) in story(page)
        assert page.evaluate("[...new Set(speech.said.map(sentence => sentence.voice))]") == [voice]
        assert page.locator("html").get_attribute("lang") == locale[:2]


def test_an_unknown_language_gets_english_and_the_switch_changes_it_in_mid_game(device, server):
    page = sit(device("phone", locale="ja-JP"), server, tiny_table(server, "tooth-fairy", moves=9))
    assert status(page) == ENGLISH["line.fairy.wand"]

    open_menu(page).get_by_label("Language").select_option(label="Français")
    page.wait_for_selector("html[lang=fr] [data-next]")

    assert status(page) == WORDS["fr"]["line.fairy.wand"]


def test_arabic_reads_from_right_to_left_but_the_board_does_not(device, server):
    page = sit(device("phone", locale="ar-EG"), server, tiny_table(server, "tooth-fairy", moves=9))
    assert status(page) == WORDS["ar"]["line.fairy.wand"]
    assert flaws(page) == []
    ways = "nodes => nodes.map((node) => getComputedStyle(node).direction)"
    assert page.locator("html, .caption, .board").evaluate_all(ways) == ["rtl", "rtl", "ltr"]
    page.goto(f"{server.url}/editor")
    page.wait_for_selector(".board-frame .mat")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_arabic_kit_is_wordless_pieces_and_the_browsers_sheets_with_every_name(device, server):
    page, arabic = device("phone", locale="ar"), WORDS["ar"]
    board = wake_daddy("red/Gronk/1 red/cat/1 red/طبل/1", name=arabic["editor.my-board"])
    page.goto(f"{server.url}/healthz")
    page.evaluate("async (own) => (await import('./static/backends/editions.js')).keepEdition(own)", board)
    page.goto(f"{server.url}/print")
    page.get_by_label(arabic["print.edition"]).select_option(label=board["name"])
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    with page.expect_download() as download:
        page.get_by_role("button", name=arabic["print.make"]).click()
    assert "G Gronk 2 2" in Kit(download.value.path().read_bytes()).text
    page.get_by_role("button", name=arabic["print.rest"]).click()
    page.wait_for_function("() => window.printed")
    printed = page.locator(".printout").text_content()
    assert board["name"] in printed and arabic["kit.daddy.win.note"] in printed
    assert not re.search("undefined|[A-Za-z]", printed.replace("Tiptoe", ""))
    assert page.locator(".name-label").all_text_contents() == ["2طبل"]
