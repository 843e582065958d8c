"""Every game that Tiptoe knows. A new game is one more entry here."""

from typing import Any

from tiptoe.games import tooth_fairy, wake_daddy
from tiptoe.games.protocol import Rules
from tiptoe.games.typed import Typed

_ALL: list[Rules[Any, Any]] = [wake_daddy.RULES, tooth_fairy.RULES]
GAMES = {rules.game: rules for rules in _ALL}


def rules_of(game: str) -> Rules[Any, Any]:
    return GAMES[Typed(game).keyword(GAMES, "a game")]
