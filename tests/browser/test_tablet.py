"""All that a grown-up does, with only a file server and then with none."""

import io
import re
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.printing.pdfs import Kit
from tests.support.browsers import HURRIED, await_fonts, axe_violations
from tests.support.editing import edition, press, says, spaces, start_from
from tests.support.playing import ready, take_turns, touch_next
from tests.support.static_host import StaticHost, bundled_site, site_tools
from tests.support.waiting import await_shown

NOISES = {2: "train", 5: "tiger", 8: "Lego", 11: "table", 14: "lego", 17: "Tom"}
OLD_TABLET = "delete String.prototype.isWellFormed"


@pytest.fixture
def host(tmp_path):
    ready_made = {"ready-made/wake-daddy/standard/kit-a4-en.pdf": b"%PDF kit"}
    with StaticHost(tmp_path, bundled_site(site_tools() | ready_made)) as running:
        yield running


def open_page(page, host, address, wanted):
    page.goto(host.url + address)
    await_shown(page, wanted)
    return await_fonts(page)


def enter_board(page):
    start_from(page, "An empty board")
    page.get_by_label("Name of the board").clear()  # Or the lab would play every draft on the way.
    for space in range(20):
        page.locator(".board-spaces").press(str(space % 5 + 1))
        if space in NOISES:
            page.get_by_label("Your own noise").fill(NOISES[space])


def choose_photo(page, space):
    page.get_by_role("option", name=f"Space {space + 1}:").tap()
    press(page, "Change its picture")
    png = io.BytesIO()
    Image.effect_noise((900, 700), 90).convert("RGB").save(png, "PNG")
    file = {"name": "tom.png", "mimeType": "image/png", "buffer": png.getvalue()}
    page.locator("dialog input[type=file]").set_input_files(file)
    await_shown(page, ".board .noise.photo")


def shared_link(page, opens):
    if not page.get_by_role("dialog").count():
        press(page, "Share")
    page.get_by_label("The link opens").select_option(label=opens)
    link = page.get_by_role("textbox", name="Link", exact=True)
    expect(link).to_have_value(re.compile("#"))
    return link.input_value()


def kit_from(page):
    with page.expect_download(timeout=180_000) as download:
        page.locator(".button.main").tap()
    return download.value.path().read_bytes()


def test_a_board_is_entered_shared_printed_and_played_with_the_host_gone(device, host):
    page = device("tablet", HURRIED, service_workers="allow")
    open_page(page, host, "words.html", "[data-tools=kept]")
    assert page.workers == [], "fetching the tools starts no Python"
    host.kill()

    open_page(page, host, "editor.html", ".board-spaces > [style]")
    enter_board(page)
    assert [spaces(page)[at].split(", ")[1] for at in (8, 14)] == ["Lego", "Lego"]
    choose_photo(page, 17)
    expect(page.locator(".board .noise.pictured")).to_have_count(3)
    page.get_by_label("Name of the board").fill("Our house")
    says(page, "About ")
    first = page.locator(".sample").inner_text()
    assert re.fullmatch(r"[\d,]+ games, ±[\d.]+ in 100", first)
    pictures = edition(page)["pictures"]
    assert pictures.pop("Tom").startswith("data:image/jpeg")
    assert pictures == {"train": "1F682", "tiger": "1F405", "table": "table"}
    link = shared_link(page, "The game")
    page.get_by_role("img", name="QR code").wait_for()
    assert len(urlsplit(link).fragment) < 500 and axe_violations(page) == []
    press(page, "Close")
    expect(page.locator(".sample")).not_to_have_text(first)

    press(page, "Print")
    file = {"name": "week.csv", "mimeType": "text/csv", "buffer": b"Word;Sound\ndoll;d\ncat;k\nblue;b"}
    page.locator(".chooser input[type=file]").set_input_files(file)
    expect(page.locator(".chooser-words > li")).to_have_text(["doll", "cat", "blue"])
    kit = Kit(kit_from(page))
    assert all(text in kit.text for text in ("Our house", "tiger OpenMoji", "L Lego", "doll cat OpenMoji"))
    assert kit.links[0].startswith(f"{host.url}parts.html?game=wake-daddy") and b"DCTDecode" in kit.content

    page.goto(link)
    expect(page.get_by_role("button", name="Our house")).to_have_attribute("aria-pressed", "true")
    press(page, "Play")
    ready(page)
    expect(page.locator(".mat .noise.pictured")).to_have_count(3)
    take_turns(page, 2, touch_next)
    assert page.workers == [], "playing never loads Python"


def test_an_old_tablet_edits_and_opens_a_link_on_every_page_with_no_python(device, host):
    maker, other = device("tablet", HURRIED), device("phone", HURRIED)
    for page in (maker, other):
        page.add_init_script(OLD_TABLET)
    open_page(maker, host, "editor.html", ".board-spaces > [style]")
    start_from(maker, "Quick game")
    maker.get_by_label("Name of the board").fill("")
    says(maker, "name")
    maker.get_by_label("Name of the board").fill("Ours")
    says(maker, "Safari 16.4")
    board = spaces(maker)
    links = {
        name: shared_link(maker, name) for name in ("Board editor", "Odds lab", "Print and play", "The game")
    }

    other.goto(links["Board editor"])
    expect(other.get_by_label("Name of the board")).to_have_value("Ours")
    assert spaces(other) == board
    for name in ("Odds lab", "Print and play"):
        other.goto(links[name])
        expect(other.get_by_label("Board").locator(":checked")).to_have_text("Ours (from a link)")
    other.goto(links["The game"])
    press(other, "Play")
    ready(other)
    assert other.locator(".mat").count() == len(board)

    open_page(other, host, links["Print and play"].removeprefix(host.url)[:-12], ".print")
    expect(other.locator(".print-finish [role=alert]")).to_contain_text("cut short")
    other.get_by_label("Board").select_option(label="Ours")  # Playing it has kept it.
    other.get_by_label("Board").select_option("standard")
    host.kill()
    other.locator(".button.main").tap()
    expect(other.locator(".print-finish [role=alert]")).to_contain_text("needs a network")
    host.start()
    assert kit_from(other) == b"%PDF kit"
    assert not [path for path in host.asked if "/tools/" in path]


def test_the_editor_finds_a_fault_while_python_is_still_on_its_way(device, host):
    page = device("tablet", HURRIED)
    page.context.route("**/job-worker.js", lambda route: None)
    open_page(page, host, "editor.html", ".tools-note progress")
    says(page, "This board can be played.")
    start_from(page, "An empty board")
    page.locator(".board-spaces").press("1")
    await_shown(page, ".appraisal.faulty")
    says(page, "sector 2")
