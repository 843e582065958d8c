"""Remote seats, who is connected, cheers and playing again."""

import json
from functools import partial

from tests.support.callers import REMOTE, Caller, at_once, hosting, refusal

CLAIM = "made-up-by-the-device"


def test_fetching_the_link_takes_no_seat(server):
    host = hosting(server, players=["Ana", REMOTE])
    server.http.get(f"/t/{host.id}").raise_for_status()
    assert host.ask("GET", "/seats/1").status_code == 405
    assert [(p["remote"], p["taken"]) for p in host.get()["players"]] == [(False, False), (True, False)]


def test_the_host_moves_a_remote_seat_only_until_it_is_taken(server):
    host = hosting(server, "tooth-fairy", [REMOTE, REMOTE])
    guest = host.sit(1)
    assert host.move()["state"]["turn"] == 1
    assert refusal(host.try_move()) == (403, "not-your-turn")
    assert guest.move()["version"] == 2
    assert guest.get()["you"] == {"host": False, "seats": [1]}
    assert host.get()["you"] == {"host": True, "seats": []}
    assert host.holding("unknown").get()["you"] == {"host": False, "seats": []}


def test_a_seat_that_is_not_on_offer_cannot_be_taken(server):
    visitor = hosting(server, players=["Ana", REMOTE]).holding(None)
    visitor.sit(1)
    refusals = [refusal(visitor.ask("POST", f"/seats/{seat}")) for seat in (0, 1, 2, -1, "x", "9" * 5000)]
    assert refusals == [(409, "not-remote"), (409, "taken"), *[(404, "no-such-seat")] * 4]


def test_two_people_never_get_one_seat(server):
    visitor = hosting(server, players=["Ana", REMOTE]).holding(None)
    replies = at_once(*(partial(visitor.ask, "POST", "/seats/1", {"claim": CLAIM + n}) for n in "1234"))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]


def test_one_person_who_opens_the_invitation_twice_gets_one_seat(server):
    visitor = hosting(server, players=[REMOTE, REMOTE]).holding(None)
    replies = at_once(*(partial(visitor.ask, "POST", f"/seats/{n}", {"claim": CLAIM}) for n in (0, 1, 0, 1)))
    assert len({reply.json()["token"] for reply in replies if reply.is_success}) == 1
    assert [refusal(reply) for reply in replies if reply.is_error] == [(409, "already-seated")] * 2
    assert sorted(player["taken"] for player in visitor.get()["players"]) == [False, True]


def test_one_device_may_take_another_seat_on_purpose(server):
    host = hosting(server, players=["Ana", REMOTE, REMOTE])
    guest = host.sit(1, claim=CLAIM)
    assert host.sit(2, claim=CLAIM, another=True).token == guest.token
    host.put("/seats/1", {"holder": "host"})
    assert guest.get()["you"]["seats"] == [2]


def test_a_seat_taken_back_loses_its_token_for_good(server):
    host = hosting(server, players=[REMOTE, "Ana"])
    guest = host.sit(0, claim=CLAIM)
    assert refusal(guest.ask("PUT", "/seats/1", {"holder": "remote"})) == (403, "host-only")
    assert host.put("/seats/0", {"holder": "remote"})["revision"] == 2
    returned = host.sit(0, claim=CLAIM)
    assert refusal(guest.try_move()) == (403, "unknown-token")
    assert returned.try_move().status_code == 200


def test_any_of_the_tables_devices_moves_the_robot(server):
    host = hosting(server, "tooth-fairy", [{"name": "Beep", "look": "robot", "robot": True}, "Ana", REMOTE])
    guest = host.sit(2)
    assert refusal(host.holding("unknown").try_move()) == (403, "unknown-token")
    assert guest.move()["state"]["turn"] == 1
    assert refusal(guest.try_move()) == (403, "not-your-turn")
    assert host.put("/seats/1", {"holder": "robot"})["players"][1]["robot"]
    assert guest.move()["version"] == 2


def test_everyone_sees_who_comes_and_goes_by_socket_or_by_polling(server):
    host = hosting(server, players=["Ana", REMOTE])
    guest = host.sit(1)
    with host.holding(None).live() as watcher:
        watcher.until_connected(False, False)
        with guest.live(hello=True):
            watcher.until_connected(False, True)
        watcher.until_connected(False, False)
        host.get()
        watcher.until_connected(True, False)


def test_a_cheer_reaches_sockets_and_pollers_and_is_only_ever_a_picture(server):
    host = hosting(server, players=["Ana", REMOTE])
    guest = host.sit(1)
    assert guest.ask("POST", "/cheers", {"seat": 1, "cheer": "hello there"}).status_code == 422
    assert guest.ask("POST", "/cheers", {"seat": 2, "cheer": "wow"}).status_code == 404
    assert host.holding("unknown").ask("POST", "/cheers", {"seat": 1, "cheer": "wow"}).status_code == 403
    with host.live() as live:
        live.next()
        polled = guest.post("/cheers", {"seat": 1, "cheer": "heart"})
        [cheer] = live.next()["cheers"]
    assert (cheer["seat"], cheer["cheer"]) == (1, "heart")
    assert (polled["cheers"], polled["revision"]) == ([cheer], 1)


def test_playing_again_makes_one_table_with_the_same_seats_and_tokens(server):
    host = hosting(server, players=["Ana", "Bo"], edition="short")
    host.finish()
    host.put("/seats/0", {"holder": "remote"})
    guest = host.sit(0)
    with host.live() as live:
        replies = at_once(*(partial(caller.post, "/again") for caller in (host, guest, host, guest)))
        [new_id] = {reply["id"] for reply in replies}
        assert live.until(lambda table: table["next_table"])["next_table"] == new_id
    assert replies[1]["you"] == {"host": False, "seats": [0]}
    assert (replies[0]["edition"], replies[0]["state"]["next"]) == (host.get()["edition"], "spin")
    assert refusal(Caller(server, new_id, host.token).try_move()) == (403, "not-your-turn")
    assert Caller(server, new_id, guest.token).try_move().status_code == 200


def test_only_the_host_starts_again_in_mid_game_or_after_deleting_the_next_table(server):
    host = hosting(server, players=["Ana", REMOTE], edition="short")
    assert refusal(host.sit(1).ask("POST", "/again")) == (403, "host-only")
    host.put("/seats/1", {"holder": "remote"})
    host.finish()
    guest = host.sit(1)
    first = Caller(server, guest.post("/again")["id"], host.token)
    first.ask("DELETE").raise_for_status()
    assert refusal(guest.ask("POST", "/again")) == (409, "next-deleted")
    assert host.post("/again")["id"] == host.get()["next_table"] != first.id


def test_the_host_lists_and_deletes_a_whole_run_from_any_of_its_tables_even_across_a_gap(server):
    run, other = [hosting(server, players=["Ana", REMOTE])], hosting(server)
    guest = run[0].sit(1)
    for _ in range(4):
        run.append(Caller(server, run[-1].post("/again")["id"], run[0].token))
    run.pop(1).ask("DELETE").raise_for_status()
    assert run[2].get("/run") == {"tables": [table.id for table in run]}
    assert {refusal(guest.ask(method, "/run")) for method in ("GET", "DELETE")} == {(403, "host-only")}
    with run[-1].live() as live:
        live.next()
        assert run[2].ask("DELETE", "/run").status_code == 204
        assert live.close_code() == 4404
    assert [table.ask("GET").status_code for table in [*run, other]] == [404] * 4 + [200]


def test_no_secret_is_in_a_broadcast_a_table_or_a_record(server):
    host = hosting(server, players=["Ana", REMOTE])
    with host.live(hello=True) as live:
        guest = host.sit(1, claim=CLAIM)
        host.move()
        public = json.dumps([live.drain(), host.get(since=0), host.get("/record"), host.post("/again")])
    assert [secret for secret in (host.token, guest.token, CLAIM) if secret in public] == []
    assert "device" not in public
