"""Moves and pokes over the WebSocket."""

from tests.support.callers import ENDLESS, REMOTE, hosting, refusal


def answer(live, **move):
    live.send(type="move", **move)
    return live.until(lambda message: message["type"] in ("step", "refused"))


def test_a_move_is_answered_by_its_broadcast_and_sending_it_again_any_way_changes_nothing(server):
    host = hosting(server, **ENDLESS)
    with host.live(hello=True) as live, host.holding(None).live() as watcher:
        watcher.next()
        step = answer(live, version=0, move="place:5")
        assert (step["version"], step["move"]) == (1, "place:5")
        assert watcher.until(lambda message: message["type"] == "step") == step
        refused = answer(live, version=0)
        assert refused == {"type": "refused", "version": 0, **host.try_move(0).json()}
        assert refusal(host.try_move(0)) == (409, "stale")
        assert "refused" not in [message["type"] for message in watcher.drain()]
    assert host.get("/record")["moves"] == ["place:5"]


def test_a_move_has_the_same_checks_as_by_http(server):
    host = hosting(server, players=["Ana", REMOTE])
    guest, version = host.sit(1), host.get()["version"]
    with host.live() as live:
        assert answer(live, version=version)["code"] == "no-token"
        for token, move, code in [
            ("a stranger's", {"version": 0}, "unknown-token"),
            (guest.token, {"version": 0}, "stale"),
            (guest.token, {"version": version}, "not-your-turn"),
            (host.token, {"version": version, "move": "spin:red"}, "invalid"),
            (host.token, {"version": "next"}, "invalid"),
            (host.token, {}, "invalid"),
        ]:
            live.send(type="hello", token=token)
            assert answer(live, **move)["code"] == code
    assert host.get()["version"] == version


def test_a_move_whose_sender_leaves_at_once_still_reaches_the_others(server):
    host = hosting(server, **ENDLESS)
    with host.holding(None).live() as watcher:
        for version in range(10):
            with host.live(hello=True) as live:
                live.drain()
                live.send(type="move", version=version)
            assert watcher.until(lambda message: message["type"] == "step")["version"] == version + 1


def test_a_poke_from_one_of_the_tables_devices_reaches_the_others_and_a_flood_does_not(server):
    def pokes(live):
        return [message["toy"] for message in live.drain() if message["type"] == "poke"]

    host = hosting(server, **ENDLESS)
    with host.live(hello=True) as live, host.holding("a stranger's").live(hello=True) as stranger:
        stranger.send(type="poke", toy="lamp")
        stranger.drain()
        for toy in ["x" * 41, *["cat"] * 200]:
            live.send(type="poke", toy=toy)
        assert pokes(live) == []
        assert set(heard := pokes(stranger)) == {"cat"}
        assert len(heard) < 100
    assert host.get()["revision"] == 0
