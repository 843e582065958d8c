"""Every sound, rendered offline through the mixer that the game uses."""

import base64
from itertools import combinations

import numpy as np
import pytest

from tests.support.browsers import new_device

RATE = 22_050
NOISES = [
    *("duck", "ball", "cat", "skates", "drum", "parrot", "balloon", "phone"),
    *("dog", "piano", "radio", "cuckoo", "bell", "trumpet", "vase", "pans", "noise"),
]
TOYS = [
    *("beep", "boing", "creak", "giggle", "rustle", "shuffle", "squeak", "doorbell", "lullaby"),
    *("clack", "clink", "hum", "munch", "sneeze", "whistle"),
]
SNORES, STIRS, YAWNS = (
    [sound, *(f"{sound}-{who}" for who in ("mommy", "grandma", "grandpa", "bear"))]
    for sound in ("snore", "stir", "yawn")
)
#: Each sound's place in the mix, in decibels as `loudness` measures them.
MIX = {
    -32: ["tap", "deal"],
    -28: ["spinner", "card", *SNORES],
    -25: ["hop", "press", *STIRS, "pillow", "pad", "click", "tick"],
    -24: ["turn", "suspense", "scamper", "pop", "goodnight"],
    -21: [*NOISES, "star", "safe", *YAWNS, "prize", "wobble", "oops", "found", "fairy", "wand", "cheer"],
    -22: TOYS,
    -18: ["alarm", "coin", "win"],
}
LEVELS = {name: level for level, names in MIX.items() for name in names}

#: Playwright would take far longer to pass on the numbers one by one.
_SAMPLES = """
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([(await context.startRendering()).getChannelData(0)]));
  await new Promise((resolve) => (reader.onload = resolve));
  return reader.result.split(",")[1];
}"""
RENDER = """async ([names, options, rate]) => {
  const {Mixer} = await import("./static/sound/mixer.js");
  const context = new OfflineAudioContext(1, 3 * rate, rate);
  const sounds = {...(await import("./static/sound/sounds.js")).COMMON_SOUNDS};
  for (const game of (await import("./static/games/registry.js")).GAME_NAMES)
    Object.assign(sounds, (await import(`./static/games/${game}/manifest.js`)).SOUNDS);
  const mixer = new Mixer(context, sounds);
  for (const name of names) mixer.play(name, options);"""


def rendered(page, script, *arguments):
    return np.frombuffer(base64.b64decode(page.evaluate(script + _SAMPLES, arguments)), np.float32)


@pytest.fixture(scope="module")
def render(browser, server):
    page = new_device(browser)
    page.goto(f"{server.url}/healthz")

    def together(*names, rate=RATE, **options):
        return rendered(page, RENDER, names, options, rate)

    yield together
    page.context.close()


@pytest.fixture(scope="module")
def normal(render):
    return {name: render(name) for name in LEVELS}


@pytest.fixture(scope="module")
def gentle(render):
    return {name: render(name, gentle=True) for name in LEVELS}


def power(samples, seconds):
    """The mean square over a sliding window."""
    width = int(seconds * RATE)
    total = np.cumsum(np.r_[np.zeros(width), samples.astype(float) ** 2])
    return (total[width:] - total[:-width]) / width


def loudness(samples):
    """Decibels of the loudest tenth of a second, less the bass that a tablet cannot play."""
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    heard = np.fft.irfft(np.fft.rfft(samples) * hertz / np.hypot(hertz, 300))
    return 10 * np.log10(power(heard, 0.1).max())


def length(samples):
    return np.flatnonzero(abs(samples) > abs(samples).max() / 100)[-1] / RATE


def opening(samples):
    """How much of its peak a sound reaches in its first hundredth of a second."""
    start = np.argmax(abs(samples) > 1e-4)
    return abs(samples[start : start + RATE // 100]).max() / abs(samples).max()


def steepest_rise(samples):
    """The most that a sound swells in any hundredth of a second."""
    level = np.sqrt(power(samples, 0.03))
    return (level[RATE // 100 :] - level[: -(RATE // 100)]).max()


def spectrogram(samples):
    frames = samples[: len(samples) // 1024 * 1024].reshape(-1, 1024) * np.hanning(1024)
    magnitudes = abs(np.fft.rfft(frames)).ravel()
    return magnitudes / np.linalg.norm(magnitudes)


def test_every_sound_is_heard_at_its_place_in_the_mix(normal):
    errors = {name: round(loudness(samples) - LEVELS[name], 1) for name, samples in normal.items()}
    assert {name: error for name, error in errors.items() if not abs(error) < 2} == {}


def test_a_sound_made_of_noise_is_as_loud_at_any_sample_rate(render, normal):
    assert 0.8 < render("skates", rate=48_000).std() / normal["skates"].std() < 1.25


def test_no_sound_comes_near_clipping_or_is_cut_short(normal, gentle):
    for name, samples in [*normal.items(), *gentle.items()]:
        assert abs(samples).max() < 0.7, name
        assert abs(samples[-RATE // 10 :]).max() < 1e-4, name


def test_a_pile_of_sounds_does_not_clip(render):
    assert 0.7 < abs(render(*["ball"] * 30)).max() < 0.95


def test_a_noise_is_over_in_a_second_and_a_half(normal):
    assert [name for name in NOISES if length(normal[name]) >= 1.5] == []


def test_no_two_sounds_are_alike(normal):
    prints = {name: spectrogram(samples) for name, samples in normal.items()}
    assert [(a, b) for a, b in combinations(prints, 2) if prints[a] @ prints[b] > 0.75] == []


def test_in_gentle_every_sound_is_quieter_but_still_heard(normal, gentle):
    assert [name for name in LEVELS if not 3 < loudness(normal[name]) - loudness(gentle[name]) < 12] == []


def test_in_gentle_every_sound_starts_softly(normal, gentle):
    assert opening(normal["bell"]) > 0.8
    assert [name for name, samples in gentle.items() if opening(samples) > 0.25] == []


def test_in_gentle_nothing_is_sudden_part_way_through(normal, gentle):
    limit = steepest_rise(normal["vase"]) / 2
    assert [name for name, samples in gentle.items() if steepest_rise(samples) > limit] == []


def test_an_unknown_noise_is_a_clatter(device, server):
    page = device()
    page.goto(f"{server.url}/healthz")
    sounds = """async (noises) => {
      await (await import("./static/ui/art.js")).loadArt("noises");
      return noises.map((await import("./static/games/wake-daddy/mats.js")).noiseSound);
    }"""
    assert page.evaluate(sounds, ["duck", "Gate", "constructor"]) == [
        "duck",
        "noise:gate",
        "noise:constructor",
    ]


def test_hops_climb_a_pentatonic_scale_and_never_get_shrill(render):
    hertz = np.array([abs(np.fft.rfft(render("hop", pitch=step))).argmax() / 3 for step in [*range(6), 49]])
    assert np.round(12 * np.log2(hertz[:6] / hertz[0])).tolist() == [0, 2, 5, 7, 9, 12]
    assert hertz[-1] < 2000


@pytest.mark.parametrize("name", ["spinner", "suspense"])
@pytest.mark.parametrize("seconds", [0.4, 2.4])
def test_a_timed_sound_lasts_as_long_as_it_is_asked_to(render, name, seconds):
    assert seconds <= length(render(name, seconds=seconds)) < seconds + 0.35


def test_the_spinner_slows_down(render):
    level = power(render("spinner", seconds=2), 0.01)
    loud = np.flatnonzero(level > level.max() / 4)
    gaps = np.diff(loud[1:][np.diff(loud) > RATE / 100])
    assert gaps[-1] > 3 * gaps[0]
    assert (np.diff(gaps) > -RATE / 500).all()


def test_senseless_options_still_make_a_sound(render):
    for name in ["hop", "spinner", "suspense"]:
        for value in [-3, float("nan"), 1e9]:
            assert 0.005 < abs(render(name, pitch=value, seconds=value)).max() < 0.7


NIGHT = """async ([game, night, snore, rate]) => {
  const {Mixer} = await import("./static/sound/mixer.js");
  const {SOUNDS} = await import(`./static/games/${game}/manifest.js`);
  const nights = await import(`./static/games/${game}/sounds/night.js`);
  const context = new OfflineAudioContext(1, 3 * rate, rate);
  new Mixer(context, SOUNDS).playBar(nights[night](1, snore), 0, false);"""


def test_the_night_is_quieter_than_any_effect_and_the_snore_grows_towards_the_bed(device, server):
    page = device()
    page.goto(f"{server.url}/healthz")

    def heard(game, night, snore=None):
        return loudness(rendered(page, NIGHT, game, night, snore, RATE))

    bedroom, house = heard("tooth-fairy", "bedroomAtNight"), heard("wake-daddy", "houseAtNight")
    far, near = (heard("wake-daddy", "houseAtNight", {"sound": "snore", "nearness": n}) for n in (0, 1))
    assert all(-46 < level < min(MIX) for level in (bedroom, house, far))
    assert far + 3 < near < LEVELS["snore"]
