from playwright.sync_api import expect

from tests.printing.pdfs import Kit
from tests.support.browsers import HURRIED, axe_violations
from tests.support.waiting import await_true
from tests.word_lists.workbooks import workbook


def open_page(device, server, size="phone", query="", **options):
    page = device(size, HURRIED, **options)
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


def test_a_kept_edition_is_printed_as_it_was_last_edited(device, server):
    keep = """async (max_presses) => {
        const { keepEdition } = await import("./static/backends/editions.js");
        const { short } = (await (await fetch("api/editions")).json())["wake-daddy"];
        keepEdition({ ...short, name: "Our attic", alarm: { min_presses: 1, max_presses } });
    }"""
    page = open_page(device, server, "tablet")
    editor = page.context.new_page()
    editor.goto(f"{server.url}/healthz")
    editor.evaluate(keep, 2)
    page.get_by_label("Board").select_option(label="Our attic")
    editor.evaluate(keep, 3)
    kit = made_kit(page)
    assert "Our attic" in kit.text and kit.links[0].endswith("alarm=1-3")


def test_the_sleeper_goes_from_set_up_to_the_kit_and_by_its_code_to_another_phone(device, server):
    page = device("phone", HURRIED)
    page.goto(f"{server.url}/?game=wake-daddy")
    page.get_by_role("button", name="Who is asleep?").click()
    page.get_by_role("button", name="Grandpa").click()
    page.goto(f"{server.url}/print?edition=short")
    page.get_by_label("Skin tone").select_option(label="Skin tone 3")
    kit = made_kit(page)
    assert "Don’t Wake Grandpa" in kit.pages[0]
    phone = device("phone", HURRIED)
    phone.goto(kit.links[0])
    phone.get_by_role("link", name="Grandpa and the alarm").click()
    phone.reload()
    drawn = phone.locator(".bedside .sleeper img").first.get_attribute("src")
    assert "Grandpa" in drawn and "9A6440" in drawn


def test_choices_outlast_a_reload_and_a_change_takes_down_the_last_message(device, server):
    page = open_page(device, server)
    choices = {"Board": "short", "Paper": "letter", "Language": "de", "Who is asleep?": "4"}
    for label, value in choices.items():
        page.get_by_label(label).select_option(value)
    page.get_by_label("Type or paste").fill("sun")
    made_kit(page)
    expect(page.get_by_role("status")).to_contain_text("downloads")
    page.get_by_label("Low ink").check()
    expect(page.get_by_role("status")).to_be_empty()
    page.reload()
    for label, value in choices.items():
        expect(page.get_by_label(label)).to_have_value(value)
    expect(page.get_by_label("Low ink")).to_be_checked()
    expect(words_on(page)).to_have_text(["sun"])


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


def test_both_columns_of_a_pair_can_be_ticked(device, server):
    page = open_page(device, server)
    page.get_by_label("Type or paste").fill("key,/kiː/,tea,/tiː/\ncap,/kæp/,tap,/tæp/")
    for column in ("Column 3", "Column 1"):
        page.get_by_role("checkbox", name=column).check()
    page.get_by_role("button", name="Use the ticked columns").click()
    expect(words_on(page)).to_have_text(["key", "tea", "cap", "tap"])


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
    page.get_by_label("Starter list").select_option(label="s at the start: sun, sock…")
    open_file(page, b"sun\n" + b"a" * 81)
    expect(page.locator(".chooser .problem")).to_contain_text("Row 2 is over the limit of 80")
    expect(words_on(page)).to_have_count(10)
    page.locator(".button.main").click()
    expect(page.locator(".print-finish .problem")).to_contain_text("needs a look")


def test_words_that_the_font_lacks_are_printed_by_the_browser(device, server):
    page = open_page(device, server, query="?game=tooth-fairy&edition=short")
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    page.get_by_label("Type or paste").fill("猫, قطة, dog")
    with page.expect_download():
        page.locator(".button.main").click()
    page.get_by_role("button", name="Print the other pages").click()
    await_true(page, "() => window.printed")
    expect(page.locator(".printout li")).to_have_text(["猫", "قطة", "dog"])


def test_the_page_fits_a_phone_and_explains_in_german(device, server):
    page = open_page(device, server, query="?game=tooth-fairy", locale="de")
    open_file(page, b" ")
    expect(page.locator(".chooser .problem")).to_contain_text("leer")
    expect(page.get_by_role("radio").nth(1)).to_be_checked()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe_violations(page) == []
