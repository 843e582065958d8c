"""Named children and lists, their pictures, and a term's marks."""

import csv
import io
import re
from collections import Counter
from itertools import cycle

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.printing.pdfs import Kit
from tests.support.browsers import axe_violations
from tests.support.playing import ready, touch_next
from tests.support.practising import await_mark_answered, brisk_device, keep_on
from tests.support.static_host import StaticHost

expect.set_options(timeout=45_000)

KNOWN = {"A.B.": {"sun": "2600", "sock": "1F9E6"}, "Cy": {"fish": "1F41F", "fox": "1F98A"}}
LISTS = KNOWN | {"=Zoë": ["key", "cat"]}
BUTTONS = {"right": "Right", "helped": "With help", "again": "Again", "skipped": "Skip"}
KEEP = "async (entry) => (await import('/static/ui/storage.js')).keep(...entry)"
#: Until the page is left. Playwright's clock would bring back the pauses that a brisk device skips.
SET_DATE = """(date) => {
  const [{now}, shift] = [Date, Date.parse(date) - Date.now()];
  Date.now = () => now() + shift;
}"""


@pytest.fixture(params=["served", "static"])
def site(request, server, tmp_path):
    """Its address, and that of its page of words."""
    if request.param == "served":
        yield f"{server.url}/", f"{server.url}/words"
    else:
        with StaticHost(tmp_path) as host:
            yield host.url, f"{host.url}words.html"


def add_child(page, name, words):
    page.get_by_label("Name or initials").fill(name)
    page.get_by_role("button", name="Add a child").click()
    page.wait_for_url("**child=*")
    page.get_by_role("link", name="New list").click()
    page.get_by_label("Name of the list").fill(f"{name}’s")
    page.locator("textarea").fill(", ".join(words))
    expect(page.locator(".word-pictures img")).to_have_count(len(words))
    page.get_by_role("button", name="Keep this list").click()
    page.get_by_role("link", name="Back to practice words").click()


def mark(page, how):
    """Returns once the mark counts."""
    ready(page)
    card = page.locator(".practice").element_handle()
    page.get_by_role("button", name=BUTTONS[how], exact=True).tap()
    card.wait_for_element_state("hidden")
    await_mark_answered(page)


def download(page):
    with page.expect_download() as saved:
        page.locator(".history button").last.click()
    return saved.value.path().read_text("utf-8-sig")


def test_three_children_play_on_three_dates_and_each_history_is_what_was_marked(device, site):
    root, words_page = site
    page = brisk_device(device, timezone_id="UTC")
    keep_on(page, root, KNOWN)
    page.goto(words_page)
    add_child(page, "=Zoë", LISTS["=Zoë"])
    page.get_by_label("Which board").select_option(label="Hallway")
    for name in LISTS:
        page.locator(".pupil label", has_text=name).tap()

    marked, marks = Counter(), cycle(["right", "again", "helped", "skipped", "helped"])
    for day in (5, 12, 19):
        page.evaluate(SET_DATE, f"2027-01-{day:02}T10:00Z")
        page.get_by_role("button", name="Play with these children").tap()
        done = set()
        while done != set(LISTS):
            ready(page)
            if not page.locator(".practice").count():
                touch_next(page)
                continue
            expect(page.locator(".word-card img")).to_be_visible()
            word, how = page.locator(".word").text_content(), next(marks)
            [name] = [name for name, words in LISTS.items() if word in words]
            mark(page, how)
            marked[name, f"2027-01-{day:02}", word, how] += 1
            done |= set() if how == "again" else {name}
        page.goto(words_page)

    kept = Counter()
    links = {name: page.get_by_role("link", name=f"Lists and history of {name}") for name in LISTS}
    for name, address in {name: link.evaluate("a => a.href") for name, link in links.items()}.items():
        page.goto(address)
        expect(page.locator(".by-date tbody tr")).to_have_count(3)
        for row in csv.DictReader(io.StringIO(download(page))):
            assert (row["Name"], row["List"].lstrip("'")) == (name.replace("=", "'="), f"{name}’s")
            for how, heading in (BUTTONS | {"skipped": "Skipped"}).items():
                kept[name, row["Date"], row["Word"], how] += int(row[heading])
    assert +kept == marked


def test_a_mark_is_undone_a_history_outlasts_its_table_and_a_child_is_erased(device, server):
    page = brisk_device(device)
    keep_on(page, f"{server.url}/", {"Al": {"sun": "2600", "zib": ""}})
    page.evaluate(KEEP, ["set-up.look.wake-daddy", {"sleeper": "grandma"}])
    page.goto(f"{server.url}/words")
    page.get_by_label("Different words in a turn").select_option("2")
    page.locator(".pupil label").tap()
    with page.expect_response("**/api/tables") as made:
        page.get_by_role("button", name="Play with these children").tap()
    mark(page, "helped")
    expect(page.locator(".word")).to_have_text("zib")
    expect(page.locator(".tries")).to_have_text("Al: 1 try")
    with page.expect_request_finished(lambda asked: asked.method == "DELETE"):
        page.get_by_label("Undo the last mark").tap()
    expect(page.locator(".tries")).to_have_text("Al: 0 tries")
    assert axe_violations(page) == []
    for how in ("again", "right", "right"):
        mark(page, how)

    table = made.value.json()
    assert table["look"] == {"sleeper": "grandma"}
    host = {"Authorization": f"Bearer {table['token']}"}
    server.http.delete(f"/api/tables/{table['id']}", headers=host).raise_for_status()
    page.goto(f"{server.url}/words?child=1")
    expect(page.locator(".by-word tbody tr")).to_have_text(["sun21050%", "zib110100%"])
    assert axe_violations(page) == []
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    [printed] = Kit(page.pdf()).pages
    assert "History of Al" in printed and "Erase" not in printed

    page.evaluate(KEEP, ["settings", {"language": "de"}])
    page.reload()
    rows = list(csv.reader(io.StringIO(download(page)), delimiter=";"))
    assert [row[3:] for row in rows[1:]] == [
        ["sun", "2", "1", "0", "1", "0", "50"],
        ["zib", "1", "1", "0", "0", "0", "100"],
    ]

    page.locator(".word-actions button").click()
    page.get_by_role("dialog").locator(".row button").last.click()
    page.wait_for_url("**/words")
    rows = "async () => new (await import('./static/ui/database.js')).Database().read(['marks'])"
    assert page.evaluate(rows) == []
    assert page.evaluate("localStorage['tiptoe.practice.child.1']") is None


def test_a_picture_is_changed_removed_or_replaced_by_a_photo(device, server):
    page = brisk_device(device)
    keep_on(page, f"{server.url}/", {"Al": {"sun": "2600", "key": "1F511", "cat": "1F408"}})
    page.goto(f"{server.url}/words?list=1")
    dialog = page.get_by_role("dialog")

    page.get_by_role("button", name="Picture for key").click()
    assert axe_violations(page) == []
    dialog.get_by_label("Look for a picture").fill("old key")
    dialog.get_by_role("button", name="old key").click()
    page.get_by_role("button", name="Picture for cat").click()
    dialog.get_by_role("button", name="No picture").click()
    page.get_by_role("button", name="Picture for sun").click()
    upload = dialog.locator("input[type=file]")
    upload.set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"not a photo"})
    expect(dialog).to_contain_text("not a picture")
    Image.new("RGB", (3000, 2000), "gold").save(photo := io.BytesIO(), "JPEG")
    upload.set_input_files({"name": "b.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()})
    expect(dialog).to_have_count(0)
    page.get_by_role("button", name="Keep this list").click()

    page.get_by_label("Different words in a turn").select_option("3")
    page.locator(".pupil label").tap()
    page.get_by_role("button", name="Play with these children").tap()
    shown = page.locator(".word-card img")
    expect(shown).to_be_visible()
    width, height = shown.evaluate("image => [image.naturalWidth, image.naturalHeight]")
    assert width < 1000 and width / height == pytest.approx(1.5, abs=0.01)
    mark(page, "right")
    expect(shown).to_have_attribute("src", re.compile("1F5DD"))
    mark(page, "right")
    expect(page.locator(".word")).to_have_text("cat")
    expect(shown).to_have_count(0)
