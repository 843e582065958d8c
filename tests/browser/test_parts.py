import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import HURRIED, SIZES, axe_violations, screen
from tests.support.playing import centre, open_menu, press_space, ready, touch_next
from tests.support.speech import install_speech, spoken
from tests.support.waiting import await_true
from tiptoe.games.editions import shipped_edition
from tiptoe.printing.kit import parts_url

#: Makes the browser's randomness give these values, and then fail.
LOAD_DICE = "values => { crypto.getRandomValues = (array) => array.fill(values.shift() ?? missing) }"


def open_parts(device, server, address="", settings=HURRIED, **options):
    page = device("phone", settings, **options)
    page.goto(f"{server.url}/parts{address}")
    page.locator("main > *").first.wait_for(state="attached")
    return page


def use(page, act=touch_next):
    """Takes up whatever glows, and gives the caption once the next thing does."""
    ready(page)
    act(page)
    ready(page)
    return page.locator(".caption").text_content()


def choose_from_menu(page, label):
    open_menu(page).get_by_text(label).click()


def test_a_printed_kits_code_leads_to_its_own_spinner_which_the_narrator_reads(device, server):
    page = device("phone", {**HURRIED, "voice": True})
    install_speech(page)
    page.goto(f"{server.url}/parts?game=wake-daddy#spinner=orange,star,orange&alarm=1-1")
    expect(page.locator("option:checked")).to_have_text("Your printed kit or link")
    expect(page.locator(".part-tile")).to_have_text(["Spinner", "Daddy and the alarm"])
    page.get_by_role("link", name="Spinner").tap()
    page.evaluate(LOAD_DICE, [0, 1, 2, 0])
    for sector, (act, name) in enumerate(
        [(touch_next, "orange diamond"), (press_space, "purple star"), (touch_next, "orange diamond")]
    ):
        assert use(page, act).strip() == f"The {name}!"
        assert (
            page.locator(".wheel-disc").first.evaluate("disc => disc.style.transform")
            == f"rotate({-120 * sector}deg)"
        )
    assert "The purple star!" in spoken(page)

    page.get_by_role("link", name="Daddy and the alarm").tap()
    expect(page.locator("[data-next]")).to_have_accessible_name("Press the alarm clock!")
    assert "blanket" in use(page)
    page.go_back()
    expect(page.locator(".bench .wheel-symbol")).to_have_count(3)


def test_the_list_offers_shipped_and_kept_editions_and_knows_a_kits_code(device, server):
    short = parts_url(shipped_edition("tooth-fairy", "short"), f"{server.url}/")
    page = open_parts(device, server, short.partition("/parts")[2])
    expect(page.locator("option:checked")).to_have_text("Quick game")
    page.evaluate("""async () => {
        const { keepEdition } = await import("./static/backends/editions.js");
        const shipped = await (await fetch("api/editions")).json();
        keepEdition({ ...shipped["tooth-fairy"].standard, name: "<b>Ours", spinner: [1, 6] });
    }""")
    page.get_by_text("Parts for both games").click()
    expect(page.locator("option:checked")).to_have_text(["Full game", "Full game"])
    page.locator("select").last.select_option(label="<b>Ours")
    assert axe_violations(page) == []
    page.get_by_role("link", name="Spinner").last.click()
    expect(page).to_have_url(f"{server.url}/parts?game=tooth-fairy&part=spinner#spinner=1,6&deck=8,5,5,3,3")
    expect(page.locator(".bench .wheel-symbol")).to_have_count(2)
    expect(page.locator(".board-name")).to_have_text("<b>Ours")
    page.go_back()
    expect(page.locator("option:checked")).to_have_text(["Full game", "<b>Ours"])


def test_a_damaged_link_is_named(device, server):
    page = open_parts(device, server, "?game=wake-daddy&part=alarm#spinner=red,bl")
    expect(page.get_by_role("alert")).to_contain_text("can’t be read")
    expect(page.locator("[data-next]")).to_have_count(0)


def test_the_count_and_a_woken_sleeper_survive_a_reload_until_they_are_tucked_in_or_reset(device, server):
    page = open_parts(device, server, "?game=wake-daddy&part=alarm#spinner=red&alarm=2-2")
    count, glowing = page.locator(".press-count"), page.locator("[data-next]")
    use(page)
    page.reload()
    expect(count).to_have_text("1")
    touch_next(page)
    page.reload()
    expect(glowing).to_have_accessible_name(re.compile("blanket"))
    expect(count).to_have_text("2")
    assert "Night night" in use(page, press_space)
    use(page)
    expect(count).to_have_text("1")
    choose_from_menu(page, "Reset the alarm")
    expect(count).to_have_text("")


def test_every_press_of_the_alarm_counts_however_quickly_it_comes(device, server):
    page = open_parts(device, server, "?game=wake-daddy&part=alarm#spinner=red&alarm=9-9", {"speed": "slow"})
    ready(page)
    clock = centre(page.locator("[data-next]"))
    for _ in range(6):
        page.touchscreen.tap(*clock)
    expect(page.locator(".press-count")).to_have_text("6")


def test_a_lost_card_stays_out_until_it_is_touched_and_shuffling_brings_it_back(device, server):
    page = open_parts(device, server, "?game=tooth-fairy&part=cards#spinner=1&deck=1,0,0,1,0")
    page.evaluate(LOAD_DICE, [1, 0, 0])
    assert "lost" in use(page)
    assert "comes out" in use(page)
    page.reload()
    assert "comes out" in use(page, press_space)
    assert axe_violations(page) == []
    page.get_by_role("button", name="1 lost tooth").tap()
    expect(page.locator(".lost-cards")).to_be_hidden()
    assert "comes out" in use(page)
    assert "lost" in use(page, press_space)
    choose_from_menu(page, "Shuffle")
    expect(page.locator(".lost-cards")).to_be_hidden()
    expect(page.locator(".card-place img")).to_be_hidden()


def test_with_every_card_lost_finding_a_tooth_is_what_glows(device, server):
    page = open_parts(device, server, "?game=tooth-fairy&part=cards#spinner=1&deck=0,0,0,1,0")
    assert "No cards left" in use(page)
    assert "Found it" in use(page, press_space)
    expect(page.locator(".pile [data-next]")).to_be_visible()


def test_the_bed_turns_a_tooth_into_a_coin_and_the_screen_stays_awake(device, server):
    page = device("phone", HURRIED)
    page.add_init_script("""Object.defineProperty(navigator, "wakeLock", {value: {
        request: async (kind) => Object.assign(new EventTarget(), {release() {}}, {kind: window.held = kind}),
    }})""")
    page.goto(f"{server.url}/parts?game=tooth-fairy&part=bed")
    assert "wand" in use(page)
    expect(page.locator(".big-coin")).to_be_hidden()
    assert "golden coin" in use(page, press_space)
    expect(page.locator(".big-coin")).to_be_visible()
    assert "Touch the tooth" in use(page)
    expect(page.locator(".big-coin")).to_be_hidden()
    assert page.evaluate("() => held") == "screen"


def test_changing_part_in_the_middle_of_a_spin_leaves_only_the_new_part(device, server):
    page = open_parts(device, server, "?game=tooth-fairy&part=spinner", {"speed": "slow", "voice": False})
    touch_next(page)
    page.get_by_role("link", name="Wobbly Tooth cards").dispatch_event("click")
    expect(page.locator(".pile [data-next]")).to_be_attached()
    expect(page.locator(".caption")).to_have_text("Take a card!")


@pytest.mark.parametrize(
    ("address", "size", "language", "prompt"),
    [
        ("wake-daddy&part=spinner", "phone", "es", "¡Toca la ruleta"),
        ("wake-daddy&part=alarm", "phone-wide", "fr", "Appuie sur le réveil"),
        ("tooth-fairy&part=bed", "tablet", "de", "Tippe auf den Zahn"),
    ],
)
def test_a_part_fills_any_screen_in_any_language_and_axe_finds_nothing(
    device, server, address, size, language, prompt
):
    page = device(size, HURRIED | {"language": language})
    page.goto(f"{server.url}/parts?game={address}")
    expect(page.locator(".caption")).to_contain_text(prompt)
    assert axe_violations(page) == []
    for size in SIZES:
        page.set_viewport_size(screen(size))
        await_true(
            page,
            """() => {
            const box = document.querySelector("[data-next]").getBoundingClientRect();
            const across = Math.min(box.right, innerWidth) - Math.max(box.left, 0);
            return across >= 80 && box.height >= 80 && box.bottom < innerHeight - 30;
        }""",
        )
