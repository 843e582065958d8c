"""Keys, endings and damaged tables: what a host or a guest must never lose."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.support.browsers import HURRIED, await_fonts
from tests.support.bundling import BundledServer
from tests.support.listening import record_story, story
from tests.support.playing import open_menu
from tests.support.remote import anyone, await_space, await_table, await_turn, choose, new_stroll, spin
from tests.support.waiting import await_shown


def delete(page):
    open_menu(page).get_by_role("button", name="Delete this game").click()
    page.get_by_role("dialog", name="Delete this game").get_by_role("button", name="Delete").click()


def test_a_guests_link_in_the_hosts_browser_leaves_it_holding_both_and_a_move_hands_both_over(server, visit):
    table = new_stroll(server)
    gran = table.sit(1)
    page = visit(table)
    await_turn(page)
    page.goto("about:blank")
    page.goto(f"{page.link}#token={gran.token}")
    for space in 1, 2:
        spin(page)
        await_space(page, space)
    page.reload()
    await_turn(page)
    menu = open_menu(page)
    expect(menu.get_by_role("button", name="Players and invitation")).to_be_visible()
    assert anyone(table).get()["players"][1]["taken"]

    menu.get_by_role("button", name="Move to another device").click()
    link = page.get_by_role("textbox")
    expect(link).not_to_be_empty()
    other = visit(table.holding(link.input_value().partition("#token=")[2]))
    for space in 3, 4:
        spin(other)
        await_space(other, space)


def test_a_host_who_has_moved_to_another_device_deletes_the_whole_run_from_there(server, visit):
    tables = [new_stroll(server, ("Ana", "Bo"))]
    for _ in range(2):
        tables.append(tables[0].holding(tables[0].token))
        tables[-1].id = tables[-2].post("/again")["id"]
    page = visit(tables[-1])
    await_turn(page)
    delete(page)
    await_shown(page, ".shelf")
    assert [server.http.get(f"/api/tables/{table.id}").status_code for table in tables] == [404] * 3


def test_a_guest_who_was_away_at_the_end_is_told_who_won_before_the_next_game(server, visit):
    table = new_stroll(server, moves=2)
    seat = table.sit(1)
    table.move()
    guest = visit(seat, before=record_story)
    await_shown(guest, ".stage .wheel")
    guest.goto("about:blank")
    seat.move()
    following = table.post("/again")["id"]
    guest.goto(guest.link)
    await_table(guest, following)
    assert "Gran wins" in " ".join(story(guest))


def test_someone_who_chose_to_watch_is_asked_again_when_the_seat_is_offered(server, visit):
    table = new_stroll(server)
    page = visit(anyone(table))
    page.get_by_role("button", name="Just watch").tap()
    table.sit(1)
    await_shown(page, ".seat-1 [data-presence]:not([data-presence=invited])")
    table.put("/seats/1", {"holder": "remote"})
    await_shown(page, ".seating")


def test_a_damaged_table_says_so_and_its_host_can_delete_it(tmp_path, device):
    with BundledServer(tmp_path / "a.db") as server:
        table = new_stroll(server, ("Ana", "Bo"))
        table.move()
        server.kill()
        with closing(sqlite3.connect(tmp_path / "a.db")) as database, database:
            database.execute("UPDATE entries SET entry = 'spin:nonsense'")
        server.start()
        page = device("phone", HURRIED)
        page.goto(f"{server.url}/t/{table.id}#token={table.token}")
        expect(page.get_by_role("heading")).to_contain_text("damaged")
        await_fonts(page).get_by_role("button", name="Delete this game").tap()
        page.get_by_role("heading", name="isn’t here any more").wait_for()
        assert server.http.get(f"/api/tables/{table.id}").status_code == 404


def test_a_page_translation_is_told_to_leave_names_and_practice_words_alone(server, visit):
    table = new_stroll(server, ("Rose", "Bo"))
    table.ask("PUT", "/card", {"card": {"version": table.get()["version"], "word": "sunshine"}})
    page = visit(table)
    page.get_by_text("sunshine").first.wait_for()
    for typed in "Rose", "sunshine":
        assert set(page.get_by_text(typed).evaluate_all("all => all.map(one => one.translate)")) == {False}


def test_a_refusal_is_a_plain_sentence_in_the_pages_language(device, server):
    page = device("phone", HURRIED | {"language": "de"})
    page.goto(f"{server.url}/watch")
    file = {"name": "notes.txt", "mimeType": "text/plain", "buffer": b"Milch und Brot"}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("kein gespeichertes Spiel")
    assert "JSON" not in page.get_by_role("alert").inner_text()


def refuse(page, address):
    page.route(address, lambda route: route.fulfill(status=403, json={"detail": "no"}), times=1)


def test_play_again_says_why_it_failed(server, visit):
    table = new_stroll(server, ("Ana", "Bo"), moves=2)
    table.finish()
    page = visit(table)
    refuse(page, "**/again")
    page.get_by_role("button", name="Play again").tap()
    expect(page.locator(".caption")).to_contain_text("No new game yet.")


def test_a_refused_seat_and_a_refused_cheer_say_so(server, visit):
    page = visit(anyone(new_stroll(server)))
    caption = page.locator(".caption")
    refuse(page, "**/seats/1")
    choose(page, "Gran")
    expect(caption).to_contain_text(re.compile("Who are you.*may not do that"))
    choose(page, "Gran")
    expect(caption).not_to_contain_text("may not do that")
    refuse(page, "**/cheers")
    page.get_by_role("button", name="Send a cheer").tap()
    page.get_by_role("button", name="Wow").tap()
    expect(caption).to_contain_text("may not do that")
