"""Seats that change hands, and devices that come and go: each is told who won, and reaches the next game."""

import random
from itertools import product

from playwright.sync_api import expect

from tests.support.callers import REMOTE
from tests.support.listening import record_story, story
from tests.support.remote import hurry_until, new_stroll, with_clock
from tests.support.waiting import await_shown


def test_whatever_happens_to_a_guests_seat_they_see_each_ending_once_and_follow(server, visit):
    table = new_stroll(server, ("Ana", REMOTE, {"name": "Joe", "remote": True}), moves=2)
    seats = {number: table.sit(number) for number in (1, 2)}
    pages = {n: visit(seats[n], before=lambda page: (with_clock(page), record_story(page))) for n in seats}
    fates = list(product(["remote", "robot", "host"], ["stays", "leaves"]))
    random.Random(1).shuffle(fates)
    while fates:
        game = {number: fates.pop() for number in seats}
        for number, (holder, presence) in game.items():
            await_shown(pages[number], ".stage:not(:has(.party)) .wheel")
            pages[number].evaluate("story.length = 0")
            if presence == "leaves":
                pages[number].goto("about:blank")
            if holder != "remote":
                table.put(f"/seats/{number}", {"holder": holder})
        version = table.move()["version"]
        # A page may be quicker to move for the robot.
        (seats[1] if game[1][0] == "remote" else table).try_move(version)
        absent = [pages[number] for number, (_, presence) in game.items() if presence == "leaves"]
        for page in absent:
            with page.expect_request_finished(lambda asked: asked.url.endswith(f"/api/tables/{table.id}")):
                page.goto(page.network.url)
        finished, table.id = table.id, table.post("/again")["id"]
        for page in absent:
            page.goto(f"{page.network.url}/t/{finished}")
        for number, page in pages.items():
            hurry_until(page, lambda page=page: page.url.endswith(table.id))
            assert sum("Gran wins" in line for line in story(page)) == 1, game[number]
            seats[number].id = table.id
            if fates and game[number][0] != "remote":
                table.put(f"/seats/{number}", {"holder": "remote"})
                seats[number] = table.sit(number)
                page.goto("about:blank")
                page.goto(f"{page.network.url}/t/{table.id}#token={seats[number].token}")


def test_for_a_guest_who_never_came_it_is_the_host_who_is_awaited(server, visit):
    table = new_stroll(server, ({"name": "Grandpa", "remote": True}, REMOTE))
    guest = visit(table.sit(1))
    expect(guest.locator(".presence-note")).to_have_text("Waiting for the host to come back")
