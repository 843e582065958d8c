"""Everything answers a touch, and no amount of touching harms a game."""

import random

import pytest

import tiptoe
from tests.support.browsers import HURRIED
from tests.support.listening import record_sounds, warp_time
from tests.support.playing import (
    GAMES,
    LIVELY,
    SOUNDING,
    centre,
    moves_since,
    press_space,
    ready,
    sit,
    tiny_table,
)
from tests.support.remote import await_socket, await_turn, new_stroll
from tests.support.waiting import await_hidden, await_shown

POKE = """(name) => {
  const [heard, moved] = [sounds.length, animations.length];
  const toy = document.querySelector(`[data-toy="${name}"]`);
  toy.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
  return [sounds[heard]?.name, animations.length - moved];
}"""


@pytest.mark.parametrize("game", GAMES)
def test_a_board_has_twelve_things_or_more_each_with_a_sound_and_a_motion(device, server, game):
    table = server.new_table(game, edition="short")
    page = sit(warp_time(device("phone", SOUNDING)), server, table)
    record_sounds(page)
    page.get_by_role("status").tap()
    await_hidden(page, ".sound-notice")
    names = page.locator(".world [data-toy]:visible").evaluate_all("toys => toys.map(toy => toy.dataset.toy)")
    answers = [page.evaluate(POKE, name) for name in names]

    assert all(sound and motions for sound, motions in answers)
    assert len({sound for sound, _ in answers}) >= 12
    assert (moves_since(server, table), page.locator("[data-next]").count()) == (0, 1)


def test_a_lamp_switches_and_the_third_poke_is_a_surprise(device, server):
    page = device("tablet", HURRIED)
    page.clock.install()
    sit(page, server, server.new_table("wake-daddy"))
    page.locator("[data-toy=night-light]").tap()
    await_shown(page, ".lamp.off")
    for _ in range(3):
        assert page.locator(".popped").count() == 0
        page.clock.run_for(200)
        page.touchscreen.tap(*centre(page.locator("[data-toy=fridge]")))
    await_shown(page, ".popped")


def test_at_a_shared_table_the_other_device_sees_a_poke(server, visit):
    table = new_stroll(server)
    host, guest = visit(table, "tablet"), visit(table.sit(1), "tablet")
    await_turn(host)
    for page in host, guest:
        await_socket(page)
    guest.locator("[data-toy=night-light]").tap()
    await_shown(host, ".lamp.off")


def test_a_touch_hurries_the_robot(device, server):
    table = tiny_table(server, players=["Ana", {"name": "", "robot": True}], moves=3)
    page = device("phone", LIVELY | {"speed": "slow"})
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto(server.page_url(table))
    page.get_by_text("Bop’s turn").wait_for()
    # With the clock stopped, it would think for ever.
    press_space(page)
    await_shown(page, ".wheel-result:not([hidden])")
    assert moves_since(server, table) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_that_mashes_the_whole_screen_plays_a_legal_game_to_its_end(device, server, game, tmp_path):
    chance = random.Random(game)
    table = tiny_table(server, game, ["Ana", {"name": "", "robot": True}])
    page = sit(warp_time(device("phone", SOUNDING | {"hands": True}, is_mobile=True)), server, table)
    devtools = page.context.new_cdp_session(page)
    fingers = {}

    def send(kind, points):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def somewhere():
        # Like a child, it is drawn to what glows.
        glow = chance.random() < 0.4 and page.evaluate(
            "document.querySelector('[data-next]')?.getBoundingClientRect()"
        )
        if not glow:
            return {"x": chance.uniform(0, 360), "y": chance.uniform(0, 640)}
        return {"x": glow["x"] + glow["width"] / 2, "y": glow["y"] + glow["height"] / 2}

    while not page.locator(".party").count():
        finger = chance.randrange(4)
        if finger in fingers and chance.random() < 0.75:
            send("touchEnd", [fingers.pop(finger)])
        else:
            kind = "touchMove" if finger in fingers else "touchStart"
            fingers[finger] = {"id": finger, **somewhere()}
            send(kind, fingers.values())
        assert page.url == f"{server.url}/t/{table['id']}"
        if page.locator("dialog").count():  # A finger that rests on the cog is a grown-up's.
            page.keyboard.press("Escape")

    assert not ready(page)
    (file := tmp_path / "record.json").write_bytes(
        server.http.get(f"/api/tables/{table['id']}/record").content
    )
    assert tiptoe.load(file).winner
