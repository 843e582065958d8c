"""Invitations, with and without a tunnel."""

from playwright.sync_api import expect

from tests.support.browsers import HURRIED
from tests.support.bundling import bundled_command
from tests.support.playing import status
from tests.support.remote import await_socket, choose, new_stroll, spin
from tests.support.sharing import PUBLIC_URL, shared_server
from tests.support.waiting import await_shown


def test_a_guest_plays_a_whole_game_through_the_tunnel(device, tmp_path):
    with shared_server(tmp_path, command=bundled_command()) as server:
        table = new_stroll(server, moves=4)
        host, guest = device("phone", HURRIED), device("phone", HURRIED)
        with host.expect_request("**/api/qr") as drawn:
            host.goto(f"{server.url}/t/{table.id}#token={table.token}")
        link = host.get_by_role("textbox").input_value()
        assert link == drawn.value.post_data_json["url"] == f"{PUBLIC_URL}t/{table.id}"
        assert "whoever is far away" in status(host)
        assert host.locator(".invitation .problem").count() == 0

        guest.broadcasts = []
        guest.on(
            "websocket", lambda live: live.on("framereceived", lambda text: guest.broadcasts.append(text))
        )
        guest.goto(link.replace(PUBLIC_URL, f"{server.far.url}/"))
        choose(guest, "Gran")
        await_socket(guest)
        for page in host, guest, host, guest:
            spin(page)
        for page in host, guest:
            expect(page.locator(".banner")).to_contain_text("Gran wins")


def test_an_invitation_that_cannot_reach_another_home_says_so_first(device, server):
    table = new_stroll(server)
    host = device("phone", HURRIED)
    host.goto(f"{server.url}/t/{table.id}#token={table.token}")
    await_shown(host, ".qr img")
    first = host.locator(".invitation").inner_text().strip().splitlines()[0]
    assert first.startswith("This link cannot reach another home") and "--share" in first
    assert "far away" not in status(host)
