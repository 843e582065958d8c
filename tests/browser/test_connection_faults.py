"""The faults that players report in other online board games. None of them may need a reload."""

import resource
import shutil

import psutil
import pytest

from tests.support.browsers import axe_violations
from tests.support.bundling import BundledServer
from tests.support.callers import ENDLESS, eventually, hosting
from tests.support.listening import record_story, story
from tests.support.playing import set_hidden, stop_the_clock
from tests.support.remote import (
    anyone,
    await_calm_picture,
    await_event,
    await_presence,
    await_same_board,
    await_socket,
    await_space,
    await_turn,
    board,
    choose,
    hurry_until,
    new_stroll,
    offers_nothing,
    spin,
    version,
    with_clock,
    without_websockets,
)


@pytest.fixture
def table(server):
    """A stroll in which it is Ana's turn on the host's device, and Gran has sat down."""
    table = new_stroll(server)
    table.gran = table.sit(1)
    return table


def test_when_a_dropped_connection_returns_the_board_catches_up(table, visit):
    guest = visit(table.gran)
    await_socket(guest)
    guest.network.drop()
    table.move()
    await_calm_picture(guest)
    assert guest.get_by_text("Your game is safe").is_visible()
    assert axe_violations(guest) == []

    guest.network.mend()
    await_space(guest, 1)
    spin(guest)
    await_space(guest, 2)
    assert (guest.locator(".notice").count(), len(guest.loads)) == (0, 1)


def test_after_the_server_restarts_nobody_waits_for_the_other(tmp_path, visit):
    with BundledServer(tmp_path / "a.db") as server:
        table = new_stroll(server)
        gran = table.sit(1)
        host, guest = visit(table), visit(gran)
        await_socket(guest)
        # The move is saved, and the server dies before either player hears of it.
        await_turn(host)
        for page in host, guest:
            page.network.silence_websockets()
        reply = host.network.hold_reply("POST .*/moves")
        spin(host)  # By the socket, which is silent, and then by HTTP.
        reply.wait()
        server.kill()
        reply.lose()
        server.start()

        spin(guest)
        await_space(host, 2)
        await_turn(host)
        await_presence(host, 1, "here")
        assert version(table) == 2


def test_a_socket_that_dies_silently_is_found_out_and_replaced(table, visit):
    guest = visit(table.gran, before=with_clock)
    await_socket(guest)
    sockets = guest.network.asked("/live")
    guest.network.silence_websockets()
    table.move()
    guest.clock.run_for(9000)
    await_turn(guest)
    eventually(lambda: guest.network.asked("/live") > sockets)


def test_a_step_that_comes_after_a_gap_has_the_missing_one_fetched(table, visit):
    old_news = table.get(since=0)

    def missing_the_first_step(page):
        with_clock(page)
        page.route(
            "**/*since=*",
            lambda poll: poll.fulfill(json=old_news) if version(table) < 2 else poll.continue_(),
        )
        page.add_init_script("""window.WebSocket = class extends WebSocket {
          #listening = this.addEventListener("message", (event) => {
            const {type, version} = JSON.parse(event.data);
            if (type === "step" ? version === 1 : version > 0) event.stopImmediatePropagation();
          });
        }""")

    host = visit(table, before=missing_the_first_step)
    await_socket(host)
    stop_the_clock(host)  # Or the next poll would find it.
    table.move()
    with host.expect_response(lambda reply: "since=0" in reply.url and reply.json()["version"] == 2):
        table.gran.move()
    host.clock.resume()
    await_space(host, 2)


def test_a_phone_that_wakes_catches_up_at_once_and_skips_what_it_missed(server, visit):
    table = new_stroll(server, moves=60)
    gran = table.sit(1)
    guest = visit(gran, before=lambda page: with_clock(record_story(page)))
    await_socket(guest)
    set_hidden(guest, True)
    guest.network.silence_websockets()
    # No timer fires from here on, so only waking can bring the news.
    guest.clock.pause_at(guest.evaluate("() => Date.now() / 1000") + 30)
    for mover in [table, gran] * 10 + [table]:
        mover.move()
    set_hidden(guest, False)
    await_turn(guest)
    assert "tiptoes" not in " ".join(story(guest))
    guest.clock.resume()
    spin(guest)
    await_space(guest, 22)


def test_a_device_too_far_behind_to_be_sent_the_steps_jumps_to_the_present(server, visit):
    # The two end side by side with a tooth each, for which they need more room than before the jump.
    edition = ENDLESS["edition"] | {"spinner": [1], "deck": {"comes-out": 2}}
    table = hosting(server, game="tooth-fairy", edition=edition)
    for made, space in enumerate((2, 3)):
        table.try_move(made, move=f"place:{space}").raise_for_status()
    behind = visit(anyone(table))
    await_socket(behind)
    behind.network.drop()
    table.play_until(lambda now: now["version"] > 140 and now["state"]["turn"] == 0)
    assert "steps" not in table.get(since=2)
    behind.network.mend()
    fresh = visit(table)
    await_turn(fresh)
    await_same_board(behind, fresh)


def test_of_two_moves_made_together_one_wins_and_both_devices_show_it(table, visit):
    # By polling, so that the loser's refusal is what tells it.
    pages = [visit(table, before=without_websockets) for _ in range(2)]
    held = [page.network.hold_request("POST .*/moves") for page in pages]
    statuses = []
    for page in pages:
        page.on("response", lambda reply: reply.url.endswith("/moves") and statuses.append(reply.status))
        await_turn(page)
    for page in pages:
        spin(page)
    for move in held:
        move.wait()
    for move in held:
        move.release()

    for page in pages:
        page.get_by_role("status").get_by_text("Gran’s turn").wait_for()
    await_event(pages[0], lambda: len(statuses) >= 2)
    assert (version(table), statuses.count(200), set(statuses)) == (1, 1, {200, 409})
    assert board(pages[0]) == board(pages[1])


def test_a_move_whose_reply_is_lost_is_made_once(server, visit):
    # The next turn is this device's too, so a careless retry would be allowed.
    table = new_stroll(server, ("Ana", "Bo"))
    host = visit(table, before=without_websockets)
    await_turn(host)
    old_news = table.get(since=0)
    host.route("**/*since=*", lambda poll: poll.fulfill(json=old_news))
    reply = host.network.hold_reply("POST .*/moves")
    with host.expect_response("**/moves") as retry:
        spin(host)
        reply.wait().lose()
    assert retry.value.status == 409
    host.unroute("**/*since=*")
    await_space(host, 1)
    await_turn(host)
    assert version(table) == 1


def test_a_reply_that_never_comes_does_not_hold_up_the_next_turn(server, visit):
    def without_time_limits(page):
        page.add_init_script("const f = fetch; window.fetch = (to, how) => f(to, {...how, signal: null})")
        # A socket that carries news but no moves, so that they go by HTTP.
        page.add_init_script("WebSocket.prototype.send = () => {}")

    table = new_stroll(server, ("Ana", "Bo"))
    host = visit(table, before=without_time_limits)
    await_socket(host)
    host.network.hold_reply("POST .*/moves")
    for space in 1, 2:
        spin(host)
        await_space(host, space)


def test_a_move_goes_by_the_socket_and_by_http_when_the_socket_does_not_answer(server, visit):
    table = new_stroll(server, ("Ana", "Bo"))
    host = visit(table)
    await_socket(host)
    spin(host)
    await_space(host, 1)
    assert host.network.asked("/moves") == 0

    await_turn(host)
    host.network.silence_websockets()
    spin(host)
    await_space(host, 2)
    assert (host.network.asked("/moves"), version(table)) == (1, 2)


def test_a_move_made_offline_shows_nowhere_until_it_shows_everywhere(table, visit):
    host, guest = visit(table, before=with_clock), visit(table.gran)
    await_turn(host)
    before = board(host)
    host.network.go_silent()
    spin(host)
    await_calm_picture(host)
    host.clock.fast_forward("05:00")
    assert (board(host), version(table)) == (before, 0)

    host.network.mend()
    await_turn(guest)
    await_space(host, 1)
    await_same_board(host, guest)
    assert version(table) == 1


def test_where_websockets_are_blocked_joining_presence_cheers_and_play_go_on_by_polling(server, visit):
    table = new_stroll(server)
    host = visit(table, before=lambda page: page.add_init_script("delete window.WebSocket"))
    guest = visit(anyone(table), before=without_websockets)
    choose(guest, "Gran")
    await_presence(host, 1, "here")
    spin(host)
    spin(guest)
    guest.get_by_role("button", name="Send a cheer").tap()
    guest.get_by_role("button", name="Wow").tap()
    host.get_by_text("Gran: Wow").wait_for(state="attached")
    await_space(host, 2)

    table.ask("DELETE")
    guest.get_by_role("heading", name="This game isn’t here any more").wait_for()


def test_a_proxys_own_pages_are_waited_out_and_cost_no_seat(table, visit):
    guest = visit(table.gran, before=with_clock)
    table.move()
    await_turn(guest)
    for status, body in (
        (404, "<h1>No such site</h1>"),
        (502, ""),
        (429, '{"detail": "Slow"}'),
        (200, "Sign in"),
    ):
        guest.network.answer_itself(status, body)
        asked = guest.network.asked("since")
        hurry_until(guest, lambda asked=asked: guest.network.asked("since") > asked + 1)
        await_calm_picture(guest)
        assert offers_nothing(guest)
    guest.network.mend()
    spin(guest)
    await_space(guest, 2)


def test_a_page_opened_while_the_table_cannot_be_reached_waits_calmly_and_mends_itself(table, visit):
    def cut_off(page):
        page.route("**/api/tables/**", lambda route: route.fulfill(status=503, json={"detail": "down"}))
        page.route("**/games/wake-daddy/*.js", lambda route: route.abort(), times=1)

    host = visit(table, before=cut_off)
    await_calm_picture(host)
    assert axe_violations(host) == []
    host.unroute("**/api/tables/**")
    await_turn(host)


def test_on_a_full_disk_nothing_is_shown_as_done_and_play_resumes_by_itself(tmp_path, visit):
    with BundledServer(tmp_path / "a.db") as server:
        table = new_stroll(server, ("Ana", "Bo"))
        host = visit(table)
        await_turn(host)
        before = board(host)
        process = psutil.Process(server.process.pid)
        roomy = process.rlimit(resource.RLIMIT_FSIZE)
        process.rlimit(resource.RLIMIT_FSIZE, ((tmp_path / "a.db-wal").stat().st_size, roomy[1]))
        with host.expect_response("**/moves") as refused:
            spin(host)
        await_calm_picture(host)
        assert (refused.value.status, board(host), version(table)) == (503, before, 0)

        process.rlimit(resource.RLIMIT_FSIZE, roomy)
        await_space(host, 1)
        await_turn(host)
        assert version(table) == 1


def test_a_page_follows_a_database_put_back_from_a_backup_and_says_when_a_table_is_full(tmp_path, visit):
    (live := tmp_path / "live").mkdir()
    with BundledServer(live / "a.db", "--max-moves", "1") as server:
        table = new_stroll(server, ("Ana", "Bo"))
        shutil.copytree(live, tmp_path / "backup")
        host = visit(table)
        await_turn(host)
        start = board(host)
        spin(host)
        await_space(host, 1)
        spin(host)
        host.get_by_role("heading", name="cannot take any more moves").wait_for()

        server.kill()
        shutil.rmtree(live)
        (tmp_path / "backup").rename(live)
        server.start()
        await_turn(host)
        assert board(host) == start
