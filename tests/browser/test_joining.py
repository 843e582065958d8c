"""Inviting, taking a seat, watching and cheering."""

from tests.support.callers import REMOTE, eventually, hosting
from tests.support.playing import open_menu, touch_next
from tests.support.remote import (
    anyone,
    await_presence,
    await_same_board,
    await_space,
    await_turn,
    choose,
    new_stroll,
    offers_nothing,
    second_tab,
    spin,
    stroll,
    taken,
)
from tests.support.waiting import await_shown

GRANDPA = {"name": "Grandpa", "remote": True}


def test_a_guest_opens_the_link_and_touches_their_character_and_the_next_person_watches(server, visit):
    table = new_stroll(server)
    host = visit(table)
    host.get_by_role("heading", name="Send this link to Gran").wait_for()
    guest = visit(anyone(table))
    guest.get_by_role("button", name="Play as Gran").wait_for()
    # So far the guest has done no more than a chat app's preview, even one that runs scripts.
    assert taken(table) == [False, False]
    assert not guest.network.asked("POST|PUT")

    choose(guest, "Gran")
    await_presence(host, 1, "here")
    watcher = visit(anyone(table))
    watcher.get_by_text("You are watching").wait_for(state="attached")
    spin(host)
    await_turn(guest)
    await_space(watcher, 1)
    assert offers_nothing(host)
    assert offers_nothing(watcher)
    assert watcher.get_by_role("button", name="Send a cheer").count() == 0

    guest.get_by_role("button", name="Send a cheer").tap()
    guest.get_by_role("button", name="Clapping").tap()
    for page in host, watcher, guest:
        page.get_by_text("Gran: Clapping").wait_for(state="attached")

    guest.close()
    await_presence(host, 1, "away")
    host.get_by_text("Waiting for Gran to come back").wait_for()
    assert offers_nothing(host)


def test_both_devices_see_the_same_spin_and_the_same_scene(server, visit):
    # There are two cards, so one of the first two spins lands someone on a duck that they do not hold.
    track = [{"color": "red", "noise": noise, "presses": 2} for noise in ("duck", "duck", "duck", "cat")]
    table = hosting(
        server, players=("Ana", REMOTE), edition={**stroll(), "spinner": ["red"] * 7, "track": track}
    )
    guest = table.sit(1)
    pages = visit(table), visit(guest)
    wheels = "() => document.querySelector('.controls .wheel-disc').style.transform"
    scene = (
        "() => [...document.querySelectorAll('.scene:not([hidden]) img:not(.next img)')].map((i) => i.src)"
    )
    for page in pages:
        await_shown(page, ".controls .wheel-disc")
    unspun = pages[0].evaluate(wheels)

    while (before := table.get())["state"]["next"] == "spin":
        spin(pages[before["state"]["turn"]])
        for page in pages:
            await_space(page, before["state"]["turn"] + 1)
        assert pages[0].evaluate(wheels) == pages[1].evaluate(wheels) != unspun
    mover, other = pages[before["state"]["turn"]], pages[1 - before["state"]["turn"]]
    await_shown(mover, ".scene [data-next]")
    other.get_by_role("status").get_by_text("’s turn").wait_for()
    assert mover.evaluate(scene) == other.evaluate(scene) != []


def test_the_host_can_start_without_the_guest_who_joins_in_mid_game(server, visit):
    table = new_stroll(server)
    host = visit(table)
    host.get_by_role("button", name="Start now").tap()
    for space in 1, 2, 3:
        spin(host)
        await_space(host, space)
    await_turn(host)
    guest = visit(anyone(table))
    choose(guest, "Gran")
    await_turn(guest)
    host.locator("[data-next]").first.wait_for(state="detached")
    await_same_board(guest, host)


def test_one_person_who_opens_the_invitation_twice_gets_one_seat(server, visit):
    table = new_stroll(server, ("Ana", REMOTE, GRANDPA))
    first = visit(anyone(table))
    await_shown(first, ".seating")
    second = second_tab(first)
    await_shown(second, ".seating")
    held = [first.network.hold_request(f"POST .*/seats/{seat}") for seat in (1, 2)]
    choose(first, "Gran")
    choose(second, "Grandpa")
    for request in held:
        request.wait()
    for request in held:
        request.release()

    for tab in first, second:
        tab.get_by_role("button", name="Send a cheer").wait_for()
        assert tab.locator(".seating").count() == 0
    assert sum(taken(table)) == 1


def test_a_tab_that_missed_the_other_tabs_token_gets_the_same_seat(server, visit):
    table = new_stroll(server, ("Ana", REMOTE, GRANDPA))
    guest = visit(anyone(table))
    await_shown(guest, ".seating")
    claim = guest.evaluate("id => JSON.parse(localStorage[`tiptoe.table.${id}`]).value.claim", table.id)
    elsewhere = anyone(table).sit(2, claim=claim)

    await_shown(guest, ".guest:only-child")
    choose(guest, "Gran")

    guest.get_by_role("button", name="Send a cheer").wait_for()
    assert elsewhere.token in guest.evaluate("() => JSON.stringify(localStorage)")
    assert taken(table) == [False, False, True]


def test_of_two_people_who_touch_one_character_the_slower_is_asked_again(server, visit):
    table = new_stroll(server, ("Ana", REMOTE, GRANDPA))
    slower = visit(anyone(table))
    request = slower.network.hold_request("POST .*/seats/1")
    choose(slower, "Gran")
    request.wait()
    quicker = table.sit(1)
    request.release()

    await_shown(slower, ".guest:only-child")
    choose(slower, "Grandpa")
    eventually(lambda: taken(table) == [False, True, True])
    assert quicker.get()["you"]["seats"] == [1]


def test_a_seat_whose_reply_is_lost_is_still_the_guests_after_a_reload(server, visit):
    table = new_stroll(server, ("Ana", REMOTE, GRANDPA))
    table.move()
    guest = visit(anyone(table))
    reply = guest.network.hold_reply("POST .*/seats/1")
    choose(guest, "Gran")
    reply.wait()
    guest.reload()
    await_turn(guest)
    assert taken(table) == [False, True, False]


def test_two_guests_can_share_one_device(server, visit):
    table = new_stroll(server, ("Ana", REMOTE, GRANDPA))
    table.move()
    guest = visit(anyone(table))
    choose(guest, "Gran")
    await_turn(guest)
    open_menu(guest).get_by_role("button", name="Play as Grandpa").click()
    await_presence(guest, 2, "here")
    for space in 2, 3:
        spin(guest)
        await_space(guest, space)
    assert taken(table) == [False, True, True]


def test_a_guest_whose_storage_is_blocked_keeps_the_seat_through_a_reload_and_a_new_game(server, visit):
    block = """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("blocked", "SecurityError") },
    })"""
    table = new_stroll(server, (REMOTE, "Ana"))
    guest = visit(anyone(table), before=lambda page: page.add_init_script(block), reduced_motion="reduce")
    choose(guest, "Gran")
    await_turn(guest)
    guest.reload()
    await_turn(guest)
    following = table.post("/again")["id"]
    guest.wait_for_url(f"**/{following}")
    await_turn(guest)
    touch_next(guest)
    await_space(guest, 1)
