"""The settings that fit a table to a child, and the screen that stays awake."""

import pytest

from tests.support.browsers import HURRIED
from tests.support.listening import record_sounds, sounds, warp_time
from tests.support.playing import (
    SOUNDING,
    open_menu,
    press_space,
    ready,
    set_hidden,
    sit,
    status,
    take_turns,
    tiny_table,
)
from tests.support.speech import install_speech, spoken
from tests.support.waiting import await_hidden, await_true

WAKE_LOCK = """
  window.locks = [];
  navigator.wakeLock.request = async () => {
    if (window.refusing || document.hidden) throw new DOMException("", "NotAllowedError");
    const lock = Object.assign(new EventTarget(), {
      async release() {
        locks = locks.filter((other) => other !== lock);
        lock.dispatchEvent(new Event("release"));
      },
    });
    locks.push(lock);
    return lock;
  };
  document.addEventListener("visibilitychange", () => document.hidden && locks[0]?.release());
  window.refusing = true;
"""


def test_with_reduced_motion_a_caption_stays_until_it_has_been_said_or_a_touch_moves_on(device, server):
    page = device("phone", HURRIED | {"voice": True})
    install_speech(page, ms=600_000)
    sit(page, server, tiny_table(server, moves=3))
    press_space(page)
    await_true(page, "() => speech.said.at(-1)?.text === 'The red heart!'")
    assert status(page) == "The red heart!"
    page.evaluate("speech.finish()")
    await_true(page, "() => speech.said.at(-1).text === 'Oh no, the cat!'")
    assert page.locator("[data-next]").count() == 0
    page.touchscreen.tap(180, 300)
    assert ready(page)


def test_the_speed_setting_changes_the_pace_at_once_and_is_remembered(device, server):
    page = warp_time(device("phone", {"speed": "ludicrous", "voice": False, "hands": False}))
    sit(page, server, tiny_table(server, "tooth-fairy", moves=2))

    def spin_ms():
        page.evaluate("animations.length = 0")
        take_turns(page, 1)
        return page.evaluate("animations[0].ms")

    def choose(speed):
        open_menu(page).get_by_label("Speed").select_option(speed)
        page.keyboard.press("Escape")
        page.locator("dialog").first.wait_for(state="detached")

    normal = spin_ms()
    take_turns(page, 1)
    choose("slow")
    slow = spin_ms()
    choose("fast")
    page.reload()
    ready(page)
    assert spin_ms() < normal < slow


@pytest.mark.parametrize("gentle", [False, True])
def test_daddy_springs_up_to_the_alarm_or_in_gentle_only_yawns(device, server, gentle):
    page = sit(warp_time(device("phone", SOUNDING | {"gentle": gentle})), server, tiny_table(server, moves=3))
    record_sounds(page)
    take_turns(page, 1)
    await_hidden(page, ".sound-notice")
    take_turns(page, 1)

    assert {"alarm", "yawn"} & set(sounds(page)) == {"yawn" if gentle else "alarm"}
    assert page.evaluate("sounds.map(sound => sound.gentle)") == [gentle] * len(sounds(page))


def test_the_voice_and_the_effects_have_separate_switches(device, server):
    page = warp_time(device("phone", SOUNDING | {"voice": True}))
    install_speech(page)
    sit(page, server, tiny_table(server))
    record_sounds(page)
    for voice, effects in [(False, True), (True, False)]:
        menu = open_menu(page)
        menu.get_by_label("Narrator").set_checked(voice)
        menu.get_by_label("Sound effects").set_checked(effects)
        page.keyboard.press("Escape")
        page.locator("dialog").first.wait_for(state="detached")
        page.evaluate("sounds.length = speech.said.length = 0")
        take_turns(page, 1)
        assert (bool(spoken(page)), bool(sounds(page))) == (voice, effects)


def test_the_screen_is_kept_awake_during_play_and_no_longer(device, server):
    page = device("phone", HURRIED)
    page.add_init_script(WAKE_LOCK)
    sit(page, server, tiny_table(server, moves=8))
    page.evaluate("refusing = false")  # As Safari does once it has been touched.
    take_turns(page, 1)
    assert page.evaluate("locks.length") == 1

    set_hidden(page, True)
    set_hidden(page, False)
    assert page.evaluate("locks.length") == 1

    take_turns(page, 1)
    assert page.evaluate("locks.length") == 0


def test_the_sleeper_and_the_children_rest_from_idling_while_a_move_is_shown(device, server):
    page = device("phone", {"voice": False, "effects": False, "hands": False})
    sit(page, server, tiny_table(server, moves=3))
    states = """() => new Promise((read) => {
      const floor = document.querySelector(".tabletop");
      const stateOf = (node) => getComputedStyle(node).animationPlayState;
      const idlers = [...floor.querySelectorAll(".world .idling")];
      const look = () => floor.matches(".playing") && read(idlers.map(stateOf));
      new MutationObserver(look).observe(floor, {attributeFilter: ["class"]});
      floor.querySelector("[data-next]").click();
    })"""
    assert set(page.evaluate(states)) == {"paused"}
