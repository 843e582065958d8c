"""What the children do on the boards, what moves under a finger, and what is said of it."""

import json
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.games.boards import tooth_fairy, wake_daddy
from tests.support.browsers import HURRIED
from tests.support.listening import record_story, story, warp_time
from tests.support.playing import (
    LIVELY,
    centre,
    moves_since,
    press_space,
    ready,
    sit,
    table_where,
    take_turns,
    tiny_table,
)
from tests.support.waiting import await_shown, await_true

BY_HAND = HURRIED | {"hands": True}
#: Every pose that the first piece takes, in order.
POSES = """() => {
  const piece = document.querySelector("[data-piece='0']");
  window.poses = [piece.dataset.pose];
  const note = ({oldValue}) => oldValue === poses.at(-1) || poses.push(oldValue);
  new MutationObserver((changes) => [...changes, {oldValue: piece.dataset.pose}].forEach(note))
    .observe(piece, {attributeFilter: ["data-pose"], attributeOldValue: true});
}"""
#: The frames of every animation from now on, by the class of what moves.
MOTIONS = """() => {
  const animate = Element.prototype.animate;
  window.motions = [];
  Element.prototype.animate = function (frames, timing) {
    motions.push([this.className, frames.transform]);
    return animate.call(this, frames, timing);
  };
}"""


def drag(page, part, by, start=(0, 0)):
    """Drags whatever glows, and says how a part of it was turned and shifted just before letting go."""
    x, y = (at + offset for at, offset in zip(centre(page.locator("[data-next]")), start, strict=True))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + by[0], y + by[1], steps=2)
    held = page.locator(part).evaluate("part => new DOMMatrix(getComputedStyle(part).transform).toJSON()")
    page.mouse.up()
    return held


def test_a_child_sits_up_tiptoes_winces_runs_and_sleeps_with_the_torch_lighting_one_room(device, server):
    edition = wake_daddy("red/duck/1 red/cat/1", alarm=(1, 1), spinner=["red"])
    table = table_where(
        server, "wake-daddy", lambda now: now["state"]["hands"][0] == ["cat"], edition=edition
    )
    page = sit(device("phone", HURRIED), server, table)
    page.evaluate(POSES)
    take_turns(page, 1)
    assert (
        page.locator(".torchlight:not([hidden])").count() == page.locator(".moonlight[hidden]").count() == 1
    )
    take_turns(page, 1)
    assert page.evaluate("poses") == [
        "sitting-up",
        "tiptoe",
        "wince",
        "tiptoe",
        "run",
        "sitting-up",
        "in-bed",
    ]
    # What was said of that child has left the screen, now that the face beside it is the next one's.
    assert ["Bo" in line for line in page.locator(".caption > :not(.unseen)").all_inner_texts()] == [True]


@pytest.mark.parametrize("way", [1, -1])
def test_the_wheel_turns_under_a_finger_and_spins_on_the_way_that_it_was_flicked(device, server, way):
    table = tiny_table(server)
    page = sit(warp_time(device("phone", LIVELY)), server, table)
    page.evaluate(MOTIONS)
    held = drag(page, "[data-wheel] .wheel-disc", by=(30 * way, 0), start=(0, -30))
    await_shown(page, ".bedside [data-next]")
    [spin] = [frames for name, frames in page.evaluate("motions") if name == "wheel-disc"]
    start, end = (float(frame.removeprefix("rotate(").removesuffix("deg)")) for frame in spin)
    assert held["b"] * way > 0.5
    assert start % 360 == pytest.approx(45 * way % 360, abs=3)
    assert ((end - start) * way > 360, moves_since(server, table)) == (True, 1)


def test_the_blanket_is_drawn_up_by_a_finger(device, server):
    page = sit(device("phone", BY_HAND), server, tiny_table(server, moves=4))
    press_space(page)
    await_shown(page, ".big-bed.ready")
    assert drag(page, ".bedside .blanket", by=(0, -80))["d"] != 1
    await_shown(page, ".wheel.ready")
    assert page.locator(".bedside .blanket").evaluate("blanket => blanket.style.transform") == ""


def test_the_tooth_is_wiggled_out_of_a_full_smile_and_the_fairy_comes_to_a_sleeping_child(device, server):
    page = sit(device("phone", BY_HAND), server, tiny_table(server, "tooth-fairy", moves=4))
    press_space(page)
    await_shown(page, ".loose.ready")
    assert drag(page, ".loose > .layer", by=(20, 10))["b"] < 0
    await_shown(page, ".wheel.ready")
    assert page.locator(".tray > :first-child .smile-tooth:not(.gap)").count() == 9

    sit(page, server, tiny_table(server, "tooth-fairy", moves=9))
    expect(page.locator(".bedtime .dozing")).to_be_visible()
    assert drag(page, ".wand-slot > img", by=(0, 60))["f"] > 20
    await_shown(page, ".pillow-touch.ready")
    assert page.locator(".dozing").count() == 0


def test_a_tooth_is_carried_to_bed_and_dragged_to_the_pillow_which_lifts_under_a_finger(device, server):
    page = sit(device("phone", BY_HAND), server, tiny_table(server, "tooth-fairy", moves=8))
    expect(page.locator(".piece.on-turn")).to_have_attribute("data-pose", "carrying")
    take_turns(page, 2)
    assert drag(page, ".bedtime .bubble", by=(0, -90))["f"] == pytest.approx(-90, abs=10)
    take_turns(page, 1)
    assert drag(page, ".bedtime .magic-bed > :nth-child(3)", by=(0, -60))["f"] < -20
    await_shown(page, ".party")


def test_at_a_wall_screen_the_pillow_that_comes_down_is_a_pillow(device, server):
    page = sit(device("desktop", BY_HAND | {"low": True}), server, tiny_table(server, "tooth-fairy", moves=9))
    press_space(page)
    expect(page.locator(".stand-in .pillow-touch img")).to_be_visible()


def test_the_sleeper_wakes_in_six_different_ways(device, server):
    page, ways = warp_time(device("phone", LIVELY)), set()
    page.goto(f"{server.url}/parts?game=wake-daddy&part=alarm#spinner=red&alarm=1-1")
    await_shown(page, "[data-next]")
    page.evaluate(MOTIONS)
    for _ in range(5):
        for glowing in (".cue.ready", ".thing.ready:not(.cue)"):
            press_space(page)
            await_shown(page, glowing)
        ways.add(json.dumps(page.evaluate("motions.splice(0)")))
    assert len(ways) == 5

    # The sixth needs a child for the nightcap to land on. It is the way of a game's fifth move.
    edition = wake_daddy("red/duck/2 red/cat/2", alarm=(2, 2), spinner=["red"])

    def is_fifth(now):
        return now["version"] == 4 and now["state"]["odds"] == {"press:wake": 1}

    sit(page, server, table_where(server, "wake-daddy", is_fifth, edition=edition))
    page.evaluate(MOTIONS)
    take_turns(page, 1)
    landings = [frames[-1] for name, frames in page.evaluate("motions") if "nightcap" in name]
    assert landings == ["none"]


def test_gentle_never_says_that_the_sleeper_jumps_up(device, server):
    page = sit(record_story(device("phone", HURRIED | {"gentle": True})), server, tiny_table(server, moves=4))
    take_turns(page, 1)
    assert "Daddy is waking up." in story(page)


@pytest.mark.parametrize("card", ["comes-out", "no-luck"])
def test_no_card_speaks_of_a_wobbly_tooth_to_a_child_who_has_none(device, server, card):
    edition = tooth_fairy("wobbly wobbly wobbly bed", teeth=1, spinner=[1], deck={"comes-out": 1} | {card: 1})

    def is_moment(now):
        state = now["state"]
        return list(state["odds"]) == [f"draw:{card}"] and not state["mouths"][state["mover"]]

    table = table_where(server, "tooth-fairy", is_moment, edition=edition)
    page = sit(record_story(device("phone", HURRIED)), server, table)
    page.evaluate("story.length = 0")
    press_space(page)
    await_true(page, "() => story.length > 1")
    ready(page)
    assert story(page)[:2] == ["Let’s see this card.", "There are no teeth left to wobble."]


def test_the_bookmark_and_the_heat_map_show_whoever_is_asleep(device, server):
    look = {"sleeper": "bear"}
    page = sit(device("phone", HURRIED), server, server.new_table("wake-daddy", look=look))
    page.evaluate(
        "value => localStorage['tiptoe.set-up.look.wake-daddy'] = JSON.stringify({format: 1, value})", look
    )
    for address, where in (("", ".bookmark"), ("odds?game=wake-daddy&edition=short", ".heat-board")):
        page.goto(f"{server.url}/{address}")
        assert "bear" in unquote(page.locator(f"{where} .sleeper > img").first.get_attribute("src")).lower()
