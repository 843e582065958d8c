"""Editions as people type and save them, and everything that must be refused."""

import codecs
import json
from pathlib import Path

import pytest
import tomli_w

import tiptoe
from tests.games.boards import tooth_fairy, wake_daddy
from tiptoe.games.editions import find_edition, parse_edition, read_edition
from tiptoe.site.files import WEB

MESSAGES = json.loads((WEB / "locales" / "en.json").read_bytes())
TEXT = """\
# Zoë’s board... with a comment
format = 1
game = "wake-daddy"
name = "Zoë"
spinner = ["red", "star"]
track = [
  { color = "red" },
  { color = "red", noise = "dog", presses = 2 },
]

[alarm]
min_presses = 2
max_presses = 4
"""
CLEAN = wake_daddy("red red/dog/2", name="Zoë")

SAVED = {
    "utf-8": TEXT.encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "notepad's unicode": codecs.BOM_UTF16_LE + TEXT.replace("\n", "\r\n").encode("utf-16-le"),
    "big-endian utf-16": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "utf-16 with no mark": TEXT.encode("utf-16-le"),
    "utf-32": TEXT.encode("utf-32"),
    "old mac line ends": TEXT.replace("\n", "\r").encode(),
    "capital letters": TEXT.upper().replace("ZOË", "Zoë").encode(),
    "stray spaces": TEXT.replace('"red"', '" red "').replace('"dog"', '"Dog "').encode(),
    "colour": TEXT.replace("color", "colour").encode(),
    "no-break spaces": TEXT.replace(" ", "\u00a0").encode(),
    "accents as a mac types them": TEXT.replace("ë", "e\u0308").encode(),
    "a comment full of dots": (TEXT + "# " + "." * 5000).encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_an_edition_reads_the_same_however_it_was_typed_and_saved(way):
    assert parse_edition(SAVED[way]).as_data() == CLEAN


def test_a_no_break_space_inside_a_name_is_kept():
    assert parse_edition(TEXT.replace('"Zoë"', '"Zoë\u00a0!"').encode()).name == "Zoë\u00a0!"


def test_a_noise_is_any_short_text_and_its_first_spelling_is_its_card():
    assert read_edition(wake_daddy("red/Stair:3/1 red/STAIR:3/2")).cards == ("Stair:3",)


def test_a_card_sort_left_out_of_the_deck_has_no_cards():
    deck = read_edition(tooth_fairy(deck={"Fairy": 2})).as_data()["deck"]
    assert deck == {"comes-out": 0, "fairy": 2, "courage": 0, "lost": 0, "no-luck": 0}


def test_a_complaint_gives_the_file_the_place_and_the_cure(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my.toml").write_text(tomli_w.dumps(wake_daddy("red red red gren", spinner=["red"])))
    with pytest.raises(tiptoe.BadInput) as refusal:
        tiptoe.load_edition("my.toml")
    assert str(refusal.value) == 'my.toml: track space 4: "gren" is not a colour (did you mean "green"?)'
    assert refusal.value.path == ("track", 3, "color")


def without(edition, key):
    return {name: value for name, value in edition.items() if name != key}


REFUSED = {
    '"spiner" is not a key here (did you mean "spinner"?)': wake_daddy(spiner=[]),
    'track space 1: "nois" is not a key here (did you mean "noise"?)': {
        **wake_daddy(),
        "track": [{"color": "red", "nois": "dog"}],
    },
    'alarm: "max" is not a key here': {**wake_daddy(), "alarm": {"min_presses": 1, "max": 2}},
    'deck: "comes_out" is not a key here (did you mean "comes-out"?)': tooth_fairy(deck={"comes_out": 1}),
    '"color" is given twice': {**wake_daddy(), "track": [{"color": "red", "colour": "red"}]},
    '"format" is missing': without(wake_daddy(), "format"),
    '"game" is missing': without(wake_daddy(), "game"),
    '"alarm" is missing': without(wake_daddy(), "alarm"),
    '"teeth" is missing': without(tooth_fairy(), "teeth"),
    "format 2 is newer than this Tiptoe reads (upgrade": wake_daddy(format=2, game="ludo", dice=2),
    "format: 0 is not a format": wake_daddy(format=0),
    'game: "wake daddy" is not a game (did you mean "wake-daddy"?)': wake_daddy(game="wake daddy"),
    "name: this name is empty": wake_daddy(name=" "),
    'name: "\\x1b[2J" has a control character': wake_daddy(name="\x1b[2J"),
    'track space 1: a picture space needs both "noise" and "presses"': wake_daddy("red/dog"),
    "track space 1, presses: 0 is too few": wake_daddy("red/dog/0"),
    "track: the list is empty": wake_daddy(""),
    'spinner: "red" is not a list': wake_daddy(spinner="red"),
    "spinner: there is no colour": wake_daddy(spinner=["star"]),
    'spinner sector 2: "blue" is not on the track': wake_daddy(spinner=["red", "blue"]),
    "alarm: min_presses (5) is above max_presses (4)": wake_daddy(alarm=(5, 4)),
    'teeth: "4" is not a whole number (write 1 to 8, without quotation marks)': tooth_fairy(teeth="4"),
    "teeth: true is not a whole number": tooth_fairy(teeth=True),
    "spinner sector 1: 0 is too few": tooth_fairy(spinner=[0]),
    "deck, fairy: -1 is too few": tooth_fairy(deck={"fairy": -1}),
    'board space 2: "bedd" is not a kind of space (did you mean "bed"?)': tooth_fairy("wobbly bedd"),
    'board: there is no "bed" space': tooth_fairy("wobbly again"),
    'board: there is no "wobbly" space': tooth_fairy("bed again"),
    "deck: no card can pull a tooth": tooth_fairy(deck={"no-luck": 3}),
    '"courage" needs a 1 or 2 on the spinner': tooth_fairy(deck={"courage": 3}, spinner=[3, 4]),
    "deck: a lost tooth could never be found": tooth_fairy(spinner=[2, 3]),
    "board space 2: Spin Again never ends": tooth_fairy(
        "wobbly again bed again", spinner=[2], deck={"fairy": 1}
    ),
    "board: the spinner never leads from": tooth_fairy("wobbly bed", spinner=[2], deck={"fairy": 1}),
}


@pytest.mark.parametrize("complaint", REFUSED)
def test_an_edition_that_cannot_be_played_as_written_is_refused(complaint):
    with pytest.raises(tiptoe.BadInput) as refusal:
        parse_edition(tomli_w.dumps(REFUSED[complaint]).encode())
    assert complaint in str(refusal.value)
    assert f"editor.fault.{refusal.value.code}" in MESSAGES


LIMITS = [
    (120, "spaces", lambda n: wake_daddy("red " * n)),
    (120, "spaces", lambda n: tooth_fairy("bed " + "wobbly " * (n - 1))),
    (24, "sectors", lambda n: wake_daddy(spinner=["red"] * n)),
    (24, "sectors", lambda n: tooth_fairy(spinner=[1] * n)),
    (200, "cards", lambda n: tooth_fairy(deck={"fairy": 100, "no-luck": n - 100})),
    (8, "teeth", lambda n: tooth_fairy(teeth=n)),
    (9, "presses on a space", lambda n: wake_daddy(f"red/dog/{n}")),
    (100, "presses", lambda n: wake_daddy(alarm=(1, n))),
    (40, "characters in a name", lambda n: wake_daddy(name="é" * n)),
    (40, "characters in a name", lambda n: wake_daddy(f"red/{'o' * n}/1")),
]


@pytest.mark.parametrize(("limit", "what", "edition"), LIMITS)
def test_a_limit_can_be_reached_and_one_more_is_refused_by_name(limit, what, edition):
    read_edition(edition(limit))
    with pytest.raises(tiptoe.BadInput, match=f"over the limit of {limit} {what}"):
        read_edition(edition(limit + 1))


def test_a_file_may_be_a_megabyte_and_no_more():
    content = TEXT.encode().ljust(2**20)
    assert parse_edition(content).as_data() == CLEAN
    with pytest.raises(tiptoe.BadInput, match="over the limit of 1 MB"):
        parse_edition(content + b" ")


# Unguarded, the dotted keys and the accents would each take many minutes.
BROKEN = {
    "nothing": (b" \n", "the file is empty"),
    "windows-1252": (TEXT.encode("cp1252"), "line 1: this is not UTF-8 or UTF-16 text"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0", "not UTF-8 or UTF-16 text"),
    "a missing comma": (TEXT.replace('"red" },', '"red" }').encode(), "line 8: this is not valid TOML"),
    "cut short": (TEXT[: TEXT.index("]\n\n")].encode(), "line 8: this is not valid TOML"),
    "curly quotes": (TEXT.replace('"Zoë"', "“Zoë”").encode(), "line 4: .*use straight quotation marks"),
    "a chat's fence": (f"```toml\n{TEXT}```".encode(), "line 1: .*remove the ``` lines"),
    "a record": (b'{"format": 1}', "this looks like JSON"),
    "nested lists": (b"a = " + b"[" * 500_000, "nested too deeply"),
    "nested tables": (b"a = " + b"{a = " * 200_000, "nested too deeply"),
    "a dotted key": (b"a." * 500_000 + b"a = 1", "nested too deeply"),
    "a dotted key after a long string": (b'a = {b = """\n""", ' + b"a." * 500_000 + b"a = 1}", "too deeply"),
    "many deep tables": (b"".join(b"[k%d%s]\n" % (n, b".a" * 30) for n in range(14_000)), "too deeply"),
    "a long number": (b"format = " + b"9" * 500_000, "a number is far too long"),
    "a long hexadecimal number": (b"format = 0x" + b"f" * 500_000, "a huge number"),
    "a heap of accents": (TEXT.replace("wake-daddy", "\u0301\u0316" * 250_000).encode(), "is not a game"),
    "a name under them": (TEXT.replace('"Zoë', '"' + "\u0301\u0316" * 250_000).encode(), "40 characters"),
}


@pytest.mark.parametrize("kind", BROKEN)
def test_a_broken_or_hostile_file_gets_one_short_message(kind):
    content, complaint = BROKEN[kind]
    with pytest.raises(tiptoe.BadInput, match=complaint) as refusal:
        parse_edition(content)
    assert str(refusal.value).isprintable() and len(str(refusal.value)) < 200


def test_a_shipped_edition_is_found_by_name_in_any_case():
    assert find_edition("Tooth-Fairy", " SHORT").name == "Short"


def test_a_misspelt_shipped_name_gets_a_suggestion():
    with pytest.raises(tiptoe.BadInput, match='did you mean "short"'):
        find_edition("tooth-fairy", "shrot")


def test_an_edition_of_the_other_game_is_refused():
    with pytest.raises(tiptoe.BadInput, match="an edition of wake-daddy, not of tooth-fairy"):
        find_edition("tooth-fairy", CLEAN)
