import pytest
from playwright.sync_api import expect

from tests.printing.pdfs import Kit
from tests.support.browsers import axe_violations
from tests.word_lists.workbooks import workbook

expect.set_options(timeout=45_000)


def open_page(device, server, size="phone", query="", **options):
    page = device(size, **options)
    page.goto(f"{server.url}/print{query}")
    page.locator("optgroup").first.wait_for(state="attached")
    return page


def open_file(page, content):
    page.locator("input[type=file]").set_input_files({"name": "a", "mimeType": "text/csv", "buffer": content})


def made_kit(page):
    with page.expect_download() as download:
        page.locator(".button.main").click()
    return Kit(download.value.path().read_bytes())


def words_on(page):
    return page.locator(".chooser-words li")


def test_a_kit_has_the_choices_and_the_words_typed_a_moment_ago(device, server):
    page = open_page(device, server, locale="en-US")
    page.get_by_label("The Magic Tooth Fairy").check()
    page.get_by_label("Board").select_option("short")
    page.get_by_label("Type or paste").fill("1. <b>sun\n2. café")
    kit = made_kit(page)
    assert kit.sizes == {(216, 279)}
    assert kit.links == [f"{server.url}/parts?game=tooth-fairy#spinner=1,2,3,4&deck=5,3,2,1,1"]
    assert "<b>sun" in kit.text and "café" in kit.text
    expect(words_on(page)).to_have_text(["<b>sun", "café"])


def test_an_edition_kept_on_this_device_can_be_printed(device, server):
    page = open_page(device, server, "tablet")
    page.evaluate("""async () => {
        const { keepEdition } = await import("./static/backends/editions.js");
        const shipped = await (await fetch("api/editions")).json();
        keepEdition({ ...shipped["wake-daddy"].short, name: "Our attic" });
    }""")
    page.reload()
    page.get_by_label("Board").select_option(label="Our attic")
    assert "Our attic" in made_kit(page).text


def test_an_unclear_workbook_asks_for_its_sheet_and_then_its_column(device, server):
    page = open_page(device, server)
    open_file(page, workbook(Ana=[["animal", "sound"], ["cat, big", "k"], ["dog", "d"]], Bo=[["sun"]]))
    page.get_by_role("button", name="Ana").click()
    page.get_by_label("The first row is headings").check()
    assert axe_violations(page) == []
    page.get_by_role("button", name="Column 1").click()
    expect(words_on(page)).to_have_text(["cat, big", "dog"])
    page.get_by_label("Type or paste").press("Control+End")
    page.keyboard.insert_text("\nfox")
    expect(words_on(page)).to_have_text(["cat, big", "dog", "fox"])


def test_a_guessed_encoding_is_told_and_can_be_changed(device, server):
    page = open_page(device, server)
    open_file(page, "żaba\nsłoń".encode("cp1250"))
    expect(page.locator(".chooser")).to_contain_text("not Unicode")
    page.get_by_label("encoding").select_option("cp1250")
    expect(words_on(page)).to_have_text(["żaba", "słoń"])
    page.get_by_role("button", name="Clear").click()
    expect(page.get_by_label("encoding")).to_have_count(0)


def test_a_bad_list_keeps_the_last_good_one_and_stops_the_kit(device, server):
    page = open_page(device, server)
    page.get_by_label("Starter list").select_option(label="s: sun, sock…")
    open_file(page, b"sun\n" + b"a" * 81)
    expect(page.locator(".chooser .problem")).to_contain_text("Row 2 is over the limit of 80")
    expect(words_on(page)).to_have_count(10)
    page.locator(".button.main").click()
    expect(page.locator(".print-finish .problem")).to_contain_text("needs a look")
    page.get_by_label("Type or paste").fill("猫")
    page.locator(".button.main").click()
    expect(page.locator(".print-finish .problem")).to_contain_text("has no “猫”")


@pytest.mark.parametrize(("locale", "empty"), [("es", "vacío"), ("fr", "vide"), ("de", "leer")])
def test_the_page_fits_a_phone_and_explains_in_each_language(device, server, locale, empty):
    page = open_page(device, server, query="?game=tooth-fairy", locale=locale)
    open_file(page, b" ")
    expect(page.locator(".chooser .problem")).to_contain_text(empty)
    expect(page.get_by_role("radio").nth(1)).to_be_checked()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe_violations(page) == []
