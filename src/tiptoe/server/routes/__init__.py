"""Each module lists its routes in ``ROUTES``."""

from tiptoe.server.routes import editions, kit, odds, pages, practice, seats, sharing, tables

#: Paths are tried in order, so the busiest come first.
MODULES = [tables, seats, practice, editions, kit, sharing, odds, pages]
