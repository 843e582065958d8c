"""Practice words."""

import csv
import io
import json
import time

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
        ({"lists": [["sun"], []], "per_turn": 6}, "per_turn"),
        ({"lists": [[{"word": "sun", "picture": "p" * 101}], []]}, "picture"),
    ],
)
def test_bad_lists_are_refused_and_the_old_ones_stay(server, body, cause):
    host = practising(server, [["old"], []])
    reply = host.ask("PUT", "/practice", body)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]
    assert host.get("/practice")["lists"] == [["old"], []]


def mark_once(host, word, how, mark_id, **more):
    return host.post("/practice/marks", {**word, "mark": how, "id": mark_id, **more})


def undo(host, mark_id):
    return host.ask("DELETE", f"/practice/marks/{mark_id}")


def test_a_turn_can_have_several_different_words_and_the_next_turn_goes_on_from_those_shown(server):
    host = hosting(server, **ENDLESS)
    host.put("/practice", {"lists": [["a", "b", "a", "c", "d", "e"], ["x", "y"]], "per_turn": 3})
    word, seen = next_word(host), []
    while word:
        seen.append((word["word"], word["nth"], word["of"]))
        word = mark(host, word, "skipped" if word["word"] == "b" else "helped").json()["practice"]
    assert seen == [("a", 0, 3), ("b", 1, 3), ("c", 2, 3)]
    host.move()
    assert (next_word(host)["word"], next_word(host)["of"]) == ("x", 2)
    host.move()
    assert next_word(host)["word"] == "d"
    assert host.get()["tries"] == [2, 0]


def test_a_mark_that_is_sent_twice_or_after_the_table_has_moved_on_counts_once(server):
    host = practising(server, [["sun"], ["cat"]])
    sun = next_word(host)
    for _ in range(2):
        assert mark_once(host, sun, "again", "first-mark")["tries"] == [1, 0]
    host.move()
    cat = next_word(host)
    for _ in range(2):
        table = mark_once(host, sun, "helped", "second-mark", at=1_700_000_000)
        assert (table["tries"], table["practice"]) == ([2, 0], cat)
    first, second = host.get("/practice/marks")["marks"]
    assert abs(first.pop("at") - time.time()) < 600
    assert first == {"id": "first-mark", "seat": 0, "word": "sun", "mark": "again"}
    assert second == {"id": "second-mark", "at": 1_700_000_000, "seat": 0, "word": "sun", "mark": "helped"}
    for bad in {"seat": 2}, {"word": "a\0"}:
        assert host.ask(
            "POST", "/practice/marks", {**sun, "mark": "right", "id": "third-mark", **bad}
        ).is_client_error


def test_undoing_the_last_mark_brings_its_word_back_and_it_stays_undone(server):
    host = practising(server, [["sun"], []], repeats=2)
    word = next_word(host)
    first = mark(host, word, "right").json()
    assert mark_once(host, first["practice"], "helped", "second-mark")["practice"] is None
    assert refusal(undo(host, first["last_mark"])) == (409, "not-last")
    assert refusal(undo(host, "never-made")) == (404, "no-such-mark")
    assert refusal(undo(host.holding("a guest's"), "second-mark")) == (403, "host-only")
    for table in (
        undo(host, "second-mark").json(),
        undo(host, "second-mark").json(),
        mark_once(host, first["practice"], "helped", "second-mark"),
    ):
        assert table == {**first, "revision": first["revision"] + 2}
    host.move()
    table = undo(host, first["last_mark"]).json()
    assert (table["practice"], table["tries"], table["last_mark"]) == (None, [0, 0], None)
    assert host.get("/practice")["summary"] == host.get("/practice/marks")["marks"] == []


def test_a_picture_goes_with_its_word_and_null_keeps_a_list(server):
    lists = [[{"word": "sun", "picture": "2600"}, "sock"], ["cat"]]
    host = practising(server, lists)
    host.put("/practice", {"lists": [None, ["dog"]], "per_turn": 2})
    again = Caller(server, host.post("/again")["id"], host.token)
    assert (next_word(again)["picture"], next_word(again)["of"]) == ("2600", 2)
    assert again.get("/practice")["lists"] == [lists[0], ["dog"]]


def test_words_sent_to_a_table_that_was_played_again_reach_the_game_being_played(server):
    first = latest = practising(server, [["old"], []])
    for _ in range(2):
        latest = Caller(server, latest.post("/again")["id"], first.token)
    assert first.put("/practice", {"lists": [["new"], []]})["id"] == first.id
    assert next_word(latest)["word"] == "new"
    assert first.get("/practice")["lists"] == [["new"], []]


def test_the_spreadsheet_can_have_semicolons_and_counts_help_if_there_was_any(server):
    host = practising(server, [["a,=1;b"], []])
    mark(host, next_word(host), "helped")
    reply = host.ask("GET", "/practice.csv", params={"separator": "semicolon"})
    assert reply.content.decode("utf-8-sig").splitlines() == [
        "seat;name;word;right;again;skipped;helped",
        """1;Ana;"a,'=1;b";0;0;0;1""",
    ]
