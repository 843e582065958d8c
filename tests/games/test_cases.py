"""Each file in cases/ is a record, with the state that it must reach or the move that must be refused."""

import json
from pathlib import Path

import pytest

import tiptoe

CASES = {path: json.loads(path.read_text()) for path in sorted((Path(__file__).parent / "cases").iterdir())}


def cases_with(key):
    return [pytest.param(path, case[key], id=path.stem) for path, case in CASES.items() if key in case]


@pytest.mark.parametrize(("path", "expected"), cases_with("expect"))
def test_a_case_reaches_its_state(path, expected):
    assert tiptoe.load(path).state.as_data() == expected


@pytest.mark.parametrize(("path", "number"), cases_with("refused_at"))
def test_a_case_is_refused_at_its_move(path, number):
    with pytest.raises(tiptoe.ImpossibleMove, match=f": move {number}: "):
        tiptoe.load(path)
