"""Who is at each table just now, their cheers and the host's card. None of it is stored. It all fades."""

from collections import defaultdict
from collections.abc import Collection
from typing import TypeVar

from tiptoe.tables.live.notices import Card, Cheer, Present
from tiptoe.tables.tokens import Device

POLL_SECONDS = 6
NOTICE_SECONDS = 12
CHEER_SECONDS = 5
MOST_CHEERS = 12
CARD_SECONDS = 30

T = TypeVar("T")
#: For each table, things with the time at which each fades.
Fading = defaultdict[str, dict[T, float]]


class Presence:
    """Covers every table, in memory or not, so a server that has just opened one knows who is there."""

    def __init__(self) -> None:
        self._pollers: Fading[Device] = defaultdict(dict)
        self._elsewhere: Fading[tuple[str, Device]] = defaultdict(dict)
        self._cheers: Fading[Cheer] = defaultdict(dict)
        self._cards: Fading[Card] = defaultdict(dict)

    def pollers(self, table: str) -> Collection[Device]:
        return self._pollers.get(table, ())

    def elsewhere(self, table: str) -> list[Device]:
        return [device for _, device in self._elsewhere.get(table, ())]

    def cheers(self, table: str) -> list[Cheer]:
        return list(self._cheers.get(table, ()))

    def card(self, table: str, version: int) -> Card | None:
        """A move takes the card down."""
        return next((card for card in self._cards.get(table, ()) if card.version == version), None)

    def show_card(self, table: str, card: Card | None, now: float) -> None:
        self._cards[table] = {card: now + CARD_SECONDS} if card else {}

    def fade_cards(self, now: float) -> set[str]:
        """Gives the tables whose host has stopped showing one."""
        return _fade(self._cards, now)

    def polled(self, table: str, device: Device, now: float) -> None:
        self._pollers[table][device] = now + POLL_SECONDS

    def heard(self, notice: Present, now: float) -> None:
        """A killed server says no goodbye, so its notice lasts only until it should have been repeated."""
        kept = {who: until for who, until in self._elsewhere[notice.table].items() if who[0] != notice.server}
        told = {(notice.server, device): now + NOTICE_SECONDS for device in notice.devices}
        self._elsewhere[notice.table] = kept | told

    def cheered(self, table: str, cheer: Cheer, now: float) -> bool:
        """Says whether there was room, so a child who drums on the button cannot flood the others."""
        cheers = self._cheers[table]
        if len(cheers) >= MOST_CHEERS:
            return False
        cheers[cheer] = now + CHEER_SECONDS
        return True

    def fade(self, now: float) -> set[str]:
        """Forgets what is old, and gives the tables that somebody has left."""
        _fade(self._cheers, now)
        return _fade(self._pollers, now) | _fade(self._elsewhere, now)


def _fade(tables: Fading[T], now: float) -> set[str]:
    changed = {table for table, things in tables.items() if min(things.values(), default=now) <= now}
    for table in changed:
        tables[table] = {thing: until for thing, until in tables[table].items() if until > now}
        if not tables[table]:
            del tables[table]
    return changed
