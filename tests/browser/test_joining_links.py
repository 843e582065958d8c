"""The links that a table gives out, on plain HTTP as home Wi-Fi has it."""

from urllib.parse import parse_qs, urlsplit

from tests.support.browsers import HOME_WIFI, HURRIED, axe_violations, screen
from tests.support.callers import REMOTE
from tests.support.playing import open_menu
from tests.support.remote import anyone, await_space, await_turn, choose, new_stroll, spin
from tests.support.waiting import await_shown, await_true


def copy_link(page):
    """Presses Copy, and gives what then comes out of the clipboard."""
    page.get_by_role("button", name="Copy").click()
    page.get_by_text("Copied.").wait_for()
    notepad = page.context.new_page()
    notepad.set_content("<input>")
    notepad.locator("input").press("ControlOrMeta+v")
    pasted = notepad.locator("input").input_value()
    notepad.close()
    return pasted


def test_on_plain_http_the_invitation_can_be_copied_sent_and_scanned(server, device):
    table = new_stroll(server)
    link = f"http://{HOME_WIFI}:{server.port}/t/{table.id}"
    host = device("phone", HURRIED)
    with host.expect_request("**/api/qr") as drawn:
        host.goto(f"{link}#token={table.token}")
    assert (
        host.evaluate("() => [isSecureContext, 'clipboard' in navigator, 'share' in navigator]")
        == [False] * 3
    )

    assert drawn.value.post_data_json == {"url": link}
    await_true(host, "() => document.querySelector('.qr img')?.naturalWidth > 0")
    email = urlsplit(host.get_by_role("link", name="Email").get_attribute("href"))
    assert (email.scheme, parse_qs(email.query)["body"]) == ("mailto", [link])
    assert copy_link(host) == link
    assert axe_violations(host) == []

    host.keyboard.press("Space")
    await_turn(host)
    open_menu(host).get_by_role("button", name="Move to another device").click()
    assert copy_link(host) == f"{link}#token={table.token}"
    assert axe_violations(host) == []


def test_where_there_is_a_share_sheet_it_gets_the_link_and_a_link_for_this_computer_alone_says_so(
    server, device
):
    table = new_stroll(server)
    host = device("phone", HURRIED, permissions=["clipboard-write"])
    host.add_init_script("navigator.share = async (what) => { window.shared = what }")
    host.goto(f"{server.url}/t/{table.id}#token={table.token}")
    host.get_by_role("button", name="Share").click()
    assert host.evaluate("() => shared.url") == copy_link(host) == f"{server.url}/t/{table.id}"
    assert host.get_by_text("works on this computer only").is_visible()

    host.locator(".share-note").evaluate("note => note.replaceChildren()")
    host.evaluate("() => { navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError')) }")
    host.get_by_role("button", name="Share").click()
    host.get_by_text("Copied.").wait_for()


def test_a_link_that_cannot_be_made_says_so(server, device):
    table = new_stroll(server)
    host = device("phone", HURRIED)
    host.route("**/api/address", lambda route: route.fulfill(status=403, json={"detail": "no"}))
    host.goto(f"{server.url}/t/{table.id}#token={table.token}")
    host.get_by_role("alert").get_by_text("may not do that").wait_for()


def test_the_invitation_and_the_choice_of_character_fit_every_screen(server, device):
    table = new_stroll(server, ("Ana", REMOTE, *({"name": n, "remote": True} for n in ("Grandpa Joe", "Bo"))))
    overflow = (
        "() => { const c = document.querySelector('.curtain'); return c.scrollHeight - c.clientHeight }"
    )
    for secret, shown in (f"#token={table.token}", ".qr img"), ("", ".seating"):
        page = device("phone", HURRIED)
        page.goto(f"http://{HOME_WIFI}:{server.port}/t/{table.id}{secret}")
        await_shown(page, shown)
        for size in "phone", "phone-wide", "tablet":
            page.set_viewport_size(screen(size))
            assert page.evaluate(overflow) == 0, size
    assert axe_violations(page) == []


def test_a_host_moves_to_another_device_and_no_token_reaches_an_address_a_referrer_or_a_broadcast(
    server, visit
):
    table = new_stroll(server)
    host, guest = visit(table), visit(anyone(table))
    with guest.expect_response("**/seats/1") as seated:
        choose(guest, "Gran")
    secrets = table.token, seated.value.json()["token"], seated.value.request.post_data_json["claim"]
    spin(host)
    spin(guest)
    await_space(host, 2)
    open_menu(host).get_by_role("button", name="Move to another device").click()
    await_shown(host, ".qr img")

    other = visit(table)
    assert host.get_by_role("textbox").input_value() == f"{host.link}#token={table.token}"
    spin(other)
    await_space(guest, 3)

    heads = [head for page in (host, guest, other) for head in page.network.requests]
    lines = [
        line for head in heads for line in head.splitlines() if not line.lower().startswith("authorization")
    ]
    broadcasts = [*host.broadcasts, *guest.broadcasts, *other.broadcasts]
    assert any('"step"' in message for message in broadcasts)
    assert not any(line.lower().startswith("referer") for line in lines)
    seen = "\n".join([*lines, *broadcasts, host.url, guest.url, other.url, server.log()])
    assert [secret for secret in secrets if secret in seen] == []


def test_a_link_spoilt_by_a_message_costs_nobody_their_seat(server, visit):
    table = new_stroll(server, ("Ana", "Bo"))
    host = visit(table)
    await_turn(host)
    for spoilt in f"{host.link}).", f"{host.link}?from=chat#token={table.token[:-9]}":
        host.goto(spoilt)
        await_turn(host)
        assert host.url == host.link
