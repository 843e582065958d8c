"""Printed kits and odds, made ahead so that a static site has them with no wait, on any tablet.

web/backends/device/workshop.js asks for them by these paths.
"""

import json
from functools import partial
from itertools import product

from tiptoe.games import limits
from tiptoe.games.protocol import Edition
from tiptoe.installed import needed_for
from tiptoe.jobs.odds import glance
from tiptoe.printing.order import LANGUAGES, PAPERS, Order
from tiptoe.site.files import Files, encoded


def kits(id: str, edition: Edition) -> Files:
    return {
        f"ready-made/{edition.game}/{id}/kit-{paper}-{language}.pdf": partial(
            _kit, edition, Order(paper, language)
        )
        for paper, language in product(PAPERS, LANGUAGES)
    }


def odds(id: str, edition: Edition) -> Files:
    """They are small, and hosts limit files, so one file has them for every number of players."""
    return {f"ready-made/{edition.game}/{id}/odds.json": partial(_odds, edition)}


def _kit(edition: Edition, order: Order) -> bytes:
    with needed_for("printing"):
        from tiptoe.printing.kit import make_kit

    return make_kit(edition, order)


def _odds(edition: Edition) -> bytes:
    return encoded(
        {
            rule: {players: json.loads(glance(edition, players, together)) for players in limits.PLAYERS}
            for rule, together in {"race": False, "together": True}.items()
        }
    )
