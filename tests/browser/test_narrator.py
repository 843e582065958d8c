"""Our own voice: whole games with nothing else to speak, the ways it gives way, and how it is mixed."""

import json
import os
from itertools import pairwise

import pytest

from scripts.voice.lines import CHILDREN, ROBOTS
from tests.support.bare_page import BarePage
from tests.support.browsers import HURRIED, new_device
from tests.support.bundling import bundled_web
from tests.support.playing import GAMES, open_menu, play_to_the_end, touch_next
from tests.support.speech import install_speech, speech_double
from tests.support.static_host import StaticHost, start_game, wait_until_offline_ready, whole_site
from tests.support.waiting import await_true
from tiptoe.site.files import WEB

#: French has the most forms to find a clip by. After a recording, run this in its language too.
NARRATED = os.environ.get("TIPTOE_NARRATED", "fr").split(",")
OURS = {"voice": True, "voiceName": ""}

#: Notes the text of each clip that is looked for, and of each that starts on a running context. Clips play
#: twenty times as fast, and the narrator waits `patience` for one, so that a busy machine loses none.
EAVESDROP = """async () => {
  const {Recordings} = await import("./static/narrator/recordings.js");
  const {Narrator} = await import("./static/narrator/narrator.js");
  const [{clipOf}, {say}] = [Recordings.prototype, Narrator.prototype];
  const texts = new WeakMap();
  Object.assign(window, {wanted: [], heard: [], missing: [], speaking: 0, patience: 40000});
  Recordings.prototype.clipOf = async function (text) {
    wanted.push(text);
    const mp3 = await clipOf.call(this, text);
    if (mp3) texts.set(mp3, text);
    else missing.push(text);
    return mp3;
  };
  Narrator.prototype.say = function (...line) {
    speaking++;
    return say.apply(this, line).finally(() => speaking--);
  };
  waits.clip = () => patience;
  const {decodeAudioData} = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (mp3) {
    const clip = await decodeAudioData.call(this, mp3);
    // The page may have asked for its first line before anyone was listening.
    if (texts.has(mp3)) texts.set(clip, texts.get(mp3));
    return clip;
  };
  const isLoud = (sample) => sample > 0.1;
  const {start} = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    const isClip = this.context.state === "running" && texts.has(this.buffer);
    if (isClip && this.buffer.getChannelData(0).some(isLoud))
      heard.push(texts.get(this.buffer));
    this.playbackRate.value = window.haste ?? 20;
    start.apply(this, when);
  };
}"""


def touch_when_told(page):
    await_true(page, "() => speaking === 0")
    touch_next(page)


@pytest.mark.parametrize("language", NARRATED)
def test_both_games_are_narrated_from_start_to_end_with_no_speech_api_and_no_network(
    device, tmp_path, language
):
    page = device("phone", HURRIED | OURS | {"language": language}, service_workers="allow")
    install_speech(page, fault="missing")
    words = json.loads((WEB / "locales" / f"{language}.json").read_bytes())
    with StaticHost(tmp_path, whole_site(bundled_web())) as host:
        page.goto(host.url)
        wait_until_offline_ready(page)
    page.context.set_offline(True)
    for game in GAMES:
        page.goto(host.url)
        page.evaluate(EAVESDROP)
        page.get_by_role("heading", name="Tiptoe").tap()
        await_true(page, "line => heard.includes(line)", words["line.home"])
        start_game(page, game)
        play_to_the_end(page, touch_when_told)
        endings = [words["line.hooray"], words["line.your-party"]]
        await_true(page, "lines => lines.some((line) => heard.includes(line))", endings)
        heard, missing = page.evaluate("[heard, missing]")
        assert missing == []
        assert {words["line.won"].format(name=name) for name in (*CHILDREN, *ROBOTS)} & set(heard)
        assert len(set(heard)) >= 8, heard
    assert page.errors == []


@pytest.fixture(scope="module")
def tab(browser, server):
    page = new_device(browser)
    yield BarePage(page, server)
    page.context.close()


@pytest.fixture
def visit(tab):
    def load(setup="", touched=True, **settings):
        tab.load(f"{speech_double()}; await ({EAVESDROP})(); {setup}", **{"effects": False, **settings})
        tab.run('await (await import("./static/ui/language.js")).loadLanguage(settings.language)')
        if touched:
            tab.tap()
        return tab

    yield load
    tab.page.unroute("**/pack-*.bin")
    assert tab.page.errors == []


def say(bare, key, always=False, **values):
    """What our voice said, and what the device's did."""
    bare.run("heard.length = speech.said.length = 0")
    bare.run(f"await narrator.say({json.dumps(key)}, {json.dumps(values)}, {json.dumps({'always': always})})")
    return tuple(bare.run("[heard, speech.said.map(({text}) => text)]"))


def test_a_child_with_a_name_is_not_called_by_their_characters(visit):
    ana, mia = {"name": "Ana", "ownName": "Mia"}, {"name": "Mia", "ownName": "Mia"}
    bare = visit()
    assert say(bare, "line.won", **mia) == (["Mia wins the game!"], [])
    assert say(bare, "line.spin.first", **ana) == (["Touch the wheel to spin it!"], [])
    assert say(bare, "line.character", **ana) == ([], [])
    assert say(visit(voiceName="device"), "line.won", **ana) == ([], ["Ana wins the game!"])
    assert say(visit(language="de"), "line.won", **ana) == ([], ["Gewonnen!"])


def test_where_everyone_is_comes_in_whole_sentences_or_else_all_in_the_devices_voice(visit):
    bare, mia = visit(), {"name": "Mia", "ownName": "Mia", "spaces": 40, "cards": "cat"}
    assert say(bare, "daddy.where.track", space=28, **mia) == (["Where is Mia?", "On space 28."], [])
    assert say(bare, "daddy.where.track", space=29, **mia) == ([], ["Mia is on space 29 of 40. Cards: cat."])


def test_typed_words_go_to_a_voice_that_may_send_them_away_only_by_choice(visit):
    android = "Object.defineProperty(navigator, 'userAgent', {value: 'Linux; Android 14'})"
    phone = f"speech.options.voices.forEach((voice) => (voice.voiceURI = voice.name)); {android}"
    bare = visit(phone, language="de")
    assert say(bare, "practice.word", word="Oma Ilse") == ([], [])
    assert say(bare, "line.daddy.noise", noise="Ilses Flöte") == ([], [])
    assert say(bare, "line.daddy.noise", noise="Katze") == ([], ["Oje, die Katze!"])
    assert say(visit(phone, voiceName="device"), "practice.word", word="Ilse") == ([], ["Ilse"])


def test_a_word_is_found_in_any_letter_case_and_ones_own_goes_to_the_device(visit):
    bare = visit()
    assert say(bare, "practice.word", word="Spider") == (["Spider"], [])
    assert say(bare, "practice.word", word="constructor") == ([], ["constructor"])


def test_with_every_switch_off_only_a_word_that_is_asked_for_is_said(visit):
    bare = visit(voice=False)
    assert say(bare, "line.home") == ([], [])
    assert say(bare, "practice.word", always=True, word="spider") == (["spider"], [])


def test_nothing_is_fetched_or_waited_for_before_the_first_touch(visit):
    bare = visit(touched=False)
    say(bare, "line.home")
    assert bare.run("[wanted, heard, speaker.blocked]") == [[], [], True]


@pytest.mark.parametrize(
    "fault",
    [lambda route: None, lambda route: route.abort(), lambda route: route.fulfill(body="<html>")],
    ids=["hangs", "fails", "is-not-sound"],
)
def test_a_clip_that_does_not_come_gives_way_to_the_device(visit, fault):
    bare = visit("patience = 200")
    bare.page.route("**/pack-*.bin", fault)
    assert say(bare, "line.hooray") == ([], ["Hooray for everyone!"])


def test_a_line_that_cannot_go_on_lets_go_of_whoever_waits(visit):
    bare = visit("window.haste = 0.001")
    for stop in [
        lambda: bare.run("narrator.hush()"),
        lambda: bare.change(voice=False) or bare.change(voice=True),
        lambda: bare.set_hidden(True),
    ]:
        bare.run(
            "heard.length = 0; window.over = false; narrator.say('line.home').then(() => over = true); 0"
        )
        bare.until("heard.length")
        assert not bare.run("over")
        stop()
        bare.until("over")
    assert bare.run("speech.said") == []


def test_a_grown_up_chooses_the_voice_and_hears_it(device, server):
    page = device("tablet", HURRIED | OURS)
    install_speech(page)
    page.goto(server.url)
    page.evaluate(EAVESDROP)
    choice = open_menu(page).get_by_role("combobox", name="Voice")
    choice.select_option(label="The device’s, with typed names")
    await_true(page, "() => speech.said.at(-1)?.text === 'Hello! Shall we play?'")
    choice.select_option(label="Tiptoe’s own")
    await_true(page, "() => heard.at(-1) === 'Hello! Shall we play?'")


#: Three seconds of a steady effect or none, under a steady "voice" that is cut after one.
MIX = """
  const {Mixer} = await import("./static/sound/mixer.js");
  const rate = 8000;
  window.mix = async (effect, voice) => {
    const context = new OfflineAudioContext(1, 3 * rate, rate);
    const mixer = new Mixer(context, sounds);
    const buffer = new AudioBuffer({length: 3 * rate, sampleRate: rate});
    buffer.getChannelData(0).fill(voice);
    const cut = new AbortController();
    if (effect) mixer.play("suspense", {seconds: 3});
    if (voice !== null) mixer.speak(buffer, {signal: cut.signal});
    context.suspend(1).then(() => (cut.abort(), context.resume()));
    return (await context.startRendering()).getChannelData(0);
  };
  const sounds = (await import("./static/sound/sounds.js")).COMMON_SOUNDS;
  window.level = (samples, from, to) => Math.hypot(...samples.slice(from * rate, to * rate)); 0"""


def test_effects_duck_under_the_voice_and_a_cut_fades_without_a_click(visit):
    bare = visit(f"window.haste = 1; {MIX}")
    bare.run("window.takes = [await mix(true, null), await mix(true, 0), await mix(false, 0.5)]; 0")
    under, after = bare.run(
        "[[0.5, 1], [2, 2.5]].map((at) => level(takes[1], ...at) / level(takes[0], ...at))"
    )
    assert (under, after) == pytest.approx((0.4, 1), rel=0.15)
    cut = bare.run("[...takes[2].slice(7900, 8600)]")
    assert (cut[0], cut[-1]) == pytest.approx((0.5, 0), abs=0.001)
    assert max(abs(a - b) for a, b in pairwise(cut)) < 0.02


def test_the_silence_at_the_start_of_a_clip_is_skipped_and_none_of_its_sound(visit):
    bare = visit(f"window.haste = 1; {MIX}")
    samples = bare.run("""{
      const context = new OfflineAudioContext(1, rate, rate);
      const clip = new AudioBuffer({length: rate / 2, sampleRate: rate});
      clip.getChannelData(0).fill(0.005, rate / 10, rate / 5).fill(0.5, rate / 5);
      new Mixer(context, sounds).speak(clip);
      [...(await context.startRendering()).getChannelData(0)]
    }""")
    soft, loud = (next(at for at, sample in enumerate(samples) if sample > level) for level in (0.004, 0.4))
    assert (soft / 8000, (loud - soft) / 8000) == pytest.approx((0.01, 0.1), abs=0.002)
