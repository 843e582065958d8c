"""Passes on what is not stored: who comes and goes, cheers, cards and pokes, and news from other servers."""

import asyncio
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from tiptoe.tables.live.notices import Card, CardShown, Cheer, Cheered, Notice, Poked, Present, Written
from tiptoe.tables.live.room import Room, Watcher
from tiptoe.tables.lobby import Lobby
from tiptoe.tables.refusals import Refusal
from tiptoe.tables.tokens import Device
from tiptoe.tables.views import as_message


class Hub:
    def __init__(self, lobby: Lobby, clock: Callable[[], float] = time.monotonic) -> None:
        self._lobby = lobby
        self._clock = clock
        self._server = secrets.token_hex(6)
        self._unsent: list[Notice] = []
        self._tasks: set[asyncio.Task[None]] = set()

    def join(self, room: Room, watcher: Watcher) -> None:
        room.watchers.append(watcher)
        watcher.tell(as_message(room.view()))

    def identify(self, room: Room, watcher: Watcher, device: Device) -> None:
        before, watcher.device = room.devices_here(), device
        if room.devices_here() != before:
            self._presence_changed(room)

    def leave(self, room: Room, watcher: Watcher) -> None:
        room.watchers.remove(watcher)
        room.last_used = self._clock()
        if watcher.device:
            self._presence_changed(room)

    def polled(self, room: Room, device: Device) -> None:
        if room.table.knows(device):
            presence = self._lobby.presence
            is_new = device not in presence.pollers(room.table.id)
            presence.polled(room.table.id, device, self._clock())
            if is_new:
                self._presence_changed(room)

    def cheer(self, room: Room, cheer: Cheer) -> None:
        if self._lobby.presence.cheered(room.table.id, cheer, self._clock()):
            room.show()
            self._announce(Cheered(room.table.id, cheer))

    def show_card(self, room: Room, card: Card | None) -> None:
        self._take_card(room.table.id, card)
        self._announce(CardShown(room.table.id, self._server, card))

    def poke(self, room: Room, poker: Watcher, toy: str) -> None:
        if poker.device and room.table.knows(poker.device):
            room.show_poke(toy, poker)
            self._announce(Poked(room.table.id, self._server, toy))

    def fade(self) -> None:
        for table_id in self._lobby.presence.fade_cards(self._clock()):
            if room := self._lobby.rooms.get(table_id):
                room.show_card()
        for table_id in self._lobby.presence.fade(self._clock()):
            if room := self._lobby.rooms.get(table_id):
                self._presence_changed(room)

    def repeat_presence(self, rooms: list[Room]) -> None:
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
                    lobby.presence.heard(notice, self._clock())
                    if room:
                        room.show_who_is_present()
                case CardShown(table_id, server, card) if server != self._server:
                    self._take_card(table_id, card)
                case Poked(_, server, toy) if room and server != self._server:
                    room.show_poke(toy)
                case Cheered(table_id, cheer) if cheer not in lobby.presence.cheers(table_id):
                    if lobby.presence.cheered(table_id, cheer, self._clock()) and room:
                        room.show()

    def _take_card(self, table_id: str, card: Card | None) -> None:
        self._lobby.presence.show_card(table_id, card, self._clock())
        if room := self._lobby.rooms.get(table_id):
            room.show_card()

    def _presence_changed(self, room: Room) -> None:
        room.show_who_is_present()
        self._announce(Present(room.table.id, self._server, room.devices_here()))

    def _announce(self, notice: Notice) -> None:
        if self._lobby.store.carries_notices:
            if not self._unsent:
                self._run(self._send())
            self._unsent.append(notice)

    async def _send(self) -> None:
        notices, self._unsent = self._unsent, []
        await self._lobby.db.call(self._lobby.store.announce, notices)

    def _run(self, work: Coroutine[Any, Any, object]) -> None:
        async def run() -> None:
            with suppress(Refusal):  # The next resync makes it good.
                await work

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
