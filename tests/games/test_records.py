import json
import random
from pathlib import Path

import pytest

import tiptoe
from tests.games.boards import wake_daddy
from tests.games.random_editions import play_on
from tiptoe.games.records import parse_record

RECORD = {
    "format": 1,
    "edition": wake_daddy(),
    "players": [{"name": "Zoë"}, {"name": "Bo"}],
    "moves": ["deal:duck", "deal:cat", "spin:red"],
}
TEXT = json.dumps(RECORD, indent=2, ensure_ascii=False)


def record(**changes):
    return json.dumps({**RECORD, **changes}).encode()


def test_a_saved_game_is_the_documented_json(tmp_path):
    tiptoe.save(parse_record(record()), tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_bytes()) == RECORD


def test_a_loaded_game_keeps_its_players_and_plays_on(tmp_path):
    game = tiptoe.start("tooth-fairy", [tiptoe.Player('Zoë "\\', look="mia"), tiptoe.Player("", robot=True)])
    list(play_on(game, random.Random(1), most=20))
    tiptoe.save(game, tmp_path / "game.json")
    loaded = tiptoe.load(tmp_path / "game.json")
    assert loaded.players == game.players
    assert list(play_on(loaded, random.Random(2))) == list(play_on(game, random.Random(2)))
    assert loaded.winner == game.winner is not None


def test_only_a_game_played_together_is_saved_as_format_2(tmp_path):
    tiptoe.save(tiptoe.start("wake-daddy", ["Ana", "Bo"], together=True), tmp_path / "game.json")
    saved = json.loads((tmp_path / "game.json").read_bytes())
    assert (saved["format"], saved["together"]) == (2, True)
    assert tiptoe.load(tmp_path / "game.json").state.together


def test_a_look_is_kept_and_leaves_the_format_alone(tmp_path):
    look = {"sleeper": "grandma", "skin": "2"}
    tiptoe.save(parse_record(record(look=look)), tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_bytes()) == {**RECORD, "look": look}


RELEASED = Path(__file__).parent / "released"


@pytest.mark.parametrize("name", ["wake-daddy", "tooth-fairy"])
def test_a_record_saved_by_the_first_release_tells_the_same_story_and_saves_unchanged(name, tmp_path):
    game = tiptoe.load(RELEASED / f"{name}.json")
    again = tiptoe.Game(game.edition, game.players)
    events = [[event.as_data() for event in again.apply(move)] for move in game.moves]
    assert json.loads(json.dumps(events)) == json.loads((RELEASED / f"{name}-events.json").read_bytes())
    assert game.edition == tiptoe.load_edition(RELEASED / f"{name}.toml")
    tiptoe.save(game, tmp_path / "game.json")
    assert (tmp_path / "game.json").read_bytes() == (RELEASED / f"{name}.json").read_bytes()


ACCEPTED = {
    "a byte-order mark": TEXT.encode("utf-8-sig"),
    "notepad's unicode": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "unknown top-level keys": record(comment="Sunday", expect={}),
    "moves in any case and spacing": record(moves=["Deal:Duck", " deal : cat", "SPIN:RED "]),
    "plain names": record(players=["Zoë", " Bo "]),
}


@pytest.mark.parametrize("way", ACCEPTED)
def test_a_record_reads_the_same_with(way):
    game = parse_record(ACCEPTED[way])
    assert (game.moves, [player.name for player in game.players]) == (RECORD["moves"], ["Zoë", "Bo"])


REFUSED = {
    "format 3 is newer than this Tiptoe reads (upgrade": record(format=3, moves={}),
    "format: a game played Together is format 2": record(together=True),
    'together: "yes" is neither true nor false': record(format=2, together="yes"),
    'look: "grandma" is not a table': record(look="grandma"),
    "look, skin: 2 is not text": record(look={"skin": 2}),
    "look: 9 entries is over the limit of 8": record(look=dict.fromkeys("abcdefghi", "x")),
    "edition: format 7 is newer": record(edition=wake_daddy(format=7)),
    'edition: track space 1: "gren" is not a colour': record(edition=wake_daddy("gren")),
    'edition: "standard" is not a table': record(edition="standard"),
    '"moves" is missing': TEXT.replace('"moves"', '"move"').encode(),
    '"moves" is given twice': TEXT.replace('"format": 1,', '"moves": [], "format": 1,', 1).encode(),
    "a game needs 2 to 4 players, not 1": record(players=["Ana"]),
    "a game needs 2 to 4 players, not 5": record(players=list("ABCDE")),
    "players: this is not a list": record(players="Ana,Bo"),
    'player 2: "name" is missing': record(players=["Ana", {}]),
    "over the limit of 40 characters in a name": record(players=["Ana", "o" * 41]),
    'player 1: "\\x1b[2J" has a control character': record(players=["\x1b[2J", "Bo"]),
    'player 1: "\\ud800" has a control character': record(players=["\ud800", "Bo"]),
    'moves: "deal:duck" is not a list': record(moves="deal:duck"),
    "move 2: 7 is not a move": record(moves=["deal:duck", 7]),
    'move 2: "deal:duck" is impossible: the next move must be "deal:cat"': record(moves=["deal:duck"] * 2),
    'move 1: "\\x1b]0;': record(moves=["\x1b]0;" + "x" * 4_000_000]),
    "a list is not a table": b"[]",
    "the file is empty": b"",
    "seems to be cut short": TEXT[:200].encode(),
    "remove the comma before the closing bracket": TEXT.replace('"spin:red"', '"spin:red",').encode(),
    "column 1: this is not valid JSON: expecting value (remove the comment)": f"// Hi\n{TEXT}".encode(),
    "remove the ``` lines": f"```json\n{TEXT}\n```".encode(),
    "use straight quotation marks": TEXT.replace('"Bo"', "“Bo”").encode(),
    "this looks like an edition": b'# Mine\nformat = 1\ngame = "wake-daddy"',
    "nested too deeply": b"[" * 4_000_000,
    "a number is far too long": b'{"format": ' + b"9" * 1_000_000 + b"}",
    "over the limit of 5 MB": record().ljust(5 * 2**20 + 1),
    "100,001 moves is over the limit of 100,000 moves": record(moves=["x"] * 100_001),
}


@pytest.mark.parametrize("complaint", REFUSED)
def test_a_record_that_cannot_be_replayed_gets_one_short_message(complaint):
    with pytest.raises(tiptoe.BadInput) as refusal:
        parse_record(REFUSED[complaint])
    assert complaint in str(refusal.value)
    assert str(refusal.value).isprintable() and len(str(refusal.value)) < 200


def test_the_longest_record_replays_and_takes_no_more_moves():
    moves = ["spin:yellow", "spin:red"] + ["spin:star"] * 99_998
    game = parse_record(record(edition=wake_daddy("red yellow"), moves=moves))
    with pytest.raises(tiptoe.BadInput, match="the limit of 100,000 moves"):
        game.apply("spin:star")
    assert game.moves == moves
