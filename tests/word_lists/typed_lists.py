"""Prints lists that are plain or nearly so, with what the reader makes of each, for plain-words.test.js."""

import json
import random
import sys

from tiptoe.games.errors import BadInput
from tiptoe.word_lists import table
from tiptoe.word_lists.reader import read_words

PLAIN = [
    "sun",
    "Sock",
    "ice cream",
    "I see a big cat",
    "l’eau",
    "x-ray",
    "é",
    "e\u0301",
    "Straße",
    "дом",
    "猫",
    "a",
    "SEA",
]
HEADINGS = sorted(
    table._HEADINGS | table._OTHER_HEADINGS | table._DOUBTFUL_HEADINGS | {"word a", "word b", "all"}
)
ODD = [
    "-----",
    "**sun**",
    "007",
    "key/tea",
    "up - down",
    "Week 3:",
    '"a, b"',
    "a\tb",
    "a  b",
    "a.",
    "\u00ad",
    "ㅤ",
    "x" * 90,
]


def typed(chance):
    pool = chance.choice([PLAIN, PLAIN, PLAIN * 9 + HEADINGS, PLAIN * 5 + ODD])
    words = [chance.choice(pool) for _ in range(chance.choice([1, 2, 2, 3, 4, 7, 40]))]
    markers = chance.choice([[""], [""], [""], ["- "], ["* ", "• "], ["{}. ", "{}) "], ["1. "], ["", "- "]])
    gaps = chance.choice(
        [["\n"], ["\n", "\r\n", " \n ", "\n\n"], [", "], [",", " , ", ",,"], [", ", "\n"], ["; ", " "]]
    )
    pieces = [
        chance.choice(markers).format(at) + chance.choice([str, str, str.title, str.upper])(word)
        for at, word in enumerate(words, 1)
    ]
    text = "".join(piece + chance.choice(gaps) for piece in pieces[:-1]) + pieces[-1]
    return chance.choice(["", "", "\n", " "]) + text + chance.choice(["", "", "\n", ","])


def reading(text):
    try:
        found = read_words(text.encode())
    except BadInput as error:
        return error.code
    return {"words": found.words, "left_out": found.left_out}


if __name__ == "__main__":
    chance = random.Random(1)
    texts = [typed(chance) for _ in range(int(sys.argv[1]) if sys.argv[1:] else 2000)]
    sys.stdout.write(json.dumps([[text, reading(text)] for text in texts]))
