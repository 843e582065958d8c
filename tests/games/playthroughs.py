"""Prints what the Python rules do, as JSON, for tests/web/rules to hold the JavaScript twin to."""

import json
import random
import sys

import tiptoe
from tests.games.boards import tooth_fairy, wake_daddy
from tests.games.random_editions import random_edition
from tests.games.strange import with_strange_values
from tiptoe.games import limits
from tiptoe.games.editions import SHIPPED, find_edition
from tiptoe.games.protocol import Event
from tiptoe.games.records import read_record, record_data
from tiptoe.games.registry import GAMES

#: Noises that JavaScript would sort, fold, split or look up in another way than Python.
ODD_NOISES = (
    "red/🐷/1 red/ﬁfe/1 red/kır/1 red/kir/2 red/Straße/1 red/STRASSE/2 red/__proto__/1 red/a:b/1 red/7/1"
)
ODD_EDITIONS = [
    wake_daddy(f"{ODD_NOISES} {ODD_NOISES}"),
    tooth_fairy(deck={"lost": 1}, teeth=2, spinner=[1, 2]),
]
_PHOTO = "data:image/jpeg;base64,AAAA"
ON_THE_EDGE = [
    *(
        wake_daddy("red/Lego/1 red/dog/1 red/tap/1 red/lego/1", pictures=pictures)
        for pictures in [
            {"TAP": "", "lego ": _PHOTO},
            *({"dog": "1F408"}, {"top": "table"}, {"tap": 7}, {"tap": "../x"}, {"tap": "a", "Tap": "b"}),
            *({"tap": _PHOTO + "A" * limits.PHOTO_LENGTH}, {"tap": "table "}, ["tap"], {}),
        ]
    ),
    wake_daddy(" ".join(f"red/n{n}/1" for n in range(13)), pictures={f"n{n}": _PHOTO for n in range(13)}),
    wake_daddy(spinner=["star"]),
    wake_daddy(spinner=["blue"]),
    wake_daddy(alarm=(5, 4)),
    wake_daddy("red " * 121),
    wake_daddy("red/dog"),
    wake_daddy(Name="twice"),
    wake_daddy(nmae="misspelt"),
    {
        **wake_daddy(game=" Wake-Daddy ", spinner=["Red"]),
        "track": [{"Colour": " RED", "noise": "Dog ", "presses": 1}],
    },
    tooth_fairy("wobbly again"),
    tooth_fairy("bed again"),
    tooth_fairy(spinner=[2]),
    tooth_fairy(deck={"no-luck": 3}),
    tooth_fairy(deck={"fairy": 150, "lost": 51}),
    tooth_fairy(spinner=[3], deck={"courage": 1}),
    tooth_fairy("wobbly again bed again", spinner=[2], deck={"fairy": 1}),
    tooth_fairy("wobbly bed", spinner=[2], deck={"fairy": 1}),
    tooth_fairy("wobbly bed", spinner=[2], deck={"fairy": 1}, teeth=1),
]


def record_of(game):
    return record_data(game.edition, game.players, game.moves, together=game.together, look=game.look)


def refusal(error):
    return {"kind": type(error).__name__, "message": str(error), "path": error.path, "code": error.code}


def playthrough(edition, together, chance):
    game = tiptoe.Game(edition, ["Ana", "Bo", "Cleo", "Dev"][: chance.randint(2, 4)], together=together)
    start, steps, seen = game.state.as_data(), [], {"", "constructor", "spin:0"}
    while game.odds and len(steps) < 250:
        seen |= set(game.odds)
        move = game.draw(chance)
        events = [event.as_data() for event in game.apply(move)]
        wrong = chance.choice(sorted(seen - set(game.odds)))
        try:
            game.apply(wrong)
        except tiptoe.BadInput as error:
            refused = {"move": wrong, **refusal(error)}
        steps.append({"move": move, "events": events, "state": game.state.as_data(), "refused": refused})
    return {"record": record_of(game), "start": start, "steps": steps}


def reading(record):
    try:
        return {"record": record, "clean": record_of(read_record(record))}
    except tiptoe.BadInput as error:
        return {"record": record, "refused": refusal(error)}


def records():
    for edition in ON_THE_EDGE:
        yield {"format": 1, "edition": edition, "players": ["Ana", "Bo"], "moves": []}
    for edition, move in [(wake_daddy(), " Deal : DUCK"), (tooth_fairy(), "PLACE:2 ")]:
        players = [" Zoe\u0308", {"name": "", "look": "robot", "robot": True}]
        whole = {"format": 2, "together": True, "look": {"skin": "2"}, "edition": edition}
        yield (whole := {**whole, "players": players, "moves": [move]})
        strange = [None, True, -1, 0, 1, 3, 999, 1.5, "", "a\x1bb", "x" * 41, [], [[]], {}, {"": {}}]
        yield from with_strange_values(whole, strange)


if __name__ == "__main__":
    chance = random.Random(1)
    editions = [find_edition(game, name) for game in GAMES for name in SHIPPED] * 2
    editions += [find_edition(edition["game"], edition) for edition in ODD_EDITIONS] * 2
    editions += [random_edition(game, chance) for game in GAMES for _ in range(12)]
    told = {
        "playthroughs": [
            playthrough(one, together, chance) for one in editions for together in (False, True)
        ],
        "readings": [reading(record) for record in records()],
        "events": sorted({event.type for event in Event.__subclasses__()}),
        "limits": {name: value for name, value in vars(limits).items() if name.isupper()},
    }
    sys.stdout.write(json.dumps(told, default=list))
