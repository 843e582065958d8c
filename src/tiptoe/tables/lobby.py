"""Every table that this server has open. An entry is stored first, and only then applied and shown."""

import asyncio
import time
from collections.abc import Callable, Sequence

from msgspec import Raw, json

from tiptoe.games.game import draw
from tiptoe.games.protocol import Edition
from tiptoe.tables.decisions import check_host, check_may_play_again
from tiptoe.tables.entries import Entry, PlayedAgain, Setup, as_text, read_entry, read_setup
from tiptoe.tables.history import Step
from tiptoe.tables.live.presence import Presence
from tiptoe.tables.live.room import Room
from tiptoe.tables.refusals import Conflict, Forbidden, NoSuchTable, Unavailable
from tiptoe.tables.seats import Seat
from tiptoe.tables.stores.async_store import AsyncStore
from tiptoe.tables.stores.store import Row, Store
from tiptoe.tables.table import Table
from tiptoe.tables.tokens import Device, is_table_id, new_table_id

MEGABYTES_OF_CHANGES = 16
#: Past this many missed entries, watchers get the table instead of each step.
_MOST_MISSED_STEPS = 32
_ENTRIES_BETWEEN_YIELDS = 200


class Lobby:
    """Its copy of a table may be behind the store, and it never acts on that copy alone.

    A write from an old copy fails on the log's unique key. A read or a refusal catches up first.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self.db = AsyncStore(store)
        self.presence = Presence()
        self.rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}

    def has_open(self, table_id: str) -> bool:
        return table_id in self.rooms or table_id in self._loading

    async def create(self, edition: Edition, seats: Sequence[Seat], host: Device) -> Room:
        setup = Setup(Raw(json.encode(edition.as_data())), host, tuple(seats))
        table, log = _deal(setup)
        await self.db.call(self.store.create, table.id, as_text(setup), log, None)
        return self._admit(table)

    async def read(self, table_id: str) -> Room:
        """The table with everything that any server has stored."""
        room = await self._open(table_id)
        # Nearly always there is nothing new, so look before taking the lock that moves need.
        if await self._entries_after(table_id, room.table.length):
            async with room.lock:
                await self._was_behind(room)
        return room if self.rooms.get(table_id) is room else await self.read(table_id)

    async def write(self, table_id: str, decide: Callable[[Table], Entry | None]) -> tuple[Room, Step | None]:
        """Stores what ``decide`` gives, asking it again if another server got there first."""
        room = await self._open(table_id)
        table = room.table
        async with room.lock:
            while True:
                try:
                    entry = decide(table)
                except (Conflict, Forbidden):
                    if await self._was_behind(room):
                        continue
                    raise
                if entry is None:
                    if not await self._was_behind(room):
                        return room, None
                elif await self.db.append(_next_row(table, entry)):
                    step = table.apply(entry)
                    room.show(step)
                    return room, step
                else:
                    await self._recover_from_lost_race(room)

    async def play_again(self, table_id: str, device: Device, before_creating: Callable[[], None]) -> Room:
        """The table that follows this one, made once however many ask."""
        room = await self._open(table_id)
        old = room.table
        async with room.lock:
            while True:
                await self._was_behind(room)
                check_may_play_again(old, device)
                if old.next_table:
                    try:
                        return await self.read(old.next_table)
                    except NoSuchTable:
                        pass  # It has been deleted, so there is room for another.
                before_creating()
                setup = Setup(old.edition_json, old.host, tuple(old.seats))
                practice = old.practice
                lists = [practice.with_lists(practice.lists, practice.repeats)] if any(practice.lists) else []
                new, log = _deal(setup, *lists)
                link = PlayedAgain(new.id)
                if await self.db.call(self.store.create, new.id, as_text(setup), log, _next_row(old, link)):
                    old.apply(link)
                    room.show()
                    return self._admit(new)
                await self._recover_from_lost_race(room)

    async def delete(self, table_id: str, device: Device) -> None:
        check_host((await self.read(table_id)).table, device)
        await self.db.call(self.store.delete, table_id)
        self.forget(table_id)

    def forget(self, table_id: str, *, deleted: bool = True) -> None:
        """Closes the room of a table that is no longer in the store, or is not as the room has it."""
        if room := self.rooms.pop(table_id, None):
            for watcher in room.watchers:
                watcher.dismiss(deleted=deleted)

    async def _open(self, table_id: str) -> Room:
        if room := self.rooms.get(table_id):
            room.last_used = time.monotonic()
            return room
        if not is_table_id(table_id):
            raise NoSuchTable
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def _load(self, table_id: str) -> Room:
        try:
            setup = await self.db.call(self.store.setup, table_id)
            if setup is None:
                raise NoSuchTable
            table = Table(table_id, read_setup(setup))
            await _replay(table, await self._entries_after(table_id, 0))
            return self._admit(table)
        finally:
            del self._loading[table_id]

    def _admit(self, table: Table) -> Room:
        return self.rooms.setdefault(table.id, Room(table, self.presence))

    async def _recover_from_lost_race(self, room: Room) -> None:
        if not await self._was_behind(room):
            # Nobody took the number, so the store has less than this copy: it was restored from a backup.
            self.forget(room.table.id, deleted=False)
            raise Unavailable("the table is being read again (try again in a moment)", "database")

    async def _was_behind(self, room: Room) -> bool:
        """Takes in and shows what this server has missed. The caller holds the room's lock."""
        missed = await self._entries_after(room.table.id, room.table.length)
        if len(missed) > _MOST_MISSED_STEPS:
            await _replay(room.table, missed)
            room.show()
        else:
            for text in missed:
                room.show(room.table.apply(read_entry(text)))
        return bool(missed)

    async def _entries_after(self, table_id: str, length: int) -> list[str]:
        entries = await self.db.call(self.store.entries_after, table_id, length)
        if entries is None:
            self.forget(table_id)
            raise NoSuchTable
        return entries


def _deal(setup: Setup, *first: Entry) -> tuple[Table, list[str]]:
    """A new table with its cards dealt, and its log so far."""
    table = Table(new_table_id(), setup)
    for entry in first:
        table.apply(entry)
    history = table.history
    while history.state.next == history.rules.dealt_step:
        table.apply(draw(history.state.odds()))
    return table, [*map(as_text, first), *history.moves]


def _next_row(table: Table, entry: Entry) -> Row:
    if not isinstance(entry, str) and table.size_of_changes > MEGABYTES_OF_CHANGES * 2**20:
        raise Conflict(
            f"this table is at the limit of {MEGABYTES_OF_CHANGES} MB of lists, marks and seat changes",
            "too-many-changes",
        )
    return Row(table.id, table.length + 1, as_text(entry))


async def _replay(table: Table, entries: list[str]) -> None:
    for count, text in enumerate(entries, start=1):
        table.apply(read_entry(text))
        if count % _ENTRIES_BETWEEN_YIELDS == 0:
            await asyncio.sleep(0)  # A very long game must not stall the other tables.
