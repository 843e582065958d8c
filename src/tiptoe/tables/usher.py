"""Looks after the lobby's guests: who comes and goes, their cheers, and news from other servers."""

import asyncio
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from msgspec import json

from tiptoe.tables.lobby import Lobby
from tiptoe.tables.notices import Cheer, Cheered, Notice, Present, Written
from tiptoe.tables.refusals import Refusal
from tiptoe.tables.room import Room, Watcher
from tiptoe.tables.tokens import Device


class Usher:
    def __init__(self, lobby: Lobby, clock: Callable[[], float] = time.monotonic) -> None:
        self._lobby = lobby
        self._clock = clock
        self._server = secrets.token_hex(6)
        self._unsent: list[Notice] = []
        self._errands: set[asyncio.Task[None]] = set()

    def see_in(self, room: Room, watcher: Watcher) -> None:
        room.watchers.append(watcher)
        watcher.tell(json.encode(room.view()))

    def introduce(self, room: Room, watcher: Watcher, device: Device) -> None:
        before, watcher.device = room.devices_here(), device
        if room.devices_here() != before:
            self._company_changed(room)

    def see_out(self, room: Room, watcher: Watcher) -> None:
        room.watchers.remove(watcher)
        room.last_used = self._clock()
        if watcher.device:
            self._company_changed(room)

    def polled(self, room: Room, device: Device) -> None:
        if room.table.knows(device):
            company = self._lobby.company
            is_new = device not in company.pollers(room.table.id)
            company.polled(room.table.id, device, self._clock())
            if is_new:
                self._company_changed(room)

    def cheer(self, room: Room, cheer: Cheer) -> None:
        if self._lobby.company.cheered(room.table.id, cheer, self._clock()):
            room.show()
            self._announce(Cheered(room.table.id, cheer))

    def fade(self) -> None:
        for table_id in self._lobby.company.fade(self._clock()):
            if room := self._lobby.rooms.get(table_id):
                self._company_changed(room)

    def call_the_roll(self, rooms: list[Room]) -> None:
        """Tells other servers again who is here, before they stop believing it."""
        if self._lobby.store.carries_notices:
            for room in rooms:
                if devices := room.devices_here():
                    self._announce(Present(room.table.id, self._server, devices))

    def hear(self, notices: list[Notice]) -> None:
        lobby = self._lobby
        for notice in notices:
            room = lobby.rooms.get(notice.table)
            match notice:
                case Written(table_id, None):
                    lobby.forget(table_id)
                case Written(table_id, int(length)):
                    if lobby.has_open(table_id) and (room is None or room.table.length < length):
                        self._run(lobby.read(table_id))
                case Present() if notice.server != self._server:
                    lobby.company.heard(notice, self._clock())
                    if room:
                        room.show_who_is_present()
                case Cheered(table_id, cheer) if cheer not in lobby.company.cheers(table_id):
                    if lobby.company.cheered(table_id, cheer, self._clock()) and room:
                        room.show()

    def _company_changed(self, room: Room) -> None:
        room.show_who_is_present()
        self._announce(Present(room.table.id, self._server, room.devices_here()))

    def _announce(self, notice: Notice) -> None:
        if self._lobby.store.carries_notices:
            if not self._unsent:
                self._run(self._send())
            self._unsent.append(notice)

    async def _send(self) -> None:
        notices, self._unsent = self._unsent, []
        await self._lobby.journal.call(self._lobby.store.announce, notices)

    def _run(self, errand: Coroutine[Any, Any, object]) -> None:
        async def run() -> None:
            with suppress(Refusal):  # The next round of housekeeping makes it good.
                await errand

        task = asyncio.create_task(run())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)
