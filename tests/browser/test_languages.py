"""Games, pages and kits in other languages."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tiptoe
from tests.games.boards import wake_daddy
from tests.printing.pdfs import Kit
from tests.support.browsers import HURRIED
from tests.support.editing import open_editor
from tests.support.listening import record_story, story, warp_time
from tests.support.playing import (
    GAMES,
    LIVELY,
    TINY,
    flaws,
    open_menu,
    play_to_the_end,
    press_space,
    sit,
    status,
    take_turns,
    tiny_table,
)
from tests.support.reading import foreign_texts, record_texts
from tests.support.speech import install_speech, voice
from tests.support.waiting import await_shown, await_true

WEB = Path(tiptoe.__file__).parent / "web"
WORDS = {file.stem: json.loads(file.read_text("utf-8")) for file in (WEB / "locales").glob("*.json")}
ENGLISH = WORDS["en"]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_arabic_has_no_english_up_to_the_moon_and_no_mirrored_board(device, server, game):
    page = record_texts(warp_time(device("phone", HURRIED | {"language": "ar"})))
    keep_board(page, server, TINY[game] | {"name": "صغيرة"})
    page.goto(server.url)
    page.locator(f"[data-game={game}]").tap()
    page.get_by_role("button", name="صغيرة").tap()
    page.locator(".start").tap()
    take_turns(page, 1)
    assert flaws(page) == []
    assert directions(page, "html, .caption, .board") == ["rtl", "rtl", "ltr"]
    play_to_the_end(page, press_space)
    assert directions(page, ".banner") == ["rtl"]
    page.locator("[data-ending=goodnight]").tap()
    await_shown(page, ".asleep")
    assert foreign_texts(page, ["Tiptoe"]) == []


def test_the_editor_fits_a_phone_from_right_to_left(device, server):
    page = open_editor(device("phone", HURRIED | {"language": "ar"}), server)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_on_android_a_grown_up_is_told_why_a_word_is_silent_until_the_devices_voice_is_chosen(device, server):
    page = warp_time(device("phone", HURRIED | {"voiceName": ""}, user_agent="Linux; Android 14"))
    install_speech(page, voices=[voice("English", "en-GB")])
    page.goto(f"{server.url}/homework#1_1_1_0/0__Gronk/end")
    expect(page.get_by_text(ENGLISH["voice.withheld"])).to_be_visible()
    page.locator("[data-next]").tap()
    page.get_by_role("button", name=ENGLISH["practice.hear"]).tap()
    expect(page.get_by_text(ENGLISH["voice.withheld"])).to_be_in_viewport()
    open_menu(page).get_by_label("Voice").select_option("device")
    expect(page.locator(".voice-note:visible")).to_have_count(0)


def directions(page, things):
    return page.locator(things).evaluate_all("all => all.map((one) => getComputedStyle(one).direction)")


def keep_board(page, server, board):
    page.goto(f"{server.url}/healthz")
    page.evaluate("async (own) => (await import('./static/backends/editions.js')).keepEdition(own)", board)


@pytest.mark.parametrize(
    ("locale", "speaker", "game", "moves", "moment"),
    [
        ("de-AT", "Anna", "wake-daddy", 3, "line.daddy.woke"),
        ("fr-CA", "Amélie", "tooth-fairy", 6, "line.fairy.pillow"),
    ],
)
def test_a_table_is_written_and_spoken_in_the_language_of_the_browser(
    device, server, locale, speaker, game, moves, moment
):
    page = record_story(warp_time(device("phone", LIVELY | {"voice": True}, locale=locale)))
    install_speech(page)
    words = WORDS[locale[:2]]
    sit(page, server, tiny_table(server, game, moves=moves))
    for _ in range(3):
        assert flaws(page) == []
        take_turns(page, 1)
    assert words[moment].format(sleeper=words["sleeper.daddy"]) in story(page)
    assert page.evaluate("[...new Set(speech.said.map(sentence => sentence.voice))]") == [speaker]
    assert page.locator("html").get_attribute("lang") == locale[:2]


def test_an_unknown_language_gets_english_and_the_switch_changes_it_in_mid_game(device, server):
    page = sit(device("phone", HURRIED, locale="ja-JP"), server, tiny_table(server, "tooth-fairy", moves=9))
    assert status(page) == ENGLISH["line.fairy.wand"]

    open_menu(page).get_by_label("Language").select_option(label="Français")
    await_shown(page, "html[lang=fr] [data-next]")

    assert status(page) == WORDS["fr"]["line.fairy.wand"]


def test_an_arabic_kit_is_wordless_pieces_and_the_browsers_sheets_with_every_name(device, server):
    page, arabic = device("phone", HURRIED, locale="ar-EG"), WORDS["ar"]
    board = wake_daddy("red/Gronk/1 red/cat/1 red/طبل/1", name=arabic["editor.my-board"])
    keep_board(page, server, board)
    page.goto(f"{server.url}/print")
    page.get_by_label(arabic["print.edition"]).select_option(label=board["name"])
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    with page.expect_download() as download:
        page.get_by_role("button", name=arabic["print.make"]).click()
    assert "G Gronk 2 2" in Kit(download.value.path().read_bytes()).text
    page.get_by_role("button", name=arabic["print.rest"]).click()
    await_true(page, "() => window.printed")
    printed = page.locator(".printout").text_content()
    assert board["name"] in printed and arabic["kit.daddy.win.note"] in printed
    assert set(re.findall("[A-Za-z]+", printed)) == {"Tiptoe", "QR", "PDF"}
    assert page.locator(".name-label").all_text_contents() == ["2طبل"]
