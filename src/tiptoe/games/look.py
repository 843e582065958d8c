"""How a table is drawn, such as who is asleep. It travels with a game, and the rules never read it."""

from collections.abc import Mapping

from tiptoe.games import limits
from tiptoe.games.errors import quoted
from tiptoe.games.typed import Typed


def read_look(data: object) -> dict[str, str]:
    """Checks a small table of short texts. None is the empty one."""
    look = Typed(data, "look", ("look",))
    if data is None:
        return {}
    if not isinstance(data, Mapping):
        look.refuse(f"{quoted(data)} is not a table (write its entries between {{ and }})")
    if len(data) > limits.LOOK_ENTRIES:
        look.refuse(f"{len(data):,} entries is over the limit of {limits.LOOK_ENTRIES} entries", "too-many")
    names = [Typed(key, look.place, look.path).name() for key in data]
    return {
        name: Typed(value, f"look, {name}", ("look", name)).name(may_be_empty=True)
        for name, value in zip(names, data.values(), strict=True)
    }
