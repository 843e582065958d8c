"""Lobbies that share a database but hear no notices, which is the worst that can happen to them."""

import asyncio
import json
from functools import wraps

import pytest

from tests.support.callers import ENDLESS
from tiptoe.games.editions import read_edition
from tiptoe.tables import decisions, housekeeping
from tiptoe.tables.live.hub import Hub
from tiptoe.tables.live.notices import Card, Cheer, Present
from tiptoe.tables.live.presence import CARD_SECONDS, MOST_CHEERS, NOTICE_SECONDS, POLL_SECONDS
from tiptoe.tables.lobby import MEGABYTES_OF_CHANGES, Lobby
from tiptoe.tables.refusals import Conflict, Forbidden, NoSuchTable, Unavailable
from tiptoe.tables.seats import Seat
from tiptoe.tables.stores import open_store
from tiptoe.tables.stores.store import StoreFailed

HOST = "host"


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


class Watcher:
    device = None

    def __init__(self, room):
        self.told = asyncio.Queue()
        room.watchers.append(self)

    def tell(self, message):
        self.told.put_nowait(json.loads(message))

    def dismiss(self, deleted):
        self.told.put_nowait("deleted" if deleted else "come back")


@pytest.fixture
def lobby(tmp_path):
    lobby = Lobby(open_store(str(tmp_path / "alone.db")))
    yield lobby
    lobby.store.close()


async def new_room(lobby):
    seats = [Seat("Gran", holder="remote"), Seat("Ana")]
    return await lobby.create(read_edition(ENDLESS["edition"]), seats, HOST)


async def move(lobby, room, version, device=HOST):
    _, step = await lobby.write(
        room.table.id, lambda table: decisions.move(table, device, version, None, 999)
    )
    return step


async def sit(lobby, room):
    room, _ = await lobby.write(room.table.id, lambda table: decisions.take_seat(table, 0, "claim", False))
    return room.table.seats[0].guest.device


@in_a_loop
async def test_a_seat_taken_back_on_one_server_loses_its_token_on_the_other(connect):
    here, there = Lobby(connect()), Lobby(connect())
    room = await new_room(here)
    guest = await sit(there, room)
    await here.write(room.table.id, lambda table: decisions.hand_over_seat(table, HOST, 0, "host"))
    with pytest.raises(Forbidden):
        await move(there, room, 0, guest)
    assert (await here.read(room.table.id)).table.version == 0


@in_a_loop
async def test_a_server_that_is_behind_catches_up_before_it_refuses(connect):
    here, there = Lobby(connect()), Lobby(connect())
    room = await new_room(here)
    guest = await sit(there, room)
    assert (await move(here, room, 0, guest)).version == 1
    assert (await move(there, room, 1)).version == 2
    with pytest.raises(Conflict):
        await move(here, room, 1)
    assert room.table.version == 2


@in_a_loop
async def test_housekeeping_shows_watchers_what_no_notice_told_them(connect):
    here, there = Lobby(connect()), Lobby(connect())
    room, hub = await new_room(here), Hub(here)
    watcher = Watcher(room)
    step = await move(there, room, 0)
    await housekeeping.resync(here, hub)
    assert (await watcher.told.get())["move"] == step.move
    for version in range(1, 36):
        await move(there, room, version)
    await housekeeping.resync(here, hub)
    far_behind = await watcher.told.get()
    assert (far_behind["type"], far_behind["version"]) == ("table", 36)
    await there.delete(room.table.id, HOST)
    await housekeeping.resync(here, hub)
    assert await watcher.told.get() == "deleted"


@in_a_loop
async def test_a_move_at_a_table_deleted_elsewhere_is_refused(connect):
    here, there = Lobby(connect()), Lobby(connect())
    room = await new_room(here)
    await there.delete(room.table.id, HOST)
    with pytest.raises(NoSuchTable):
        await move(here, room, 0)


@pytest.mark.parametrize("noticed_by", ["a move", "housekeeping"])
@in_a_loop
async def test_a_database_that_has_gone_back_in_time_gets_no_gap_and_play_goes_on(postgres, noticed_by):
    url = postgres.new_database()
    lobby = Lobby(open_store(url))
    room = await new_room(lobby)
    for version in range(3):
        await move(lobby, room, version)
    watcher = Watcher(room)
    postgres.run("DELETE FROM entries WHERE number > 1", url)
    if noticed_by == "a move":
        with pytest.raises(Unavailable):
            await move(lobby, room, 3)
    else:
        await housekeeping.resync(lobby, Hub(lobby))
    assert watcher.told.get_nowait() == "come back"
    assert (await move(lobby, room, 1)).version == 2
    assert postgres.run("SELECT number FROM entries ORDER BY number", url) == [(1,), (2,)]
    lobby.store.close()


@in_a_loop
async def test_moves_that_arrive_together_share_one_commit_and_are_shown_only_after_it(lobby, monkeypatch):
    rooms = [await new_room(lobby) for _ in range(5)]
    watchers, append, commits = [Watcher(room) for room in rooms], lobby.store.append, []

    def spy(rows):
        outcomes = append(rows)
        commits.append((len(rows), sum(watcher.told.qsize() for watcher in watchers)))
        return outcomes

    monkeypatch.setattr(lobby.store, "append", spy)
    await asyncio.gather(*(move(lobby, room, 0) for room in rooms))
    assert commits == [(5, 0)]
    assert [watcher.told.qsize() for watcher in watchers] == [1] * 5


@in_a_loop
async def test_a_commit_whose_answer_is_lost_is_not_made_twice_and_reaches_the_watchers(lobby, monkeypatch):
    room, append = await new_room(lobby), lobby.store.append
    watcher = Watcher(room)

    def lose_the_answer(rows):
        append(rows)
        raise StoreFailed("the connection was lost")

    with monkeypatch.context() as patch, pytest.raises(Unavailable):
        patch.setattr(lobby.store, "append", lose_the_answer)
        await move(lobby, room, 0)
    assert watcher.told.empty()
    with pytest.raises(Conflict):
        await move(lobby, room, 0)
    assert watcher.told.get_nowait()["version"] == room.table.version == 1


@in_a_loop
async def test_an_idle_table_leaves_memory_and_comes_back_the_same(lobby):
    idle, watched = await new_room(lobby), await new_room(lobby)
    Watcher(watched)
    await move(lobby, idle, 0, await sit(lobby, idle))
    await housekeeping.tidy(lobby, Hub(lobby))
    assert len(lobby.rooms) == 2
    await housekeeping.tidy(lobby, Hub(lobby), idle_seconds=0)
    assert list(lobby.rooms.values()) == [watched]
    first, second = await asyncio.gather(lobby.read(idle.table.id), lobby.read(idle.table.id))
    assert first is second is not idle
    assert first.view() == idle.view()


@in_a_loop
async def test_a_poller_who_stops_and_a_server_that_dies_both_fade(lobby):
    now = 0
    room, hub = await new_room(lobby), Hub(lobby, clock=lambda: now)
    guest = await sit(lobby, room)
    hub.polled(room, HOST)
    hub.hear([Present(room.table.id, "another server", frozenset([guest]))])
    seen = []
    for now in POLL_SECONDS - 1, POLL_SECONDS, NOTICE_SECONDS:  # noqa: B007 (the clock reads it)
        hub.fade()
        seen.append([player.connected for player in room.view().players])
    assert seen == [[True, True], [True, False], [False, False]]


@in_a_loop
async def test_cheers_are_few_and_soon_forgotten(lobby):
    now = 0
    room, hub = await new_room(lobby), Hub(lobby, clock=lambda: now)
    watcher = Watcher(room)
    for number in range(100):
        hub.cheer(room, Cheer(str(number), 0, "clap"))
    assert len(room.view().cheers) == watcher.told.qsize() == MOST_CHEERS
    now = 10
    hub.fade()
    assert room.view().cheers == []


@in_a_loop
async def test_a_card_goes_when_its_host_stops_repeating_it(lobby):
    now = 0
    room, hub = await new_room(lobby), Hub(lobby, clock=lambda: now)
    watcher, card = Watcher(room), Card(0, "sun")
    seen = []
    for now in range(0, 3 * CARD_SECONDS, CARD_SECONDS // 2):
        if now <= CARD_SECONDS:
            hub.show_card(room, card)
        hub.fade()
        seen.append(room.view().card)
    assert seen == [card] * 4 + [None] * 2
    assert watcher.told.qsize() == 2


@in_a_loop
async def test_a_table_full_of_changes_takes_no_more_but_plays_on(lobby):
    room = await new_room(lobby)
    room.table.size_of_changes = MEGABYTES_OF_CHANGES * 2**20 - 10
    with pytest.raises(Conflict, match="16 MB"):
        await lobby.write(room.table.id, lambda table: decisions.hand_over_seat(table, HOST, 0, "robot"))
    assert (await move(lobby, room, 0)).version == 1
