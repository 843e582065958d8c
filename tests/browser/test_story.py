"""What a table says: the narrator, the reminder, and the story that a screen reader gets."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import HURRIED
from tests.support.callers import REMOTE
from tests.support.listening import record_story, story, warp_time
from tests.support.playing import (
    LIVELY,
    moves_since,
    open_menu,
    play_to_the_end,
    press_space,
    ready,
    sit,
    status,
    take_turns,
    tiny_table,
    touch_next,
)
from tests.support.remote import await_turn, new_stroll, spin, without_websockets
from tests.support.speech import install_speech, spoken
from tests.support.waiting import await_true

NARRATED = LIVELY | {"voice": True}
#: Things that the tiny game of each kind must tell, in this order.
STORIES = {
    "wake-daddy": "red heart|the duck|Press the alarm|1!|2!|still asleep|Bo|the cat|Daddy is awake|the card|"
    "Back to bed|the same card|A feast|Ana wins|everyone",
    "tooth-fairy": "It’s a 1|Touch the cards|brave|a one or a two|backpack|Bo|under the pillow|"
    "magic wand|golden coin|Ana wins|everyone",
}


def untold(game, sentences, excused=()):
    """The parts of the game's story that are missing or out of order."""
    rest = iter(sentences)
    parts = [part for part in STORIES[game].split("|") if part not in excused]
    return [part for part in parts if not any(part in sentence for sentence in rest)]


@pytest.mark.parametrize(("game", "moves"), [("wake-daddy", 0), ("tooth-fairy", 2)])
def test_the_narrator_tells_the_whole_game_and_every_sentence_has_a_caption(device, server, game, moves):
    page = record_story(device("phone", HURRIED | {"voice": True}))
    install_speech(page)
    play_to_the_end(sit(page, server, tiny_table(server, game, moves=moves)), press_space)
    await_true(page, "() => speech.said.some(({text}) => text.includes('Hooray'))")

    prompts = {"Press the alarm", "Touch the cards", "a one or a two", "magic wand", "Bo"}  # Space cuts them.
    assert untold(game, spoken(page), prompts) == []
    assert untold(game, story(page)) == []
    assert set(spoken(page)) <= set(story(page))


@pytest.mark.parametrize("fault", ["never-starts", "never-ends"])
def test_a_child_plays_a_whole_game_against_a_robot_even_if_the_voice_hangs(device, server, fault):
    table = tiny_table(server, players=["Ana", {"name": "", "robot": True}])
    page = warp_time(device("phone", NARRATED))
    install_speech(page, fault=fault)
    sit(page, server, table)
    touches = 0
    while ready(page):
        touch_next(page)
        touches += 1
    assert (touches, moves_since(server, table)) == (7, 10)
    assert "Ana wins" in status(page)


def test_an_idle_child_gets_a_wiggle_and_one_reminder_but_not_behind_a_menu(device, server):
    page = device("phone", HURRIED | {"voice": True})
    install_speech(page)
    page.clock.install()
    sit(page, server, tiny_table(server))
    take_turns(page, 1)
    prompt = page.locator("[data-next]").get_attribute("aria-label")

    # A jump fires each timer once. Running the clock would outpace the heartbeat's replies.
    for _ in range(2):
        page.clock.fast_forward(15_000)
    assert page.locator(".wiggling > [data-next]").count() == 1
    assert spoken(page).count(prompt) == 2

    take_turns(page, 2)
    open_menu(page)
    page.clock.run_for(1000)
    before = spoken(page)
    page.clock.fast_forward(20_000)
    assert spoken(page) == before


def test_a_robot_waits_while_a_grown_up_has_the_menu_open(device, server):
    table = tiny_table(server, players=["Ana", {"name": "", "robot": True}], moves=2)
    page = device("phone", HURRIED)
    page.clock.install()
    sit(page, server, table)
    open_menu(page)
    server.move(table)
    expect(page.locator("[role=status]")).to_contain_text("Bop’s turn")
    for _ in range(4):
        page.clock.run_for(2000)
    assert moves_since(server, table) == 1

    page.keyboard.press("Escape")
    ready(page)
    assert moves_since(server, table) == 3


def test_a_screen_reader_hears_the_deal_and_can_ask_where_everyone_is(device, server):
    table = tiny_table(server)
    page = sit(record_story(device("phone", HURRIED)), server, table)
    assert {"Ana is in bed. Cards: cat.", "Bo is in bed. Cards: duck."} <= set(story(page))
    take_turns(page, 1)

    page.get_by_role("button", name="Where is everyone?").press("Enter")
    answer = "Ana is on space 1 of 2. Cards: cat. Bo is in bed. Cards: duck. It’s Ana’s turn."
    assert status(page) == f"{answer} Press the alarm clock 2 times."
    assert moves_since(server, table) == 1

    open_menu(page).get_by_role("button", name="Where is everyone?").click()
    sheet = page.get_by_role("dialog", name="Where is everyone?")
    assert " ".join(sheet.locator("p").all_inner_texts()) == answer


def test_the_caption_has_one_prompt_after_a_short_outage_and_none_once_the_seat_is_gone(server, visit):
    table = new_stroll(server, (REMOTE, "Ana"))
    guest = visit(table.sit(0), before=without_websockets)
    await_turn(guest)
    guest.network.drop()
    guest.locator("[data-next]").first.wait_for(state="detached")
    guest.network.mend()
    await_turn(guest)
    assert status(guest).count("Gran") == 1

    table.put("/seats/0", {"holder": "host"})
    expect(guest.get_by_role("status")).to_contain_text("It’s Gran’s turn.")
    assert "spin" not in status(guest)


def test_at_a_shared_table_each_device_narrates_only_its_own_turns_and_the_ending(server, visit):
    table = new_stroll(server, moves=3)
    voiced = {"before": install_speech, "settings": HURRIED | {"voice": True}}
    host, guest = visit(table, **voiced), visit(table.sit(1), **voiced)
    for page in host, guest:
        page.get_by_role("status").tap()
    for page in host, guest, host:
        spin(page)
    for page, other in (host, "Gran"), (guest, "Ana,"):
        await_true(page, "() => speech.said.some(({text}) => text.includes('Hooray'))")
        assert [line for line in spoken(page) if other in line] == []
    assert sum("red heart" in line for line in spoken(guest)) == 1
