"""The manual's examples are run, and its lists are held to the code."""

import doctest
import re
from pathlib import Path

import tiptoe
from tiptoe.games.editions import parse_edition
from tiptoe.games.protocol import Event
from tiptoe.games.records import parse_record

DOCS = Path(__file__).parents[2] / "docs" / "develop"
EDITIONS = (DOCS / "editions.md").read_text(encoding="utf-8")


def examples(language):
    return [text.encode() for text in re.findall(f"```{language}\n(.*?)```", EDITIONS, re.DOTALL)]


def test_the_python_example_gives_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_public_api_is_exactly_the_list_in_the_manual():
    names = (DOCS / "python.md").read_text(encoding="utf-8").split("## The names")[1].split("##")[0]
    assert sorted(re.findall(r"^\| `(\w+)", names, re.MULTILINE)) == sorted(tiptoe.__all__)
    assert all(callable(getattr(tiptoe, name)) for name in tiptoe.__all__)


def test_the_example_editions_are_valid_and_the_example_record_is_won():
    assert [parse_edition(text).game for text in examples("toml")] == ["wake-daddy", "tooth-fairy"]
    assert [parse_record(text).winner.name for text in examples("json")] == ["Ana"]


def test_every_event_is_in_the_manual():
    listed = set(re.findall(r"`([\w-]+)`", EDITIONS.split("## Events")[1]))
    assert {event.type for event in Event.__subclasses__()} <= listed
