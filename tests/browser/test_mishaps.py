"""Things that happen to a tablet in the middle of a game, and names that nobody expects."""

import pytest

from tests.support.browsers import HURRIED, SIZES
from tests.support.callers import eventually
from tests.support.listening import record_sounds, record_story, sounds, story
from tests.support.playing import (
    GAMES,
    LIVELY,
    SOUNDING,
    flaws,
    moves_since,
    open_menu,
    press_space,
    ready,
    set_hidden,
    sit,
    status,
    table_where,
    take_turns,
    tiny_table,
    touch_next,
    turn_to,
)
from tests.support.remote import await_event
from tests.support.waiting import await_hidden, await_shown

BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""
FULL = 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }'

#: The pieces, what each player holds, and whose turn it is: each drawing, and where it is laid out.
LOOK = """() => [...document.querySelectorAll(".piece, .corner, .holdings *")]
  .filter((node) => node.checkVisibility({visibilityProperty: true}))
  .map((node) => [node.src?.length, node.matches(".on-turn"), node.offsetLeft, node.offsetTop].join())
  .sort()"""

ODD_NAMES = ["W" * 40, "<img src=x onerror=alert(1)>{name}", "مريم بنت عبد الله!", ""]
STEPS = {"wake-daddy": ["spin", "press", None], "tooth-fairy": ["place", "spin", "draw", "wand", None]}


@pytest.mark.parametrize("storage", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_a_game_and_its_settings_still_survive_a_reload(device, server, storage):
    page = device("phone", reduced_motion="reduce")
    page.add_init_script(storage)
    page.goto(server.url)
    page.get_by_role("button", name="The Magic Tooth Fairy").tap()
    page.get_by_role("button", name="2 players").tap()
    page.get_by_role("button", name="Play", exact=True).tap()
    take_turns(page, 1)

    with page.expect_navigation():
        open_menu(page).get_by_label("Language").select_option("de")
    page.locator("html[lang=de]").first.wait_for(state="attached")
    take_turns(page, 1)

    assert server.table({"id": page.url.rsplit("/", 1)[1]})["version"] == 2


@pytest.mark.parametrize(("game", "moves", "played"), [("wake-daddy", 2, 3), ("tooth-fairy", 1, 4)])
def test_a_reload_at_any_step_shows_the_same_table(device, server, game, moves, played):
    page = sit(device("phone", HURRIED), server, tiny_table(server, game, moves=moves))

    def look():
        return page.evaluate(LOOK), page.locator("[data-next]").evaluate(
            "next => next.parentNode.style.cssText"
        )

    for _ in range(played):
        take_turns(page, 1)
        before = look()
        page.reload()
        ready(page)
        assert look() == before
        assert flaws(page) == []


def test_a_reload_in_the_middle_of_the_winning_move_loses_nothing(device, server):
    table = tiny_table(server, "tooth-fairy", moves=9)
    page = sit(device("phone", LIVELY), server, table)
    touch_next(page)
    eventually(lambda: moves_since(server, table))
    page.reload()
    assert not ready(page)
    assert "Ana wins" in status(page)


def test_leaving_in_the_middle_of_a_move_draws_nothing_into_the_closing_page(device, server):
    table = tiny_table(server, moves=2)
    page = sit(device("phone", SOUNDING), server, table)
    page.evaluate("""addEventListener("pagehide", () => {
      const watcher = new MutationObserver(() => localStorage.drew = "yes");
      watcher.observe(document.body, {childList: true, subtree: true});
    }, true)""")
    press_space(page)
    await_hidden(page, ".sound-notice")
    eventually(lambda: moves_since(server, table))
    page.goto(f"{server.url}/privacy")
    assert page.evaluate("localStorage.drew") is None


@pytest.mark.parametrize(("game", "moves"), [("wake-daddy", 3), ("tooth-fairy", 3)])
def test_turning_the_device_in_mid_animation_leaves_everything_in_its_place(device, server, game, moves):
    page = sit(device("phone", LIVELY), server, tiny_table(server, game, moves=moves))
    for _ in range(2):
        press_space(page)
        while not page.locator("[data-next]").count():
            turn_to(page, "phone-wide")
            turn_to(page, "phone")
    turn_to(page, "phone-wide")
    assert flaws(page) == []
    assert page.locator(".flyer, .held-up, .awaited").count() == 0

    turned = page.evaluate(LOOK)
    page.reload()
    ready(page)
    assert page.evaluate(LOOK) == turned


def test_a_tab_hidden_for_a_minute_comes_back_up_to_date_with_nothing_saved_up(device, server):
    table = tiny_table(server, moves=3)
    page = record_story(device("phone", SOUNDING))
    page.clock.install()
    sit(page, server, table)
    record_sounds(page)
    touch_next(page)
    eventually(lambda: moves_since(server, table))

    set_hidden(page, True)
    page.evaluate("sounds.length = 0")
    for _ in range(4):
        server.move(table)
        page.clock.fast_forward(15_000)
    # The wheel may also glow for the other player, three moves earlier.
    await_shown(page, ".stage:has(.on-turn[data-piece='1']) .wheel [data-next]")
    set_hidden(page, False)
    ready(page)

    assert sounds(page) == []
    assert "Daddy is awake!" not in story(page)
    assert flaws(page) == []
    take_turns(page, 1)
    assert moves_since(server, table) == 6


@pytest.mark.parametrize("game", GAMES)
def test_four_odd_names_on_the_full_board_stay_text_and_push_nothing_aside(device, server, game):
    page = device("phone", HURRIED)
    found = []
    for step in STEPS[game]:

        def wanted(table, step=step):
            return (table["state"]["next"], table["state"]["turn"]) == (step, 0)

        edition = "standard" if step else "short"
        sit(page, server, table_where(server, game, wanted, ODD_NAMES, edition=edition))
        await_shown(page, "[data-next]")
        assert page.locator(".corner .name").all_text_contents() == [*ODD_NAMES[:3], "Kai"]
        assert ODD_NAMES[0] in status(page) or step in ("press", "draw", "wand")
        for size in reversed(SIZES):
            turn_to(page, size)
            found += [f"{size}, {step}: {flaw}" for flaw in flaws(page)]
    assert found == []


def test_a_long_caption_still_fits_once_a_late_font_has_come(device, server):
    page, fonts = device("phone", HURRIED), []
    page.route("**/*.woff2", lambda route: fonts.append(route))
    page.goto(server.page_url(tiny_table(server, "tooth-fairy", ODD_NAMES[:2], moves=2)), wait_until="commit")
    ready(page)
    await_event(page, lambda: fonts)
    page.unroute("**/*.woff2")
    assert page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    assert flaws(page) == []


def test_a_name_in_a_sentence_is_never_markup_and_cannot_reorder_the_words_around_it(device, server):
    page = sit(device("phone", HURRIED), server, server.new_table("tooth-fairy", ODD_NAMES[1:]))
    for name in [*ODD_NAMES[1:3], "Zuri"]:
        assert page.locator("[role=status] > :last-child > bdi").text_content() == name
        take_turns(page, 1)
    assert page.locator("img[src=x]").count() == 0
