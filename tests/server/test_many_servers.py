"""Two servers that share a PostgreSQL, with no sticky routing."""

from contextlib import ExitStack
from functools import partial

import pytest

from tests.support.callers import ENDLESS, REMOTE, Caller, at_once, eventually, hosting, refusal
from tests.support.servers import Server

LISTENERS = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"


@pytest.fixture(scope="module")
def servers(postgres):
    """Both start at once, on an empty database."""
    url = postgres.new_database()
    with ExitStack() as stack:
        yield at_once(*(partial(stack.enter_context, Server(url)) for _ in range(2)))


def test_when_two_servers_race_for_every_move_one_wins_and_all_watchers_see_the_same_game(servers):
    here = hosting(servers[0], **ENDLESS)
    there = here.through(servers[1])
    with here.live() as near, there.live() as far:
        near.next(), far.next()
        won = []
        for version in range(25):
            replies = at_once(partial(here.try_move, version), partial(there.try_move, version))
            assert sorted(reply.status_code for reply in replies) == [200, 409]
            won += [reply.json()["steps"][0]["move"] for reply in replies if reply.is_success]
        assert (
            [step["move"] for step in near.drain()[1:]] == [step["move"] for step in far.drain()[1:]] == won
        )
    assert here.get("/record")["moves"] == won


def test_a_seat_or_a_next_table_is_given_once_across_servers(servers):
    here = hosting(servers[0], players=[REMOTE, REMOTE])
    both = here, here.through(servers[1])
    replies = at_once(*(partial(caller.ask, "POST", "/seats/0") for caller in both))
    assert sorted(reply.status_code for reply in replies) == [200, 409]
    first, second = at_once(*(partial(caller.post, "/again") for caller in both))
    assert first["id"] == second["id"]
    assert Caller(servers[1], first["id"]).get()["players"][0]["taken"]


def test_seats_presence_cheers_words_and_deletion_reach_the_other_server(servers):
    host = hosting(servers[0], players=[REMOTE, "Ana"])
    with host.live(hello=True) as home:
        guest = host.through(servers[1]).sit(0)
        home.until_connected(False, True)
        with guest.live(hello=True) as away:
            home.until_connected(True, True)
            away.until_connected(True, True)
            guest.post("/cheers", {"seat": 0, "cheer": "wow"})
            assert [cheer["cheer"] for cheer in home.until(lambda table: table["cheers"])["cheers"]] == [
                "wow"
            ]
            away.send(type="poke", toy="cat")
            assert home.until(lambda message: message["type"] == "poke")["toy"] == "cat"
            card = {"version": host.get()["version"], "word": "sun"}
            host.ask("PUT", "/card", {"card": card})
            assert away.until(lambda table: table["card"])["card"]["word"] == "sun"
            host.ask("PUT", "/card", {"card": None})
            away.until(lambda table: not table["card"])
        home.until_connected(False, True)
        host.through(servers[1]).ask("DELETE").raise_for_status()
        assert home.close_code() == 4404


def test_a_watcher_is_caught_up_when_its_server_misses_a_notice(servers, postgres):
    host = hosting(servers[0], **ENDLESS)
    with host.through(servers[1]).live() as far:
        far.next()
        assert len(postgres.run(f"SELECT pg_terminate_backend(pid) {LISTENERS}")) == 2
        host.try_move(0).raise_for_status()
        assert far.until(lambda message: message["version"] == 1)["type"] == "step"
    eventually(lambda: postgres.run(f"SELECT count(*) {LISTENERS}") == [(2,)])


def test_play_stops_clearly_while_postgresql_is_down_and_resumes_by_itself(servers, postgres):
    here = hosting(servers[0], **ENDLESS)
    there = here.through(servers[1])
    with there.live() as far:
        far.next()
        first = here.try_move(0).json()["steps"][0]["move"]
        far.until(lambda message: message["version"] == 1)
        postgres.stop()
        try:
            assert refusal(here.try_move(1)) == refusal(there.try_move(1)) == (503, "database")
            assert servers[0].http.get("/healthz").status_code == 503
            assert servers[0].http.get(f"/t/{here.id}").status_code == 200
            assert far.drain()[-1]["version"] == 1
        finally:
            postgres.start()
        second = here.try_move(1).json()["steps"][0]["move"]
        assert far.until(lambda message: message["version"] == 2)["move"] == second
    assert there.get("/record")["moves"] == [first, second]
    eventually(lambda: postgres.run(f"SELECT count(*) {LISTENERS}") == [(2,)])
    log = servers[0].log() + servers[1].log()
    assert "The database cannot be used" in log
    assert [secret for secret in (postgres.password, here.id, "Traceback") if secret in log] == []
