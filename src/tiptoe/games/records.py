"""Saves and loads games. A record holds its whole edition, so it replays the same for ever."""

import json
import re
from collections.abc import Iterable, Mapping

from tiptoe.games import files, limits
from tiptoe.games.editions import read_edition
from tiptoe.games.errors import BadInput, located, quoted
from tiptoe.games.game import Game
from tiptoe.games.look import read_look
from tiptoe.games.players import Player, read_players
from tiptoe.games.protocol import Data, Edition, Odds
from tiptoe.games.typed import Typed, folded

RECORD_FORMAT = 1
#: Only for games played Together, which a Tiptoe that reads format 1 would replay as a race.
TOGETHER_FORMAT = 2


def record_data(
    edition: Edition,
    players: Iterable[Player],
    moves: Iterable[str],
    *,
    together: bool = False,
    look: Mapping[str, str] | None = None,
) -> Data:
    return {
        **({"format": TOGETHER_FORMAT, "together": True} if together else {"format": RECORD_FORMAT}),
        **({"look": dict(look)} if look else {}),
        "edition": edition.as_data(),
        "players": [player.as_data() for player in players],
        "moves": list(moves),
    }


def save(game: Game, file: files.File) -> None:
    """Writes the record whole, or leaves the file as it was."""
    record = record_data(game.edition, game.players, game.moves, together=game.together, look=game.look)
    lines = [f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in record.items()]
    files.write_whole(file, ("{\n" + ",\n".join(lines) + "\n}\n").encode())


def load(file: files.File) -> Game:
    """Reads a record and replays it. The game can be played on from there."""
    with located(file):
        return parse_record(files.read_bytes(file, limits.RECORD_MEGABYTES))


def parse_record(content: bytes) -> Game:
    files.check_size(content, limits.RECORD_MEGABYTES)
    return read_record(_parse_json(files.decode(content)))


def read_record(data: object) -> Game:
    record = Typed(data)
    record.check_format(TOGETHER_FORMAT)
    entries = record.table(["format", "edition", "players", "moves"], ["together", "look"], others=True)
    with located("edition"):
        edition = read_edition(entries["edition"].value)
    look = read_look(entries["look"].value if "look" in entries else None)
    game = Game(edition, read_players(entries["players"].value), together=_together(entries), look=look)
    for number, move in enumerate(_moves(entries["moves"]), start=1):
        try:
            game.apply(_as_meant(move, game.odds))
        except BadInput:
            with located(f"move {number}"):
                raise
    return game


def _together(entries: dict[str, Typed]) -> bool:
    together = "together" in entries and entries["together"].flag()
    if together and entries["format"].value != TOGETHER_FORMAT:
        entries["format"].refuse(f"a game played Together is format {TOGETHER_FORMAT} (write that number)")
    return together


def _moves(moves: Typed) -> list[object]:
    if not isinstance(moves.value, list):
        moves.refuse(f"{quoted(moves.value)} is not a list (write the moves between [ and ])")
    if len(moves.value) > limits.MOVES:
        moves.refuse(f"{len(moves.value):,} moves is over the limit of {limits.MOVES:,} moves", "too-many")
    return moves.value


def _as_meant(move: object, odds: Odds) -> str:
    """The possible move that this one spells, whatever its letter case and spaces."""
    if not isinstance(move, str):
        raise BadInput(f'{quoted(move)} is not a move (write it as "step:outcome")')
    if move in odds:
        return move
    meant = _spelling(move)
    return next((possible for possible in odds if _spelling(possible) == meant), move)


def _spelling(move: str) -> list[str]:
    return [folded(part) for part in move.split(":", 1)]


def _parse_json(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise BadInput("the file is nested too deeply to be a record", code="not-json") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        problem = error.msg.lower().removesuffix(" at").removesuffix(" starting")
        raise BadInput(
            f"{place}: this is not valid JSON: {problem} ({_json_cure(text, error.pos)})", code="not-json"
        ) from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput("a number is far too long (shorten it)", code="not-json") from None


def _without_repeats(entries: list[tuple[str, object]]) -> Data:
    """JSON would keep the last of two lists of moves, and drop the first without a word."""
    table: Data = {}
    for key, value in entries:
        if key in table:
            raise BadInput(f"{quoted(key)} is given twice (remove one)", code="not-json")
        table[key] = value
    return table


def _json_cure(text: str, position: int) -> str:
    before, after = text[:position].rstrip(), text[position:].strip()
    if not before and re.search(r"^format *=", text, re.MULTILINE):
        return "this looks like an edition, and a record is JSON"
    if after.startswith(("//", "/*", "#")):
        return "remove the comment"
    if re.match(r",\s*[]}]", before[-1:] + after) or re.match(r",\s*[]}]", after):
        return "remove the comma before the closing bracket"
    if text.lstrip().startswith("{") and not text.rstrip().endswith("}"):
        return "the file seems to be cut short, so copy or save it again"
    return files.syntax_cure(after.partition("\n")[0])
