import csv
import json
import re
from collections import Counter

from playwright.sync_api import expect

import tiptoe
from tests.lab.editions import NEVER_ENDING, daddy
from tests.support.browsers import HURRIED, axe_violations
from tests.support.remote import await_event
from tests.support.waiting import await_shown
from tiptoe.lab.report.page import report_page


def open_odds(device, server, query="", size="tablet", settings=HURRIED):
    page = device(size, settings)
    page.goto(f"{server.url}/odds?{query}")
    await_shown(page, ".verdict")
    return page


def says(page, section, text):
    expect(page.locator(f".{section}")).to_contain_text(text)


def rows(page, section):
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    return page.locator(f".{section} tbody tr").evaluate_all(cells)


def release(page, held):
    """A request is announced before its route is handed over."""
    await_event(page, lambda: held)
    held[0].continue_()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def test_a_teacher_finds_out_whether_going_first_helps(device, server):
    page = open_odds(device, server)
    says(page, "fair", "Going first makes no real difference.")
    says(page, "length", "About 5 minutes.")

    page.get_by_label("The Magic Tooth Fairy").check()
    says(page, "fair", "Going first helps.")
    says(page, "fair", re.compile("player 1 wins about 29 and player 4 about 2[12]"))
    expect(page.get_by_role("status")).to_contain_text("Going first helps.")

    page.get_by_label("2", exact=True).check()
    page.get_by_label("Board").select_option("short")
    says(page, "length", "About 2 minutes.")
    page.reload()
    says(page, "length", "About 2 minutes.")
    answer = server.http.post(
        "/api/odds", json={"game": "tooth-fairy", "edition": "short", "players": 2}
    ).json()
    assert [row[1] for row in rows(page, "fair")] == [f"{wins:,}" for wins in answer["wins"]]
    assert [row[1] for row in rows(page, "length")] == [
        f"{bar['count']:,}" for bar in answer["minutes"]["bars"]
    ]
    assert page.locator(".heat-value").all_inner_texts() == [f"{mean:.1f}" for mean in answer["landings"]]
    assert page.locator("figure").count() == page.locator("figure table").count() == 4


def test_a_class_spins_the_wheel_and_downloads_the_same_tally_which_outlasts_a_reload(device, server):
    page = open_odds(device, server)
    for times, total in [("10", "10"), ("100", "110"), ("1,000", "1,110")]:
        page.get_by_role("button", name=f"Spin {times} times").click()
        says(page, "spin", f"After {total} spins")
    tally = {name: int(count) for name, count, *_ in rows(page, "spin")}
    assert len(tally) == 5
    assert all(120 < count < 330 for count in tally.values())  # Over seven standard deviations from 222.

    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    headings, *spins = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert headings == ["Spins", "Result", *(f"{name} (1/5)" for name in tally)]
    assert Counter(spin[1] for spin in spins) == tally
    assert spins[-1][2:] == [str(count) for count in tally.values()]

    counts = rows(page, "spin")
    page.get_by_label("The Magic Tooth Fairy").check()
    page.reload()
    page.get_by_label("Don’t Wake Daddy").check()
    says(page, "spin", "1,110 spins")
    assert rows(page, "spin") == counts

    page.get_by_role("button", name="Start again").click()
    assert {row[1] for row in rows(page, "spin")} == {"0"}


def test_a_kept_board_has_its_own_wheel_and_its_link_shows_it_or_says_that_it_cannot(device, server):
    page = open_odds(device, server, size="phone")
    mine = daddy(
        [{"color": "red", "noise": "<b>stair", "presses": 1}], ["red", "red", "star"], name="<i>Mine"
    )
    keep = "async all => all.map((await import('./static/backends/editions.js')).keepEdition)"
    page.evaluate(keep, [mine, NEVER_ENDING])
    page.reload()

    page.get_by_label("Board").select_option(label="<i>Mine")
    says(page, "fair", "It is better not to go first.")
    assert rows(page, "land") == [["1. red heart, <b>stair", "1.00"]]
    assert [row[3] for row in rows(page, "spin")] == ["2/3 (67%)", "1/3 (33%)"]
    query = page.url.partition("?")[2]

    page.get_by_label("Board").select_option(label=NEVER_ENDING["name"])
    says(page, "length", "Most games never end.")
    assert (page.locator(".heat-space").count(), fits(page)) == (120, True)

    other = open_odds(device, server, query)
    expect(other.locator("option:checked")).to_have_text("<i>Mine (from a link)")
    assert other.locator(".heat-space").count() == 1
    other.goto(f"{server.url}/odds?{query.partition('#')[0]}")
    expect(other.get_by_role("alert")).to_contain_text("not on this device")
    page.goto(f"{server.url}/odds?{query[:-9]}")  # Cut short, where a board of that name is kept.
    expect(page.get_by_role("alert")).to_contain_text("not on this device")


def test_a_slow_answer_never_replaces_a_newer_one_and_a_failed_one_can_be_asked_again(device, server):
    page, held = open_odds(device, server), []
    page.route("**/api/odds", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/odds"):
        page.get_by_label("2", exact=True).check()
    findings = page.locator(".findings")
    expect(findings).to_have_css("opacity", "0.55")
    findings.evaluate("""node => new MutationObserver(() => {
      window.firstOpacity ??= getComputedStyle(node).opacity
    }).observe(node, {childList: true})""")
    page.get_by_label("The Magic Tooth Fairy").check()
    says(page, "fair", "Going first helps a little.")
    assert page.evaluate("firstOpacity") == "1", "the old answer is dimmed, and the new one is clear at once"
    with page.expect_event("requestfinished"):
        release(page, held)
    page.get_by_role("button", name="Spin once").click()
    says(page, "spin", "The wheel stopped on")
    assert "Going first helps a little." in page.inner_text(".fair")

    page.route("**/api/odds", lambda route: route.abort(), times=1)
    page.get_by_label("4", exact=True).check()
    expect(page.get_by_role("status")).to_contain_text("isn’t answering")
    assert page.locator(".verdict").count() == 0
    busy = json.dumps({"detail": "busy", "code": "busy"})
    page.route("**/api/odds", lambda route: route.fulfill(status=503, body=busy), times=1)
    page.get_by_role("button", name="Try again").click()
    says(page, "fair", "Going first helps.")


def test_the_page_is_accessible_and_fits_a_phone_in_german(device, server):
    page = open_odds(device, server, "game=tooth-fairy", "phone", HURRIED | {"language": "de"})
    says(page, "findings", "Etwa 8 Minuten.")
    page.locator(".spin-buttons button").last.click()
    page.locator("details").evaluate_all("all => all.forEach(details => { details.open = true })")
    assert not re.search("undefined|NaN", page.inner_text("main"))
    assert (axe_violations(page), fits(page)) == ([], True)


def test_the_report_is_accessible_and_fits_a_phone(device):
    page = device("phone")
    page.set_content(
        report_page(*(tiptoe.simulate("wake-daddy", e, games=999) for e in ("standard", "short")))
    )
    assert (axe_violations(page), fits(page)) == ([], True)


def test_together_has_its_own_odds_and_a_promise_of_minutes_holds(device, server):
    page = open_odds(device, server, "game=tooth-fairy&edition=short&players=3")
    page.get_by_label("Together").check()
    says(page, "together", "Everyone wins.")
    question = {"game": "tooth-fairy", "edition": "short", "players": 3, "together": True}
    answer = server.http.post("/api/odds", json=question).json()
    says(page, "together", f"{answer['helped']['mean']:.1f} turns")
    assert axe_violations(page) == []

    promised = re.search(r"within (\d+) minutes", page.locator(".length").inner_text())[1]
    page.get_by_label("Minutes that you have").fill(promised)
    share = dict(map(tuple, answer["ends_within"]))[int(promised)]
    assert share >= 0.9
    says(page, "within", f"{share:.1%} of games")
