"""Lists as people really have them. `expected.json` has the words, and the flags that may be needed."""

import json
from pathlib import Path

import pytest

from tiptoe.word_lists.lists import Ambiguous, Choice
from tiptoe.word_lists.reader import load_words

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_words_or_asks_or_says_what_it_assumed(name):
    file, expected = SAMPLES / name, EXPECTED[name]
    if "encoding" in expected:
        assert load_words(file).assumed_encoding
        found = load_words(file, Choice(encoding=expected["encoding"]))
    elif "may_ask" in expected:
        with pytest.raises(Ambiguous):
            load_words(file)
        found = load_words(file, Choice(column=expected["may_ask"][1]))
    else:
        found = load_words(file)
    assert (list(found.words), found.assumed_encoding) == (expected["words"], None)
