"""A table that is in memory, with the watchers who are told of each change."""

import asyncio
import time
from typing import Protocol

from msgspec import Struct

from tiptoe.tables.history import Step
from tiptoe.tables.live.notices import Card
from tiptoe.tables.live.presence import Presence
from tiptoe.tables.table import Table
from tiptoe.tables.tokens import Device
from tiptoe.tables.views import PlayerView, Poke, StepMessage, TableView, as_message


class Watcher(Protocol):
    device: Device | None

    def tell(self, message: str) -> None:
        """Must not wait: a watcher that cannot keep up drops itself."""

    def dismiss(self, *, deleted: bool) -> None:
        """Unless the table was deleted, the watcher should come back."""


class Room:
    def __init__(self, table: Table, presence: Presence) -> None:
        self.table = table
        self.watchers: list[Watcher] = []
        #: Held from deciding an entry until it is stored and applied.
        self.lock = asyncio.Lock()
        self.last_used = time.monotonic()
        self._presence = presence
        self._players = self._players_now()
        self._card = self._card_now()

    def devices_here(self) -> frozenset[Device]:
        """The table's own devices that are present through this server."""
        devices = {watcher.device for watcher in self.watchers}.union(self._presence.pollers(self.table.id))
        return frozenset(device for device in devices if device and self.table.knows(device))

    def view(self) -> TableView:
        table = self.table
        return TableView(
            id=table.id,
            version=table.version,
            revision=table.revision,
            game=table.edition.game,
            state=table.history.state_json,
            edition=table.edition_json,
            together=table.together,
            look=table.look,
            players=self._players,
            next_table=table.next_table,
            cheers=self._presence.cheers(table.id),
            card=self._card_now(),
        )

    def show(self, step: Step | None = None) -> None:
        """Tells every watcher of a move, or else sends them the whole table."""
        if step is None:
            self._players, self._card = self._players_now(), self._card_now()
            self._broadcast(self.view())
        else:
            self._card = None
            self._broadcast(StepMessage(step.version, step.move, step.events, step.state, self.table.id))

    def show_poke(self, toy: str, poker: Watcher | None = None) -> None:
        self._broadcast(Poke(self.table.version, toy), but=poker)

    def show_who_is_present(self) -> None:
        if self._players_now() != self._players:
            self.show()

    def show_card(self) -> None:
        if self._card_now() != self._card:
            self.show()

    def _card_now(self) -> Card | None:
        return self._presence.card(self.table.id, self.table.version)

    def _players_now(self) -> list[PlayerView]:
        present = self.devices_here().union(self._presence.elsewhere(self.table.id))
        return [
            PlayerView(
                name=seat.name,
                look=seat.look,
                robot=seat.robot,
                remote=seat.holder == "remote",
                taken=seat.guest is not None,
                connected=self.table.device_for(seat) in present,
            )
            for seat in self.table.seats
        ]

    def _broadcast(self, message: Struct, but: Watcher | None = None) -> None:
        encoded = as_message(message)
        for watcher in self.watchers:
            if watcher is not but:
                watcher.tell(encoded)
