"""Practice words."""

import csv
import io
import json

import pytest

from tests.support.callers import ENDLESS, REMOTE, Caller, hosting, refusal


def practising(server, lists, repeats=1, players=("Ana", "Bo")):
    host = hosting(server, players=players, **ENDLESS)
    host.put("/practice", {"lists": lists, "repeats": repeats})
    return host


def next_word(host):
    return host.play_until(lambda table: table["practice"])["practice"]


def mark(host, word, how):
    return host.ask("POST", "/practice/marks", {"turn": word["turn"], "said": word["said"], "mark": how})


def test_a_word_waits_exactly_at_the_start_of_each_turn_of_a_child_with_a_list(server):
    players = ["Ana", "Bo", {"name": "Beep", "robot": True}, "Cy"]
    host = practising(server, [["sun", "sock", "sea"], [], ["beep"], ["cat"]], players=players)
    with host.live() as live:
        assert live.next()["practice"] is None
        host.play_until(lambda table: table["version"] == 60)
        steps = live.drain()[1:]
    words = {0: [], 3: []}
    for step in (message for message in steps if message["type"] == "step"):
        began = [event["seat"] for event in step["events"] if event["type"] == "turn-began"]
        assert bool(step["practice"]) == (began in ([0], [3]))
        if step["practice"]:
            words[step["practice"]["seat"]].append(step["practice"]["word"])
    assert words[0][:6] == ["sun", "sock", "sea"] * 2
    assert set(words[3]) == {"cat"}


def test_a_word_stays_up_until_it_has_been_said_often_enough_or_is_skipped(server):
    host = practising(server, [["sun"], ["cat"]], repeats=2)
    word, before = next_word(host), host.get()
    assert mark(host, word, "again").json()["practice"] == word
    once = mark(host, word, "right").json()["practice"]
    assert once == {**word, "said": 1}
    assert refusal(mark(host, word, "right")) == (409, "stale")
    after = mark(host, once, "right").json()
    assert (after["practice"], after["state"], after["version"]) == (None, before["state"], before["version"])
    assert mark(host, next_word(host), "skipped").json()["practice"] is None
    assert host.get("/practice")["summary"] == [
        {"seat": 0, "name": "Ana", "word": "sun", "right": 2, "again": 1, "skipped": 0},
        {"seat": 1, "name": "Bo", "word": "cat", "right": 0, "again": 0, "skipped": 1},
    ]


def test_only_the_host_sets_lists_marks_words_and_reads_marks(server):
    host = practising(server, [["sun", "secret"], []], players=[REMOTE, "Bo"])
    word, guest = next_word(host), host.sit(0)
    refused = [
        mark(guest, word, "right"),
        guest.ask("PUT", "/practice", {"lists": [[], []]}),
        guest.ask("GET", "/practice"),
        guest.ask("GET", "/practice.csv"),
    ]
    assert [refusal(reply) for reply in refused] == [(403, "host-only")] * 4
    with guest.live() as live:
        mark(host, word, "skipped").raise_for_status()
        seen = json.dumps([live.drain(), guest.get(since=0), guest.get("/record")])
    assert "skipped" not in seen
    assert "secret" not in seen


def test_changing_one_list_keeps_the_other_childs_place_and_empty_lists_turn_practice_off(server):
    host = practising(server, [["one", "two"], []])
    next_word(host)
    host.move()
    assert next_word(host)["word"] == "two"
    assert host.put("/practice", {"lists": [["one", "two"], ["cat"]]})["practice"]["word"] == "two"
    assert host.put("/practice", {"lists": [[" ice  cream ", ""], []]})["practice"]["word"] == "ice cream"
    assert host.put("/practice", {"lists": [[], []]})["practice"] is None


def test_the_next_game_carries_on_through_the_list_with_no_marks(server):
    host = practising(server, [["one", "two", "three"], []], repeats=3)
    mark(host, next_word(host), "right")
    host.move()
    again = Caller(server, host.post("/again")["id"], host.token)
    assert next_word(again)["word"] == "two"
    assert again.get("/practice") == {"lists": [["one", "two", "three"], []], "repeats": 3, "summary": []}


def test_no_cell_of_the_spreadsheet_can_become_a_formula(server):
    words = ["=1+1", "+1", "-ing", "@sum", "\t=2", "a;=3", 'café, "au" lait']
    host = practising(server, [words, []], players=["=Ana", "Bo"])
    for _ in words:
        mark(host, next_word(host), "right")
    reply = host.ask("GET", "/practice.csv")
    assert reply.content.startswith(b"\xef\xbb\xbfseat,name,word,right,again,skipped\r\n")
    rows = list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert [row["word"] for row in rows] == ["'=1+1", "'+1", "'-ing", "'@sum", "'=2", "a;'=3", words[-1]]
    assert {row["name"] for row in rows} == {"'=Ana"}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"lists": [["sun"]]}, "each of the 2 seats"),
        ({"lists": [["sun"] * 5001, []]}, "5,000 words"),
        ({"lists": [[], ["s" * 81]]}, "list 2: a word is over the limit of 80"),
        ({"lists": [["s\0n"], []]}, "control character"),
        ({"lists": [["sun"], []], "repeats": 11}, "repeats"),
    ],
)
def test_bad_lists_are_refused_and_the_old_ones_stay(server, body, cause):
    host = practising(server, [["old"], []])
    reply = host.ask("PUT", "/practice", body)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]
    assert host.get("/practice")["lists"] == [["old"], []]
