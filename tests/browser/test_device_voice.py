"""The device's voice, against a double of the speech API and on a clock that the test winds."""

import json

import pytest

from tests.support.bare_page import OPEN_SETTINGS, OPEN_SOUND, BarePage
from tests.support.browsers import new_device
from tests.support.speech import speech_double, spoken, voice

SENTENCE = "Ana, it is your turn."
TAPS = ["touchend", "click", "keydown"]
APPLE = [
    voice("Albert", "en-US", "com.apple.speech.synthesis.voice.Albert", default=True),
    voice("Bulles", "en-US", "com.apple.speech.synthesis.voice.Bubbles"),
    voice("Bad News", "en-US"),
    voice("Alice", "it-IT"),
    voice("Eddy (English (UK))", "en-GB"),
    voice("Google UK English Female", "en-GB", local=False),
    voice("Rishi", "en-IN"),
    voice("Samantha", "en-US"),
    voice("Daniel", "en-GB"),
]


class Listener(BarePage):
    def reopen(self, double, **settings):
        """As good as a reload, and far cheaper: the voice and the double hold all the state."""
        self.run("life.abort(); delete document.hidden")
        self.wait(10_000)
        self.run(f"{double}; localStorage.clear(); {OPEN_SETTINGS}")
        self.change(**settings)
        self.run(OPEN_SOUND)

    def say(self, text=SENTENCE, **options):
        """Starts a sentence, and tells whether the game has to wait for it."""
        self.run(f"window.over = voice.say({json.dumps(text)}, {json.dumps(options)}); 0")
        return self.is_waiting()

    def is_waiting(self):
        return self.run("await Promise.race([over, Promise.resolve(true)])") is True

    def wait(self, ms=500):
        self.page.clock.run_for(ms)

    def hear(self, text=SENTENCE, **options):
        """What the engine was given, if it was heard."""
        self.run("speech.said.length = 0")
        self.say(text, **options)
        self.wait()
        return self.run("speech.said[0]")


@pytest.fixture(scope="module")
def tab(browser, server):
    page = new_device(browser)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    yield Listener(page, server).load("", effects=False, voice=False)
    page.context.close()


@pytest.fixture
def visit(tab):
    def load(settings=None, touched=True, **engine):
        tab.reopen(speech_double(**{"unlocked_by": TAPS, **engine}), effects=False, **(settings or {}))
        if touched:
            tab.tap()
            tab.wait(10)
        return tab

    yield load
    assert tab.page.errors == []


def test_the_game_waits_for_a_sentence_until_it_ends(visit):
    listener = visit(ms=2000)
    listener.say()
    listener.wait(1900)
    assert listener.is_waiting()
    listener.wait(110)
    assert not listener.is_waiting()
    assert spoken(listener.page) == [SENTENCE]


@pytest.mark.parametrize("fault", [None, "late-cancel"])
def test_a_new_sentence_replaces_the_old(visit, fault):
    listener = visit(ms=1000, fault=fault)
    listener.hear("One")
    listener.run("await Promise.all([over, voice.say('Two'), void (over = voice.say('Three'))])")
    listener.wait()
    assert spoken(listener.page) == ["One", "Three"]
    assert listener.is_waiting()


def test_the_narrator_stops_when_hushed_switched_off_hidden_or_left(visit):
    listener = visit(ms=1000)
    for stop in [
        lambda: listener.run("voice.hush()"),
        lambda: listener.run("dispatchEvent(new Event('pagehide'))"),
        lambda: listener.change(voice=False) or listener.change(voice=True),
        lambda: listener.set_hidden(True),
    ]:
        assert listener.hear()
        stop()
        listener.wait(1)
        assert not listener.is_waiting()
        assert not listener.run("speechSynthesis.speaking")
    assert listener.hear() is None


def test_with_the_narrator_off_only_a_word_that_is_asked_for_is_said(visit):
    listener = visit({"voice": False}, unlocked_by=None, ms=1000)
    assert not listener.say()
    assert listener.hear("rabbit", always=True)["text"] == "rabbit"
    listener.say()
    assert listener.run("speechSynthesis.speaking")


def test_after_each_reload_one_touch_brings_the_voice_back_with_nothing_saved_up(visit):
    for _ in range(2):
        listener = visit(touched=False)
        assert listener.run("voice.blocked")
        assert not listener.say("Too early")
        listener.tap()
        listener.wait()
        assert not listener.run("voice.blocked")
        listener.say()
        listener.wait()
        assert spoken(listener.page) == [SENTENCE]


def test_a_gesture_that_does_not_unlock_speech_is_followed_by_another_try(visit):
    listener = visit(unlocked_by=["click"])
    assert listener.hear() is None
    listener.wait(2000)
    assert listener.run("voice.blocked")
    listener.page.mouse.click(100, 100)
    listener.wait()
    assert listener.say()
    listener.wait()
    assert spoken(listener.page) == [SENTENCE]


def test_a_browser_that_needs_no_touch_speaks_without_one(visit):
    listener = visit(unlocked_by=None, touched=False)
    listener.wait()
    assert not listener.run("voice.blocked")
    assert listener.hear()


@pytest.mark.parametrize("engine", [{"fault": "missing"}, {"fault": "throws"}, {"voices": []}], ids=str)
def test_the_game_never_waits_for_a_voice_that_is_not_there(visit, engine):
    listener = visit(**engine)
    assert not listener.say()
    listener.page.mouse.click(100, 100)
    assert not listener.run("voice.hush(); voice.blocked")


@pytest.mark.parametrize("late", ["announced", "unannounced"])
def test_voices_that_load_late_are_used(visit, late):
    listener = visit(late=late, unlocked_by=None)
    assert not listener.say()
    listener.run(
        "voice.addEventListener('change', () => window.offered = voice.voices()); speech.loadVoices()"
    )
    listener.wait(0 if late == "announced" else 1000)
    assert listener.run("offered") == [
        {"uri": "urn:moz-tts:speechd:Daniel", "name": "Daniel", "online": False}
    ]
    assert listener.hear()["voice"] == "Daniel"


@pytest.mark.parametrize(("fault", "patience"), [("never-starts", 1500), ("never-ends", 4000)])
def test_an_engine_that_hangs_is_waited_for_once_and_then_only_when_it_recovers(visit, fault, patience):
    listener = visit(fault=fault)
    assert listener.say()
    listener.wait(patience)
    assert not listener.is_waiting()
    for _ in range(2):
        assert not listener.say()
        listener.wait()
    listener.run("speech.options.fault = null")
    assert listener.hear()
    assert listener.say()


def test_an_engine_that_falls_silent_without_saying_so_costs_no_time(visit):
    listener = visit(fault="no-end-event", ms=700)
    for _ in range(2):
        assert listener.hear()
        assert listener.is_waiting()
        listener.wait()
        assert not listener.is_waiting()


def test_the_best_voice_is_on_the_device_has_the_familys_accent_and_is_no_joke(visit):
    listener = visit(voices=APPLE)
    offered = listener.run("voice.voices().map(voice => voice.name)")
    assert offered == ["Daniel", "Samantha", "Rishi", "Google UK English Female"]
    assert listener.hear()["voice"] == "Daniel"
    listener.change(voiceName="Rishi")
    assert listener.hear()["voice"] == "Rishi"


def test_the_voice_follows_the_language_however_the_device_spells_it(visit):
    voices = [voice("Odd", ""), voice("Eng", "en_US"), voice("Deu", "deu-DEU"), voice("Flo", "fr_FR")]
    listener = visit({"voiceName": "Eng", "language": "de"}, voices=[voice("German+croak", "de"), *voices])
    assert listener.hear()["voice"] == "Deu"
    listener.run("i18n.useLocale({code: 'fr'})")
    assert listener.hear().items() >= {"voice": "Flo", "lang": "fr-FR"}.items()
    listener.run("i18n.useLocale({code: 'es'})")
    assert listener.hear() is None


def test_names_go_to_an_online_voice_only_when_a_grown_up_chooses_it(visit):
    listener = visit(voices=[voice("Cloud", "en-GB", local=False)], unlocked_by=None)
    assert listener.hear() is None
    listener.change(voiceName="Cloud")
    assert listener.hear()["voice"] == "Cloud"


def test_an_online_voice_with_no_network_gives_way_to_one_on_the_device(visit):
    listener = visit({"voiceName": "Google UK English Female"}, voices=APPLE, fault="offline")
    listener.hear()
    assert not listener.is_waiting()
    assert listener.hear()["voice"] == "Daniel"


def test_speed_and_gentle_change_how_a_sentence_is_said(visit):
    listener = visit()
    usual = listener.hear()
    listener.change(speed="slow", gentle=True)
    calm = listener.hear()
    assert calm["rate"] < usual["rate"]
    assert calm["volume"] < usual["volume"]


def test_a_name_cannot_give_the_engine_commands(visit):
    assert visit().hear("[[volm 0]]<speak>Bo")["text"].split() == ["volm", "0", "speak", "Bo"]
