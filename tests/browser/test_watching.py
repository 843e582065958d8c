"""Watching a game again, and with that every event that the rules can tell."""

import json
import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tiptoe
from tests.games.boards import tooth_fairy, wake_daddy
from tests.support.browsers import HURRIED, SIZES, axe_violations, screen
from tests.support.listening import record_story, story, warp_time
from tests.support.playing import GAMES, LIVELY, hurried_page, open_menu, status, tiny_table
from tiptoe.games.protocol import Event

#: Boards on which a few games meet every kind of event.
EVENTFUL = {
    "wake-daddy": [wake_daddy("red yellow/duck/2 red/cat/2 yellow/tuba/1 red yellow", alarm=(2, 3))],
    "tooth-fairy": [
        tooth_fairy("wobbly wobbly bed again wobbly", teeth=2, spinner=[1, 2, 3], deck=deck)
        for deck in ({"comes-out": 1, "fairy": 1, "courage": 1, "lost": 1, "no-luck": 1}, {"lost": 1})
    ],
}


def open_record(page, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def wait_for_words(page, words):
    expect(page.get_by_role("status")).to_contain_text(words)


def playout(edition, seed):
    """A record, and the kinds of event in it. A reason, a means or a card makes a kind of its own."""
    together = seed % 2 == 1
    game, chance = tiptoe.start(edition["game"], ["Ana", "Bo"], edition, together), random.Random(seed)
    moves, kinds = [], set()
    while (odds := game.state.odds()) and len(moves) < 50:
        moves += chance.choices(list(odds), list(odds.values()))
        for event in (event.as_data() for event in game.apply(moves[-1])):
            kinds.add((event["type"], event.get("reason") or event.get("by") or event.get("card")))
    return {
        "format": 1 + together,
        "together": together,
        "edition": edition,
        "players": [{"name": "Ana"}, {"name": "Bo"}],
        "moves": moves,
    }, kinds


def records_of_every_event(game):
    playouts = [playout(edition, seed) for edition in EVENTFUL[game] for seed in range(60)]
    unseen = set().union(*(kinds for _, kinds in playouts))
    modules = ("tiptoe.games.protocol", f"tiptoe.games.{game.replace('-', '_')}.events")
    assert {name for name, _ in unseen} == {e.type for e in Event.__subclasses__() if e.__module__ in modules}
    while unseen:
        record, kinds = max(playouts, key=lambda playout: len(playout[1] & unseen))
        unseen -= kinds
        yield record


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_event_is_played_in_full_motion_without_an_error(device, server, game):
    page = record_story(warp_time(device("phone", LIVELY)))
    for record in records_of_every_event(game):
        page.goto(f"{server.url}/watch")
        open_record(page, json.dumps(record).encode())
        page.get_by_role("button", name="Play", exact=True).wait_for()

        assert page.errors == []
        assert len(story(page)) > len(record["moves"])
        assert [line for line in story(page) if "undefined" in line or "{" in line] == []
        assert page.locator(".flyer, .held-up, .awaited").count() == 0
        changes = page.evaluate("animations.flatMap(animation => animation.changes)")
        assert set(changes) - {"offset", "easing"} == {"transform", "opacity"}


def test_a_finished_game_is_watched_again_with_pause_and_step(device, server):
    page = hurried_page(device, server, tiny_table(server, moves=10))
    open_menu(page).get_by_role("link", name="Watch the game again").click()
    press(page, "Pause")
    press(page, "From the start")
    wait_for_words(page, "Move 0 of 10.")
    assert axe_violations(page) == []
    for button, words in [
        ("One move on", "the duck!"),
        ("One move on", "Move 2 of 10."),
        ("One move back", "Move 1 of 10."),
    ]:
        press(page, button)
        wait_for_words(page, words)
    for size in SIZES:
        page.set_viewport_size(screen(size))
        expect(page.locator(".transport")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 360, "height": 640})
    assert "Move 1 of 10." in status(page)

    press(page, "Play")
    wait_for_words(page, "Ana wins")


def test_a_downloaded_record_opens_on_another_device_even_after_a_failure_and_bad_files(device, server):
    players = [{"name": "Ana", "look": "nina"}, {"name": "", "robot": True}]
    page = hurried_page(device, server, tiny_table(server, "tooth-fairy", players, moves=10))
    page.route("**/record", lambda route: route.fulfill(status=500, json={"detail": "down"}), times=1)
    open_menu(page).get_by_role("button", name="Download the record").click()
    expect(page.get_by_role("alert")).to_contain_text("isn’t answering")
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        open_menu(page).get_by_role("button", name="Download the record").click()
    record = Path(download.value.path()).read_bytes()
    faces = "faces => faces.map(face => face.src)"

    other = warp_time(device("phone", HURRIED))
    other.goto(f"{server.url}/watch")
    for bad, cause in [
        (b"", re.compile(r"^That game cannot be opened\. The file is empty\.\s*$")),
        (record[:-20], "JSON"),
        (record.replace(b"wand:coin", b"<b>spin:1</b>"), "move 10"),
        (json.dumps(json.loads(record) | {"format": 3}).encode(), "pgrade"),
        (b" " * 6_000_000, "5 MB"),
    ]:
        open_record(other, bad)
        expect(other.get_by_role("alert")).to_contain_text(cause)
    assert axe_violations(other) == []

    open_record(other, record.decode().replace("\n", "\r\n").encode("utf-16"))
    wait_for_words(other, "Ana wins")
    assert other.locator(".corner .face").evaluate_all(faces) == page.locator(".corner .face").evaluate_all(
        faces
    )


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("wake-daddy", "deal:duck deal:cat spin:yellow spin:red spin:red press:snore press:wake"),
        # A card lies face up for two moves before the next is drawn.
        ("tooth-fairy", "place:2 place:3 spin:2 spin:2 draw:lost spin:1 spin:1 draw:no-luck spin:1"),
    ],
    ids=GAMES,
)
def test_each_move_looks_and_reads_the_same_from_either_direction(device, server, game, moves):
    record, _ = playout(EVENTFUL[game][0], seed=0)
    record["moves"] = moves.split()
    last = sum(not move.startswith("deal:") for move in record["moves"])
    page = device("phone", HURRIED)
    page.goto(f"{server.url}/watch")
    open_record(page, json.dumps(record).encode())
    press(page, "From the start")
    press(page, "One move back")

    def look(move):
        wait_for_words(page, f"Move {move} of {last}.")
        things = page.locator(".wheel-disc, .pile-card, [data-piece]:not([hidden])")
        looks = "all => all.map(thing => [thing.src, [...thing.classList].sort(), thing.style.cssText])"
        return status(page), things.evaluate_all(looks)

    forwards = [look(0)]
    for move in range(1, last + 1):
        press(page, "One move on")
        forwards.append(look(move))
    for move in reversed(range(last)):
        press(page, "One move back")
        assert look(move) == forwards[move]


def test_ten_quick_steps_show_what_ten_slow_ones_do(device, server):
    game, chance = tiptoe.start("tooth-fairy", ["Ana", "Bo"]), random.Random(4)
    moves = []
    for _ in range(12):
        moves.append(game.draw(chance))
        game.apply(moves[-1])
    record = {"format": 1, "edition": game.edition.as_data(), "players": [{"name": "A"}, {"name": "B"}]}
    page = warp_time(device("phone", HURRIED))
    page.goto(f"{server.url}/watch")
    open_record(page, json.dumps(record | {"moves": moves}).encode())
    press(page, "Pause")
    step = page.get_by_role("button", name="One move on")
    pictures = "all => all.map(one => [one.src, one.style.transform])"
    shown = []
    for bursts in [1] * 10, [10]:
        press(page, "From the start")
        wait_for_words(page, "Move 0 of")
        for number, burst in enumerate(bursts, start=1):
            step.evaluate("(button, times) => { while (times--) button.click() }", burst)
            wait_for_words(page, f"Move {number * burst} of")
        shown.append([status(page), page.locator(":is(.wheel, .pile) *").evaluate_all(pictures)])
    assert shown[0][1]
    assert shown[1] == shown[0]
