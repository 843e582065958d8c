"""Every table that this server has open. An entry is stored first, and only then applied and shown."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from msgspec import Raw, json

from tiptoe.games.game import draw
from tiptoe.games.protocol import Edition
from tiptoe.tables.decisions import check_may_play_again
from tiptoe.tables.entries import (
    Entry,
    PlayedAgain,
    Setup,
    as_text,
    read_entry,
    read_lists,
    read_setup,
    size_of,
)
from tiptoe.tables.history import Step
from tiptoe.tables.live.presence import Presence
from tiptoe.tables.live.room import Room
from tiptoe.tables.refusals import Conflict, Damaged, HostOnly, NoSuchTable, Refusal, Unavailable
from tiptoe.tables.seats import Seat
from tiptoe.tables.stores.async_store import AsyncStore
from tiptoe.tables.stores.store import Row, Store
from tiptoe.tables.table import Table
from tiptoe.tables.tokens import Device, is_table_id, new_table_id

MEGABYTES_OF_CHANGES = 16
#: Past this many missed entries, watchers get the table instead of each step.
_MOST_MISSED_STEPS = 32
_ENTRIES_BETWEEN_YIELDS = 200

log = logging.getLogger("tiptoe")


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

    async def create(
        self,
        edition: Edition,
        seats: Sequence[Seat],
        host: Device,
        together: bool = False,
        look: dict[str, str] | None = None,
    ) -> Room:
        setup = Setup(Raw(json.encode(edition.as_data())), host, tuple(seats), together, look or {})
        table = await self._deal(setup, None)
        assert table is not None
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
                except Refusal:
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
                        if device != old.host:
                            raise Conflict("the host has deleted the next game", "next-deleted") from None
                before_creating()
                if new := await self._deal(old.for_playing_again(), after=old):
                    old.apply(PlayedAgain(new.id))
                    room.show()
                    return self._admit(new)
                await self._recover_from_lost_race(room)

    async def run_of(self, table_id: str, device: Device) -> list[str]:
        """The tables that Play again has joined to this one, oldest first. They share one host's token."""
        await self._check_host(table_id, device)
        if tables := await self.db.call(self.store.tables_of, device):
            return tables
        raise NoSuchTable

    async def delete(self, table_id: str, device: Device) -> None:
        await self._check_host(table_id, device)
        await self._delete([table_id])

    async def delete_run(self, table_id: str, device: Device) -> None:
        await self._check_host(table_id, device)
        # Look again afterwards, as a guest may have just started the next game.
        while tables := await self.db.call(self.store.tables_of, device):
            await self._delete(tables)

    def forget(self, table_id: str, *, deleted: bool = True) -> None:
        """Closes the room of a table that is no longer in the store, or is not as the room has it."""
        if room := self.rooms.pop(table_id, None):
            for watcher in room.watchers:
                watcher.dismiss(deleted=deleted)

    async def _check_host(self, table_id: str, device: Device) -> None:
        """Does not read the table, so that a damaged one can be deleted."""
        host = await self.db.call(self.store.host, table_id) if is_table_id(table_id) else None
        if host is None:
            raise NoSuchTable
        if device != host:
            raise HostOnly

    async def _delete(self, tables: list[str]) -> None:
        await self.db.call(self.store.delete, *tables)
        for table_id in tables:
            self.forget(table_id)

    async def _deal(self, setup: Setup, after: Table | None) -> Table | None:
        """Stores a new table with its cards dealt, unless the table that it comes after has moved on."""
        table = Table(new_table_id(), setup)
        history = table.history
        while history.state.next == history.rules.dealt_step:
            table.apply(draw(history.state.odds()))
        link = Row(after.id, after.length + 1, as_text(PlayedAgain(table.id))) if after else None
        stored = await self.db.call(
            self.store.create, table.id, as_text(setup), history.moves, link, setup.host
        )
        return table if stored else None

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
            lists = await self.db.call(self.store.carried_lists, table_id)
            with self._reading(table_id):
                table = Table(table_id, read_setup(setup), read_lists(lists) if lists else None)
            await self._replay(table, await self._entries_after(table_id, 0))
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
            await self._replay(room.table, missed)
            room.show()
        else:
            for text in missed:
                with self._reading(room.table.id):
                    step = room.table.apply(read_entry(text))
                room.show(step)
        return bool(missed)

    async def _entries_after(self, table_id: str, length: int) -> list[str]:
        entries = await self.db.call(self.store.entries_after, table_id, length)
        if entries is None:
            self.forget(table_id)
            raise NoSuchTable
        return entries

    async def _replay(self, table: Table, entries: list[str]) -> None:
        with self._reading(table.id):
            for count, text in enumerate(entries, start=1):
                table.apply(read_entry(text))
                if count % _ENTRIES_BETWEEN_YIELDS == 0:
                    await asyncio.sleep(0)  # A very long game must not stall the other tables.

    @contextmanager
    def _reading(self, table_id: str) -> Iterator[None]:
        """Stored text that was garbled can raise anything."""
        try:
            yield
        except Exception:
            _log_damage(table_id)
            self.forget(table_id, deleted=False)
            raise Damaged from None


@lru_cache(maxsize=1000)
def _log_damage(table_id: str) -> None:
    """Once, though its page keeps asking, and without the whole id, which lets one watch."""
    log.error("The table whose id starts with %s is damaged, and cannot be read", table_id[:8])


def _next_row(table: Table, entry: Entry) -> Row:
    if not isinstance(entry, str) and table.size_of_changes + size_of(entry) > MEGABYTES_OF_CHANGES * 2**20:
        raise Conflict(
            f"this would pass a table's limit of {MEGABYTES_OF_CHANGES} MB of changes",
            "too-many-changes",
        )
    return Row(table.id, table.length + 1, as_text(entry))
