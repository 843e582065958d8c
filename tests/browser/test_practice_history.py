"""A therapist's week on the practice pages: a caseload, a group, notes, histories, homework and erasing."""

import csv
import io
from collections import Counter
from itertools import cycle

from PIL import Image
from playwright.sync_api import expect

from tests.printing.pdfs import Kit
from tests.support.browsers import axe_violations
from tests.support.playing import open_menu, ready
from tests.support.practising import brisk_device, keep_on, mark, start_with, waiting_word
from tests.support.remote import await_event
from tests.support.static_host import StaticHost, bundled_site
from tests.support.waiting import await_shown, await_true

GROUP = ["=Zoë", "Child 1", "Child 2"]
WORDS = ["sun", "sock", "seal", "soap", "key"]
#: Until the page is left. Playwright's clock would bring back the pauses that a brisk device skips.
SET_DATE = """(date) => {
  const [{now}, shift] = [Date, Date.parse(date) - Date.now()];
  Date.now = () => now() + shift;
}"""


def saved_by(page, button):
    with page.expect_download() as saved:
        page.get_by_role("button", name=button).click()
    return saved.value


def printed_by(page, button):
    page.evaluate("() => { window.printed = false; window.print = () => { window.printed = true } }")
    page.get_by_role("button", name=button, exact=True).click()
    await_true(page, "() => window.printed")
    return Kit(page.pdf()).text


def test_a_pasted_caseload_a_group_over_three_dates_their_notes_and_homework(device, tmp_path):
    with StaticHost(tmp_path, bundled_site()) as host:
        page = brisk_device(device, "tablet", timezone_id="UTC", locale="en-MX")
        keep_on(page, host.url)
        page.goto(f"{host.url}words.html?list=")
        page.get_by_label("Name of the list").fill("Zoë’s S")
        page.locator("textarea").fill(", ".join(WORDS))
        expect(page.locator("[data-list-word] img")).to_have_count(len(WORDS))
        page.get_by_label("Said in a phrase").fill("I see a …")
        page.get_by_role("button", name="Keep this list").click()

        page.get_by_label("Name or initials").fill(
            "\n".join([GROUP[0], *(f"Child {n}" for n in range(1, 50))])
        )
        page.get_by_role("button", name="Add a child").click()
        expect(page.locator("[data-child]")).to_have_count(50)
        page.get_by_label("Search by name").fill("zoe")
        expect(page.locator("[data-child]:visible")).to_have_count(1)
        page.get_by_label("Search by name").clear()
        for name in GROUP:
            page.get_by_role("checkbox", name=name, exact=True).check()
        page.get_by_label("Give them a list").select_option(label="Zoë’s S")
        expect(page.locator("[data-child]").first).to_contain_text("Zoë’s S")
        page.get_by_role("button", name="Keep as a group").click()
        page.get_by_label("Name of the group").fill("Tuesday")
        page.get_by_role("button", name="Keep this group").click()
        page.get_by_role("button", name="Untick all").click()
        assert axe_violations(page) == []

        results, marked = cycle(["right", "missed", "helped", "right", "skipped"]), []
        for date in ["2027-01-05", "2027-01-12", "2027-01-19"]:
            page.goto(f"{host.url}words.html")
            page.evaluate(SET_DATE, f"{date}T10:00Z")
            page.get_by_role("button", name="Tuesday").click()
            start_with(page)
            for name in cycle(GROUP):
                result = next(results)
                if not (word := mark(page, result)):
                    break
                marked.append((name, date, word, result))
            assert saved_by(page, "End the session").suggested_filename == f"tiptoe-{date}.json"
        assert page.locator("[data-note]").count() == 0  # The children are still looking.
        page.get_by_role("button", name="=Zoë", exact=True).click()
        page.get_by_label("Add a line").fill("Tired <today>")
        assert "Child" not in printed_by(page, "Print the note")

        page.goto(f"{host.url}words.html")
        page.get_by_role("link", name="Lists and history of =Zoë").click()
        hers = [each[1:] for each in marked if each[0] == "=Zoë"]
        assert [word for _, word, _ in hers] == [*WORDS, WORDS[0]]
        last = Counter(result for date, _, result in hers if date == "2027-01-19")
        right, tries = last["right"], last.total() - last["skipped"]
        missed = [word for date, word, result in hers if (date, result) == ("2027-01-19", "missed")]
        assert page.locator("[data-note]").inner_text().splitlines()[2:] == [
            "List: Zoë’s S",
            "Level: phrases",
            f"Right: {right} of {tries} {'try' if tries == 1 else 'tries'} ({right / tries:.0%})",
            f"Help given: {last['helped']}",
            f"Words missed: {', '.join(missed) or 'none'}",
            "Tired <today>",
        ]
        sheet = saved_by(page, "Download as CSV")
        rows = csv.DictReader(io.StringIO(sheet.path().read_text("utf-8-sig")))
        columns = {"Right": "right", "With help": "helped", "Missed": "missed", "Skipped": "skipped"}
        found = [
            (r["Date"], r["Word"], result) for r in rows for key, result in columns.items() if int(r[key])
        ]
        assert (sheet.suggested_filename[:4], sorted(found)) == ("Zoë-", sorted(hers))
        page.get_by_label("Goal").select_option("80")
        expect(page.locator("figure")).to_contain_text("Goal: 80% on 3 dates running.")
        assert axe_violations(page) == []
        assert "By word" in (paper := printed_by(page, "Print")) and "Homework" not in paper

        link = page.locator("a[data-homework]").get_attribute("href")
        assert "Zo" not in link
        parent = brisk_device(device)
        parent.goto(link)
        await_shown(parent, ".word-cards")
        assert axe_violations(parent) == []
        parent.locator("[data-next]").tap()
        assert waiting_word(parent) == "sun"
        expect(parent.locator(".word")).to_have_text("I see a sun")
        expect(parent.locator(".word-card img")).to_be_visible()


def test_a_photo_is_printed_for_homework_and_erased_with_its_child_and_their_served_games(device, server):
    page = brisk_device(device, "tablet")
    keep_on(page, f"{server.url}/", {"Zelda": {"sun": "2600", "gran": ""}, "Bo": {"fish": "1F41F"}})
    page.goto(f"{server.url}/words?list=Zelda")
    photo = io.BytesIO()
    Image.new("RGB", (900, 600), "red").save(photo, "JPEG")
    page.get_by_role("button", name="Picture for gran").click()
    page.get_by_label("Use a photo").set_input_files(
        {"name": "gran.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
    )
    expect(page.locator("[data-list-word] img")).to_have_count(2)
    page.get_by_role("button", name="Keep this list").click()
    start_with(page, "Bo", "Zelda")
    assert [mark(page, "right"), mark(page, "right")] == ["fish", "sun"]
    table = page.url.rpartition("/")[2]

    page.goto(f"{server.url}/words?child=Zelda")
    assert "Scan the code" in (paper := printed_by(page, "Print with word cards")) and "Zelda" not in paper
    assert page.locator(".printout img").count() == 3
    page.get_by_role("button", name="Erase this child").click()
    page.get_by_label("Also delete their 1 game on the server").check()
    page.get_by_role("dialog").get_by_role("button", name="Erase this child").click()
    expect(page.locator("[data-child]")).to_have_count(1)
    assert server.http.get(f"/api/tables/{table}").status_code == 404

    page.goto(server.url)
    open_menu(page)
    file = saved_by(page, "Save everything").path().read_text("utf-8")
    assert '"fish"' in file and not [
        part for part in ['"name":"Zelda', '"sun"', "image/jpeg"] if part in file
    ]


def test_a_stalled_server_does_not_hold_up_the_page_and_every_game_can_be_reached(device, server):
    page = brisk_device(device, "tablet")
    keep_on(page, f"{server.url}/", {"Ana": {"sun": ""}})
    tables = [server.new_table("wake-daddy", [f"Player {number}", "Bo"]) for number in range(8)]
    visits = [{key: table[key] for key in ("id", "token", "game", "players")} for table in tables]
    page.evaluate(
        """async (visits) => {
          const {noteVisit} = await import("/static/backends/my-tables.js");
          visits.forEach((visit, seen) => noteVisit(visit.id, {...visit, seen, over: seen === 7}));
        }""",
        visits,
    )
    stalled = []
    page.route("**/practice/marks", lambda route: stalled.append(route))
    page.goto(f"{server.url}/words")
    await_event(page, lambda: stalled)
    expect(page.locator("[data-child]")).to_be_visible()
    assert len(stalled) == 1

    page.goto(server.url)
    page.get_by_role("link", name="2 more unfinished games").tap()
    finished = page.locator("section", has_text="Finished games").last.get_by_role("listitem")
    expect(finished.get_by_role("link", name="Watch")).to_have_count(1)
    assert axe_violations(page) == []
    finished.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("listitem")).to_have_count(7)
    assert server.http.get(f"/api/tables/{tables[7]['id']}").status_code == 404
    page.get_by_role("link", name="Carry on").last.click()
    assert ready(page) and page.url.endswith(tables[0]["id"])
