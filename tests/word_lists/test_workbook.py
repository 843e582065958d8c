import datetime
import io

import odfdo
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


@pytest.mark.parametrize(
    ("top", "below", "bold"),
    [
        ("Animal", ["cat", "dog"], ()),
        ("Ana, week 3", ["cat", "dog"], ()),
        ("TIERE", ["Katze", "Hund"], ()),
        ("term", ["cat", "dog"], ()),
        ("animal", ["cat", "dog"], ["A1"]),
    ],
)
def test_a_top_cell_that_may_be_a_heading_is_a_question_with_both_answers(top, below, bold):
    content = workbook([[cell] for cell in (top, *below)], bold=bold)
    question = refusal(content)
    assert 'no column is headed "word"' in str(question) and f'"{top}" in row 1' in str(question)
    answers = [list(read_words(content, Choice(column)).words) for column in question.options]
    assert answers == [below, [top, *below]]


@pytest.mark.parametrize("words", [("cat", "Monday", "dog"), ("Katze", "rot", "Hund"), ("Cat",)])
def test_a_lone_column_of_like_words_needs_no_heading(words):
    assert read_words(workbook([[word] for word in words], bold=["A1", "A2"])).words == words


@pytest.mark.parametrize("rows", [[["id", "animal"], [1, "cat"]], [["Sound", "Picture"]]])
def test_a_table_with_no_word_column_is_a_question_that_says_so(rows):
    assert str(refusal(workbook(rows))).startswith('no column is headed "word"')


def test_an_exports_details_are_not_words():
    found = read_words(workbook([["# Exported: 2026-06-24"], ["sun"], ["sea"]]))
    assert (found.words, found.left_out) == (("sun", "sea"), ("# Exported: 2026-06-24",))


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


def test_hidden_rows_are_left_out_and_reported():
    found = read_words(rewritten(SMALL, b'<row r="2"', b'<row hidden="1" r="2"'))
    assert (found.words, found.hidden_rows) == (("sea",), (2,))


def test_a_huge_merged_range_is_refused_before_it_is_made():
    merged = b'</sheetData><mergeCells><mergeCell ref="B1:XFD999999"/></mergeCells>'
    content = rewritten(rewritten(SMALL, b"</sheetData>", merged), b'<row r="2"', b'<row hidden="1" r="2"')
    assert refusal(content).code == "big-workbook"


def ods(*rows):
    document, saved = odfdo.Document("spreadsheet"), io.BytesIO()
    document.body.clear()
    document.insert_style(odfdo.Style("table-cell", "strong", area="text", bold=True), automatic=True)
    document.body.append(odfdo.Element.from_tag(f'<table:table table:name="A">{"".join(rows)}</table:table>'))
    document.save(saved)
    return saved.getvalue()


def ods_row(text, row="", cell=""):
    gap = '<table:table-cell table:number-columns-repeated="2"/>'
    filled = f"<table:table-cell {cell}><text:p>{text}</text:p></table:table-cell>"
    return f"<table:table-row {row}>{gap}{filled}</table:table-row>"


def test_an_ods_workbook_is_read_as_it_shows():
    found = read_words(
        ods(
            ods_row("word"),
            ods_row("sun", 'table:number-rows-repeated="2"'),
            ods_row("sea", 'table:visibility="collapse"'),
            ods_row('ice<text:s text:c="9999999999"/><text:span>cream</text:span>'),
            ods_row("007", cell='office:value-type="float" office:value="7"'),
            ods_row("", 'table:number-rows-repeated="1048000"'),
        )
    )
    assert (found.words, found.hidden_rows) == (("sun", "sun", "ice cream", "007"), (4,))


def test_a_bold_top_cell_of_an_ods_workbook_may_be_a_heading():
    content = ods(ods_row("animal", cell='table:style-name="strong"'), ods_row("cat"))
    assert refusal(content).options == {"animal": "cat", "3": "animal, cat"}


def test_an_ods_date_or_an_endless_repeat_is_refused():
    assert refusal(ods(ods_row("1 May", cell='office:value-type="date"'))).code == "not-text"
    assert refusal(ods(ods_row("a", 'table:number-rows-repeated="999999999"'))).code == "big-workbook"
    assert refusal(ods(ods_row("a", cell='table:number-columns-repeated="999999999"'))).code == "big-workbook"
