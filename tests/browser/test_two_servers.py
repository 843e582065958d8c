"""Two browsers, on two servers that share a PostgreSQL, finish a game through every trouble."""

import pytest

from tests.games.boards import tooth_fairy
from tests.support.bundling import BundledServer
from tests.support.callers import REMOTE, eventually, hosting
from tests.support.remote import (
    anyone,
    await_calm_picture,
    await_presence,
    await_space,
    await_turn,
    board,
    choose,
    new_stroll,
    spin,
    version,
    without_websockets,
)

#: It cannot end before the second player's second turn, and does not last much longer.
EDITION = tooth_fairy("wobbly bed", teeth=1, spinner=[1], deck={"comes-out": 2})


@pytest.fixture(scope="module")
def servers(postgres):
    database = postgres.new_database()
    with BundledServer(database) as first, BundledServer(database) as second:
        yield first, second


def play_turn(table, pages):
    """Touches whatever glows on the device whose turn it is, until the turn passes."""
    now = table.get()
    turn = now["state"]["turn"]
    while now["state"]["next"] and now["state"]["turn"] == turn:
        spin(pages[turn])
        eventually(lambda before=now["version"]: version(table) > before)
        now = anyone(table).get()


def test_two_browsers_finish_through_a_dropped_connection_and_a_killed_server(servers, visit):
    first, second = servers
    table = hosting(first, "tooth-fairy", ("Ana", REMOTE), edition=EDITION)
    pages = host, guest = visit(table), visit(anyone(table.through(second)))
    choose(guest, "Gran")
    await_presence(host, 1, "here")
    play_turn(table, pages)

    await_turn(guest)
    guest.network.drop()
    await_calm_picture(guest)
    guest.network.mend()
    play_turn(table, pages)

    second.kill()
    play_turn(table, pages)
    await_calm_picture(guest)
    assert table.get()["state"]["next"]
    second.start()
    while table.get()["state"]["next"]:
        play_turn(table, pages)

    winner = ("Ana", "Gran")[table.get()["state"]["winner"]]
    for page in pages:
        page.get_by_role("status").get_by_text(f"{winner} wins").wait_for()
        assert len(page.loads) == 1
    assert board(host) == board(guest)


def test_a_move_made_while_the_database_is_down_reaches_the_other_server_when_it_is_back(
    servers, postgres, visit
):
    first, second = servers
    table = new_stroll(first)
    guest = visit(table.sit(1).through(second))
    host = visit(table, before=without_websockets)
    await_turn(host)
    await_presence(guest, 0, "here")
    before = board(host)
    # A page that had heard of the trouble would offer no move, so this one is on its way already.
    move = host.network.hold_request("POST .*/moves")
    spin(host)
    move.wait()
    postgres.stop()
    try:
        with host.expect_response(lambda reply: reply.url.endswith("/moves") and reply.status == 503):
            move.release()
        await_calm_picture(host)
        assert board(host) == board(guest) == before
    finally:
        postgres.start()
    spin(guest)
    await_space(host, 2)
