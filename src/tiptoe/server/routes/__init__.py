"""The API. Each module lists its routes in ``ROUTES``."""

from tiptoe.server.routes import (
    editions,
    health,
    kits,
    odds,
    pictures,
    practice,
    seats,
    sharing,
    tables,
    word_lists,
)

#: Paths are tried in order, so the busiest come first.
ROUTES = [
    route
    for module in (tables, seats, practice, editions, word_lists, pictures, kits, sharing, odds, health)
    for route in module.ROUTES
]
