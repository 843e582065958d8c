"""The house rule and a table's look, through everything that a table does."""

import pytest

from tests.support.callers import REMOTE, Caller, hosting, refusal
from tiptoe.games.records import read_record

LOOK = {"sleeper": "grandma", "skin": "2"}


@pytest.mark.parametrize("game", ["wake-daddy", "tooth-fairy"])
def test_both_reach_the_record_the_replay_and_the_next_game(server, game):
    host = hosting(server, game, edition="short", together=True, look=LOOK)
    end = host.finish()
    assert (end["state"]["winner"], end["state"]["winners"]) == (None, [0, 1])
    record = host.get("/record")
    assert read_record(record).state.as_data() == end["state"]
    replay = server.http.post("/api/records/replay", json=record).json()
    assert replay["steps"][-1]["state"] == end["state"]
    for told in end, record, replay, host.post("/again"):
        assert (told["together"], told["look"]) == (True, LOOK)


def test_a_table_without_them_has_the_released_record(server):
    host = hosting(server)
    assert (host.get()["together"], host.get()["look"]) == (False, {})
    assert list(host.get("/record")) == ["format", "edition", "players", "moves"]


def test_a_helper_takes_the_turn_with_their_own_token(server):
    def is_helping(table):
        return table["state"]["mover"] != table["state"]["turn"]

    host = hosting(server, "tooth-fairy", [REMOTE, REMOTE], edition="short", together=True)
    while not is_helping(table := host.play_until(lambda t: is_helping(t) or not t["state"]["next"])):
        host = Caller(server, host.post("/again")["id"], host.token)  # Nobody needed help.
    helper, mover = table["state"]["turn"], table["state"]["mover"]
    helping, helped = host.sit(helper), host.sit(mover)
    assert refusal(helped.try_move()) == (403, "not-your-turn")
    assert helping.try_move().status_code == 200


@pytest.mark.parametrize("look", [{"a": "b" * 41}, dict.fromkeys("abcdefghi", ""), {"a": 1}, "grandma"])
def test_a_look_is_small(server, look):
    reply = server.http.post("/api/tables", json={"game": "wake-daddy", "players": [{}, {}], "look": look})
    assert (reply.status_code, "look" in reply.json()["detail"]) == (422, True)
