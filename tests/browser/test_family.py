"""A family's own voices and faces, their keepsakes, and the night when a tooth comes out."""

import io
import math
import struct
import wave

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.printing.pdfs import Kit
from tests.support.browsers import HURRIED, axe_violations, launch_chromium, new_device, unpainted
from tests.support.listening import warp_time
from tests.support.playing import open_menu, press_space, ready
from tests.support.practising import brisk_device
from tests.support.static_host import StaticHost, bundled_site, start_game
from tests.support.waiting import await_shown, await_true

ALOUD = HURRIED | {"voice": True, "effects": True, "voiceName": ""}
#: Notes the length of each recording that is played, and every microphone that was lent.
EARS = """
  window.heard = [];
  const {start} = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    heard.push(this.buffer.duration.toFixed(2));
    this.playbackRate.value = 16;
    return start.apply(this, when);
  };
  window.lent = [];
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wish) => {
    const stream = await ask(wish);
    lent.push(...stream.getTracks());
    return stream;
  };"""


@pytest.fixture
def with_microphone(browser, tmp_path):
    """Makes pages whose microphone hears a steady hum."""
    with wave.open(str(tmp_path / "hum.wav"), "wb") as hum:
        hum.setparams((1, 2, 48_000, 0, "NONE", ""))
        hum.writeframes(
            b"".join(struct.pack("<h", int(9000 * math.sin(i * math.pi / 60))) for i in range(48_000))
        )
    flags = "--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={tmp_path / 'hum.wav'}"
    own = launch_chromium(browser.browser_type, *flags, "--use-fake-ui-for-media-stream")

    def make():
        page = warp_time(unpainted(new_device(own, "tablet", ALOUD)))
        page.add_init_script(EARS)
        return page

    yield make
    own.close()


def record(page, button, ms):
    """Gives the take's length, which on a busy machine is well over `ms`."""
    button.click()
    page.get_by_role("button", name="Hold, and speak").hover()
    page.mouse.down()
    page.get_by_text("Speak now").wait_for()
    page.evaluate("heard.length = 0")
    page.wait_for_timeout(ms)
    page.mouse.up()
    await_true(page, "() => heard.length")
    assert page.evaluate("lent.every((track) => track.readyState === 'ended')")
    page.get_by_role("button", name="Keep it").click()
    expect(page.get_by_role("button", name="Keep it")).to_have_count(0)
    page.keyboard.press("Escape")
    return page.evaluate("heard[0]")


def record_each(page, buttons):
    """Each take is longer than the last, so it is known by its length when it is played."""
    takes = ["0"]
    for button in buttons:
        takes.append(record(page, button, 1000 * float(takes[-1]) + 300))
    return takes[1:]


def test_two_children_are_called_by_name_hear_a_snore_and_find_their_keepsakes_on_another_device(
    with_microphone, tmp_path
):
    with StaticHost(tmp_path / "site", bundled_site()) as host:
        page = with_microphone()
        page.goto(f"{host.url}family.html")
        page.get_by_label("Name or initials").fill("Bia, Tom")
        page.get_by_role("button", name="Add a child").click()
        names = page.get_by_role("button", name="Record the name")
        expect(names).to_have_count(2)
        assert (axe_violations(page), page.evaluate("lent.length")) == ([], 0)
        expect(page.get_by_text("Recorded: 0 of 30")).to_be_visible()
        buttons = [
            *names.all(),
            *(page.get_by_role("button", name=name) for name in ("A big snore", "Lead me")),
        ]
        takes = record_each(page, buttons)
        photo = io.BytesIO()
        Image.new("RGB", (900, 600), "red").save(photo, "JPEG")
        file = {"name": "bia.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
        page.get_by_label("Use a photo").first.set_input_files(file)
        expect(page.locator(".family .photo")).to_have_count(1)

        page.goto(host.url)
        with page.expect_download() as before:
            open_menu(page).get_by_role("button", name="Save everything").click()
        other = with_microphone()
        restore(other, host, before.value.path())
        other.locator("[data-game=wake-daddy]").tap()
        other.get_by_role("button", name="2 players").tap()
        for number, name in enumerate(["Bia", "Tom"], start=1):
            other.get_by_role("button", name=f"Player {number} is").tap()
            other.get_by_role("dialog").get_by_role("button", name=name, exact=True).tap()
        other.get_by_role("button", name="Back").tap()
        start_game(other, "wake-daddy")
        ready(other)
        host.kill()
        expect(other.locator(".corner .photo")).to_have_count(1)
        while ready(other):
            if other.locator("[data-wheel] [data-next]").count():
                await_true(other, f"() => heard.includes('{takes[3]}')")
                other.evaluate(f"heard = heard.filter((take) => take !== '{takes[3]}')")
            press_space(other)
        assert set(takes[:3]) <= set(other.evaluate("heard"))
        expect(other.locator(".gifts [data-keepsake]")).to_have_count(2)
        gifts = set(
            other.locator("[data-keepsake]").evaluate_all("all => all.map((toy) => toy.dataset.keepsake)")
        )

        host.start()
        other.goto(host.url)
        with other.expect_download() as after:
            open_menu(other).get_by_role("button", name="Save everything").click()
        restore(page, host, after.value.path())
        page.get_by_role("button", name="Our toys").tap()
        found = set()
        for name in "Bia", "Tom":
            page.get_by_role("button", name=f"The toys of {name}").tap()
            found.add(page.locator("[data-keepsake]").get_attribute("data-keepsake"))
        page.evaluate("animations.length = 0")
        page.locator("[data-keepsake]").tap()
        assert (found, page.evaluate("animations.length"), axe_violations(page)) == (gifts, 1, [])
        assert page.errors == other.errors == []


def restore(page, host, file):
    page.goto(host.url)
    menu = open_menu(page)
    menu.get_by_label("Restore").set_input_files(file)
    expect(menu).to_contain_text("Restored")
    with page.expect_event("load"):
        page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "only to an https address"),
        (
            "navigator.mediaDevices.getUserMedia = () => "
            "Promise.reject(new DOMException('', 'NotAllowedError'))",
            "not allowed to use the microphone",
        ),
    ],
    ids=["plain-http", "refused"],
)
def test_a_microphone_that_cannot_be_had_is_explained(device, server, script, cause):
    page = device()
    page.add_init_script(script)
    page.goto(f"{server.url}/family")
    page.get_by_role("button", name="A big snore").click()
    page.keyboard.press("Space")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(cause)


def test_a_tooth_waits_for_the_morning_through_a_reload_and_keeps_its_date_until_it_is_undone(device, server):
    page = brisk_device(device)
    page.goto(f"{server.url}/?game=tooth-fairy")
    page.get_by_label("Name of player 1").fill("Bia")
    page.get_by_role("button", name="My tooth came out!").tap()
    expect(page.locator("[data-tooth]")).to_have_count(20)
    assert axe_violations(page) == []
    for tooth in "upper-1", "lower-6":
        page.locator(f"[data-tooth={tooth}]").tap()
    page.locator("[data-next]").tap()
    page.locator(".bedtime [data-next]").tap()
    expect(page.get_by_role("status")).to_contain_text("hold the cog")
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("hold the cog")
    assert page.locator("[data-next]").count() == 0

    menu = open_menu(page, more=False)
    menu.get_by_label("A line of your own").fill("Keep <b>brushing")
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    menu.get_by_role("button", name="Print").click()
    await_true(page, "() => window.printed")
    [letter] = Kit(page.pdf()).pages
    assert "Dear Bia," in letter and "Keep <b>brushing" in letter and "morning" not in letter
    menu.get_by_role("button", name="It is morning").click()
    page.locator(".bedtime [data-next]").tap()
    await_shown(page, ".way-home")
    expect(page.get_by_role("status")).to_contain_text("coin")

    page.reload()
    expect(page.locator(".gone")).to_have_attribute("data-tooth", "lower-6")
    open_menu(page, more=False).get_by_role("button", name="Undo").click()
    expect(page.locator("[data-tooth]:not(.gone)")).to_have_count(20)
