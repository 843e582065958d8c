"""When sound effects are heard, under Chromium's real rules for autoplay and imitations of Safari's."""

import pytest

from tests.support.bare_page import BarePage
from tests.support.browsers import new_device

#: Keeps the page's audio contexts, counts the notes that they are given, and listens to what they play.
LISTEN = """
window.contexts = [];
window.notes = 0;
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    contexts.push(this);
    Object.defineProperty(this, "destination", {value: new AnalyserNode(this)});
  }
};
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...when) {
  notes++;
  start.apply(this, when);
};
window.isRunning = () => contexts.at(-1).state === "running";
window.isSounding = () => {
  const samples = new Float32Array(2048);
  contexts.at(-1).destination.getFloatTimeDomainData(samples);
  return samples.some((sample) => Math.abs(sample) > 1e-4);
};
"""


@pytest.fixture(scope="module")
def tab(browser, server):
    page = new_device(browser)
    yield BarePage(page, server)
    page.context.close()


@pytest.fixture
def visit(tab):
    yield lambda script="", **settings: tab.load(LISTEN + script, voice=False, **settings)
    assert tab.page.errors == []


def unlock(bare):
    bare.tap()
    bare.until("isRunning()")
    return bare


def notes_played(bare):
    return bare.run("notes = 0; speaker.play('hop'); notes")


def test_sounds_from_before_the_first_touch_are_dropped_not_saved_up(visit):
    bare = visit()
    bare.run("for (const name of ['tap', 'hop', 'win']) speaker.play(name)")
    assert unlock(bare).run("notes") == 0
    bare.run("speaker.play('suspense', {seconds: 10})")
    bare.until("isSounding()")


def test_a_watcher_is_told_that_sound_waits_for_a_touch(visit):
    bare = visit()
    bare.run("window.told = []; speaker.addEventListener('change', () => told.push(speaker.blocked))")
    assert bare.run("speaker.blocked")
    bare.run("document.body.click()")
    assert bare.run("speaker.blocked")
    bare.tap()
    bare.until("!speaker.blocked")
    assert bare.run("told") == [False]


def test_nothing_is_blocked_or_opened_when_no_sound_is_wanted(visit):
    bare = visit(effects=False)
    assert bare.run("[speaker.blocked, contexts.length]") == [False, 0]
    assert bare.run("settings.change({effects: true}); speaker.blocked")


@pytest.mark.parametrize(
    "gesture",
    [
        lambda bare: bare.touch(100, 200, 300),
        lambda bare: bare.page.keyboard.press("Space"),
        lambda bare: bare.page.mouse.click(100, 100),
    ],
    ids=["drag", "key", "mouse"],
)
def test_any_gesture_unlocks_sound_even_if_the_page_swallows_it(visit, gesture):
    bare = visit(
        "for (const type of ['mousedown', 'touchstart', 'pointerup', 'touchend', 'click', 'keydown'])"
        "  document.addEventListener(type, event => event.stopImmediatePropagation(), true)"
    )
    assert bare.run("speaker.blocked")
    gesture(bare)
    bare.until("!speaker.blocked")
    assert notes_played(bare) > 0


def test_after_a_refused_touch_the_next_one_tries_again(visit):
    bare = visit("AudioContext.prototype.resume = () => Promise.reject(new Error('not a tap'))")
    bare.touch(100, 300)
    assert bare.run("speaker.blocked")
    bare.run("delete AudioContext.prototype.resume")
    assert notes_played(unlock(bare)) > 0


def test_a_hidden_tab_is_silent_and_comes_back_with_nothing_left_over(visit):
    bare = unlock(visit())
    bare.run("speaker.play('suspense', {seconds: 10})")
    bare.until("isSounding()")
    bare.set_hidden(True)
    assert notes_played(bare) == 0
    bare.until("!isRunning()")
    bare.set_hidden(False)
    bare.run("window.returned = contexts.at(-1).currentTime")
    bare.until("contexts.at(-1).currentTime > returned + 0.6")  # by the audio's clock, for the echo to die
    assert not bare.run("isSounding()")
    assert notes_played(bare) > 0


def test_switching_effects_off_stops_them_until_they_are_switched_on(visit):
    bare = unlock(visit())
    bare.change(effects=False)
    assert notes_played(bare) == 0
    bare.until("!isRunning()")
    assert not bare.run("speaker.blocked")
    bare.change(effects=True)
    bare.until("isRunning()")
    assert notes_played(bare) > 0


def test_a_context_that_a_phone_call_interrupted_is_replaced_at_the_next_touch(visit):
    bare = unlock(visit())
    bare.run("Object.defineProperty(contexts[0], 'state', {value: 'interrupted'})")
    assert bare.run("contexts[0].dispatchEvent(new Event('statechange')); speaker.blocked")
    assert notes_played(bare) == 0
    assert notes_played(unlock(bare)) > 0


def test_a_context_whose_clock_has_stopped_is_replaced(visit):
    bare = visit()
    bare.run("Object.defineProperty(contexts[0], 'currentTime', {value: 7})")
    bare.tap()
    bare.until("contexts.length > 1 && contexts[0].state === 'closed' && isRunning()")
    assert notes_played(bare) > 0


NIGHT = "window.night = (await import('./static/games/tooth-fairy/sounds/night.js')).bedroomAtNight;"


def test_silent_mode_is_overruled_except_on_a_call_which_has_no_music(visit):
    bare = unlock(visit(f"navigator.audioSession = {{type: 'auto'}}; {NIGHT}"))
    bare.run("speaker.setScene({night})")
    bare.until("isSounding()")
    assert bare.run("navigator.audioSession.type") == "playback"
    bare.run("speaker.setScene({night, isOnCall: true})")
    bare.until("!isSounding()")
    assert bare.run("navigator.audioSession.type") == "ambient"


def test_the_night_has_a_switch_of_its_own(visit):
    bare = visit(NIGHT, effects=False, music=True)
    bare.run("speaker.setScene({night})")
    unlock(bare).until("isSounding()")
    bare.change(effects=True, music=False)
    bare.until("!isSounding()")
    assert notes_played(bare) > 0


def test_a_browser_with_no_web_audio_plays_in_silence(visit):
    bare = visit("delete window.AudioContext")
    bare.tap()
    assert notes_played(bare) == 0
    assert not bare.run("speaker.blocked")


def test_a_speaker_that_is_disposed_of_closes_and_stops_listening(visit):
    bare = unlock(visit())
    bare.run("life.abort()")
    bare.tap()
    bare.until("contexts[0].state === 'closed'")
    assert (bare.run("contexts.length"), notes_played(bare)) == (1, 0)
