"""The chores that keep a lobby true and small."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from tiptoe.tables.live.hub import Hub
from tiptoe.tables.live.notices import Written
from tiptoe.tables.lobby import Lobby
from tiptoe.tables.refusals import Unavailable

IDLE_SECONDS = 60
RESYNC_SECONDS = 3
_ROOMS_AT_A_TIME = 250

log = logging.getLogger("tiptoe")


@asynccontextmanager
async def housekeeping(lobby: Lobby, hub: Hub, expiry_seconds: float | None) -> AsyncIterator[None]:
    loop = asyncio.get_running_loop()
    lobby.store.listen(lambda notices: loop.call_soon_threadsafe(hub.hear, notices))
    chores = [_every(1, partial(tidy, lobby, hub)), _every(RESYNC_SECONDS, partial(resync, lobby, hub))]
    if expiry_seconds is not None:
        chores.append(_every(min(600, max(1, expiry_seconds / 10)), partial(expire, lobby, expiry_seconds)))
    tasks = [asyncio.create_task(chore) for chore in chores]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await lobby.db.close()


async def tidy(lobby: Lobby, hub: Hub, idle_seconds: float = IDLE_SECONDS) -> None:
    """Lets go of pollers who have stopped, and of tables that nobody is using."""
    hub.fade()
    long_ago = time.monotonic() - idle_seconds
    for room in [room for room in lobby.rooms.values() if not room.watchers]:
        if room.last_used <= long_ago and not room.lock.locked():
            del lobby.rooms[room.table.id]


async def resync(lobby: Lobby, hub: Hub) -> None:
    """Makes good any missed notice, in either direction."""
    if not await lobby.db.call(lobby.store.may_have_other_writers):
        return
    rooms = list(lobby.rooms.values())
    for start in range(0, len(rooms), _ROOMS_AT_A_TIME):
        some = rooms[start : start + _ROOMS_AT_A_TIME]
        hub.repeat_presence(some)
        known = {room.table.id: room.table.length for room in some}
        stored = await lobby.db.call(lobby.store.lengths, list(known))
        for table_id, length in known.items():
            if table_id not in stored:
                lobby.forget(table_id)
            elif stored[table_id] < length:  # The database was restored from a backup.
                lobby.forget(table_id, deleted=False)
            elif stored[table_id] > length:
                hub.hear([Written(table_id, stored[table_id])])


async def expire(lobby: Lobby, seconds: float) -> None:
    """Deletes the tables at which nothing has happened for so long."""
    before, key = time.time() - seconds, 0
    while page := await lobby.db.call(lobby.store.expire, before, key):
        key, deleted = page
        for table_id in deleted:
            lobby.forget(table_id)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Unavailable:
            pass  # It has been logged.
        except Exception:
            log.exception("A chore failed")
        await asyncio.sleep(seconds)
