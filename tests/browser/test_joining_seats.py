"""The host's say over seats, Play again, and deleting a table."""

from tests.support.browsers import axe_violations
from tests.support.callers import REMOTE, Caller, eventually
from tests.support.listening import record_story, story
from tests.support.playing import open_menu, set_hidden
from tests.support.remote import (
    anyone,
    await_space,
    await_table,
    await_turn,
    choose,
    hurry_until,
    new_stroll,
    offers_nothing,
    spin,
    version,
    with_clock,
    without_websockets,
)
from tests.support.waiting import await_shown


def test_the_host_takes_a_seat_back_offers_it_again_and_hands_it_to_the_robot(server, visit):
    table = new_stroll(server)
    guest = visit(table.sit(1))
    table.move()
    host = visit(table)
    open_menu(host).get_by_role("button", name="Players and invitation").click()
    seat = host.get_by_role("group", name="Gran")
    seat.get_by_text("connected").wait_for()
    assert axe_violations(host) == []

    await_turn(guest)
    guest.locator("[data-next]").hover()
    guest.mouse.down()
    seat.get_by_role("button", name="On this device").click()
    guest.get_by_text("You are watching").wait_for(state="attached")
    guest.mouse.up()
    assert offers_nothing(guest)

    # The guest may hear first, and until the host does, "another device" is chosen already.
    seat.get_by_role("button", name="On this device", pressed=True).wait_for()
    seat.get_by_role("button", name="On another device").click()
    choose(guest, "Gran")
    await_turn(guest)
    seat.get_by_role("button", name="Offer it again").click()
    await_shown(guest, ".seating")
    assert (version(table), guest.network.asked("/moves")) == (1, 0)

    seat.get_by_role("button", name="A robot").click()
    seat.get_by_role("button", name="A robot", pressed=True).wait_for()
    host.keyboard.press("Escape")
    await_turn(host)
    assert version(table) == 2


def test_a_move_on_its_way_when_the_seat_is_taken_back_is_not_made(server, visit):
    table = new_stroll(server, (REMOTE, "Ana"))
    guest = visit(table.sit(0), before=without_websockets)
    move = guest.network.hold_request("POST .*/moves")
    spin(guest)
    move.wait()
    table.put("/seats/0", {"holder": "remote"})
    move.release()
    await_shown(guest, ".seating")
    assert version(table) == 0


def test_news_of_a_lost_seat_is_not_undone_by_a_move_that_overtakes_it(server, visit):
    table = new_stroll(server)
    guest = visit(table.sit(1))
    guest.get_by_role("status").get_by_text("Ana’s turn").wait_for()
    answer = guest.network.hold_reply(r"GET .*\?since")
    table.put("/seats/1", {"holder": "host"})
    answer.wait()
    table.move()
    await_space(guest, 1)
    answer.release()
    guest.get_by_role("status").get_by_text("Gran’s turn").wait_for()
    assert offers_nothing(guest)


def test_a_guests_device_moves_the_robot_while_the_host_is_away(server, visit):
    table = new_stroll(server, ({"name": "Bip", "robot": True}, REMOTE))
    guest = visit(table.sit(1))
    await_turn(guest)
    assert version(table) == 1


def test_play_again_pressed_on_two_devices_carries_both_and_a_watcher_to_one_new_table(server, visit):
    table = new_stroll(server, moves=2)
    seated = table.sit(1)
    table.move()
    seated.move()
    host, guest, watcher = visit(table), visit(seated), visit(anyone(table))
    held = [page.network.hold_request("POST .*/again") for page in (host, guest)]
    buttons = [page.get_by_role("button", name="Play again") for page in (host, guest)]
    for button in buttons:
        button.wait_for()
    for button in buttons:
        button.tap()
    for request in held:
        request.wait()
    for request in held:
        request.release()

    following = eventually(lambda: table.get()["next_table"])
    for page in host, guest, watcher:
        await_table(page, following)
    spin(host)
    await_turn(guest)
    await_space(watcher, 1)
    assert [len(page.loads) for page in (host, guest, watcher)] == [1, 1, 1]


def test_a_guest_who_sleeps_through_two_games_sees_the_ending_and_wakes_in_their_seat(server, visit):
    table = new_stroll(server, (REMOTE, "Ana"), moves=2)
    seated = table.sit(0)
    guest = visit(seated, before=lambda page: with_clock(record_story(page)))
    await_turn(guest)
    set_hidden(guest, True)
    guest.network.drop()
    seated.move()
    table.move()
    latest = table
    for _ in range(2):
        latest = Caller(server, latest.post("/again")["id"], table.token)
    guest.network.mend()
    set_hidden(guest, False)

    await_table(guest, latest.id)
    await_turn(guest)
    assert "Ana wins" in " ".join(story(guest))

    # The first link is the only one that anybody was sent.
    guest.goto(guest.link)
    await_table(guest, latest.id)
    await_turn(guest)
    # The tables on the way are left behind for good: none of them is asked after when the line drops.
    guest.network.requests.clear()
    guest.network.answer_itself(502)
    hurry_until(guest, lambda: guest.network.asked("since") > 2)
    # Each is asked once for the marks that older servers kept, and that may still be under way.
    asked = [head for head in guest.network.requests if "/api/" in head and "/practice" not in head]
    assert [head for head in asked if latest.id not in head] == []


def test_deleting_a_table_removes_the_games_that_led_to_it_and_tells_the_guest(server, visit):
    table = new_stroll(server)
    seated = table.sit(1)
    host, guest = visit(table), visit(seated)
    open_menu(host).get_by_role("button", name="Start again").click()
    host.get_by_role("dialog", name="Start again").get_by_role("button", name="Start again").click()
    following = eventually(lambda: table.get()["next_table"])
    for page in host, guest:
        await_table(page, following)
    await_turn(host)

    open_menu(host).get_by_role("button", name="Delete this game").click()
    host.get_by_role("dialog", name="Delete this game").get_by_role("button", name="Delete").click()
    guest.get_by_role("heading", name="This game isn’t here any more").wait_for()
    host.wait_for_url(f"{host.network.url}/")
    assert [server.http.get(f"/api/tables/{id}").status_code for id in (table.id, following)] == [404, 404]
    for page in host, guest:
        assert "Gran" not in page.evaluate("() => JSON.stringify(localStorage)")
    assert axe_violations(guest) == []
