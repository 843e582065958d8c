import datetime

import pytest

from tests.word_lists.workbooks import rewritten, workbook
from tiptoe.games.errors import BadInput
from tiptoe.word_lists.lists import Choice
from tiptoe.word_lists.reader import read_words

FORMULA = workbook([["word"], ["sun"], ["=A2"]])
SMALL = workbook([["word"], ["sun"], ["sea"]])


def refusal(content):
    with pytest.raises(BadInput) as caught:
        read_words(content)
    return caught.value


def test_cells_are_read_as_the_spreadsheet_shows_them():
    rows = [["Week 3"], [], [None, "n", "Word"], *([None, 1, cell] for cell in ("007", 7, 12, 1.5, True))]
    assert read_words(workbook(rows, formats={"C5": "000"})).words == ("007", "007", "12", "1.5", "TRUE")


@pytest.mark.parametrize("cell", [datetime.date(2026, 1, 2), "#N/A", "=A2"])
def test_a_date_an_error_or_an_uncomputed_formula_is_refused_only_among_the_words(cell):
    error = refusal(workbook([["word"], ["sun"], [cell]]))
    assert (error.code, error.path) == ("not-text", (3,))
    assert read_words(workbook([["word", "when"], ["sun", cell]])).words == ("sun",)


@pytest.mark.parametrize(("result", "words"), [(b"sea", ("sun", "sea")), (b"", ("sun",))])
def test_a_formula_gives_its_saved_result(result, words):
    saved = rewritten(FORMULA, b'<c r="A3"><f>A2</f>', b'<c r="A3" t="str"><f>A2</f><v>%s</v>' % result)
    assert read_words(saved).words == words


def test_a_wrong_stated_size_does_not_cut_the_list_short():
    assert read_words(rewritten(SMALL, b'ref="A1:A3"', b'ref="A1:A1"')).words == ("sun", "sea")


def test_the_one_sheet_with_a_word_column_is_read_and_the_others_are_reported():
    found = read_words(workbook(Notes=[["Ask Ana"]], List=[["word"], ["sun"]], Empty=[]))
    assert (found.words, found.left_out) == (("sun",), ("word", "[Notes]"))


def test_two_likely_sheets_are_a_question():
    content = workbook(Ana=[["sun"], ["sea"]], Bo=[["cat"]])
    assert refusal(content).options == {"Ana": "sun, sea", "Bo": "cat"}
    assert read_words(content, Choice(sheet="bo")).words == ("cat",)


@pytest.mark.parametrize(
    ("filling", "times"),
    [(b" ", 9_000_000), (b"<row/>", 400_000), (b'<row r="999999999"><c r="A999999999"/></row>', 1)],
    ids=["bytes", "elements", "distance"],
)
def test_a_small_workbook_that_is_huge_inside_is_refused(filling, times):
    content = rewritten(SMALL, b"</sheetData>", filling * times + b"</sheetData>")
    assert len(content) < 50_000
    assert refusal(content).code == "big-workbook"


@pytest.mark.parametrize(
    "content",
    [
        SMALL[:900],
        rewritten(SMALL, b"</sheetData>", b"<"),
        rewritten(SMALL, b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "aaaa">]><worksheet'),
    ],
    ids=["cut short", "broken", "entities"],
)
def test_a_damaged_workbook_is_refused(content):
    assert refusal(content).code == "file-kind"
