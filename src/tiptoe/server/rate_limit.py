"""Limits how fast each address makes tables."""

import math
import time
from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address

from tiptoe.server.replies import TooOften

_HOUR = 3600
_MOST_ADDRESSES = 100_000


class RateLimit:
    """An address may use a whole hour's share at once, and earns it back evenly."""

    def __init__(self, each_hour: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._each_hour = each_hour
        self._clock = clock
        #: When each address will have its whole share again, with the last to ask at the end.
        self._full_at: dict[str, float] = {}

    def take(self, caller: str) -> None:
        now = self._clock()
        owed = max(self._full_at.get(caller, now) - now, 0) + _HOUR / self._each_hour
        if round(owed - _HOUR, 3) > 0:
            seconds = math.ceil(owed - _HOUR)
            raise TooOften(
                f"this address has reached the limit of {self._each_hour:,} new tables an hour "
                f"(try again in {seconds} s)",
                seconds,
            )
        self._full_at.pop(caller, None)
        self._full_at[caller] = now + owed
        while self._full_at[first := next(iter(self._full_at))] < now or len(self._full_at) > _MOST_ADDRESSES:
            del self._full_at[first]


def is_loopback(address: str) -> bool:
    parsed = _parse(address)
    return parsed is not None and parsed.is_loopback


def subscriber(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    parsed = _parse(address)
    if isinstance(parsed, IPv6Address):
        return parsed.packed[:8].hex()
    return str(parsed)


def _parse(address: str) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(address)
    except ValueError:
        return None
    return getattr(parsed, "ipv4_mapped", None) or parsed
