"""Any list, saved in any of the ways that people save one, comes back word for word."""

import csv
import io
import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.word_lists.workbooks import workbook
from tiptoe.games.errors import BadInput
from tiptoe.word_lists.lists import Choice
from tiptoe.word_lists.reader import read_words

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
LETTERS = "abcñéüßœZ0'"


def lists(letters):
    piece = st.text(letters, max_size=6).map(lambda rest: "b" + rest)
    return st.lists(
        st.lists(piece, min_size=1, max_size=3).map(" ".join) | st.just("007"), min_size=1, max_size=8
    )


encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
line_ends = st.sampled_from(["\n", "\r\n", "\r", " \n\n"])


def read_unless_unclear(text, encoding):
    """Windows-1252 may be taken for another encoding, but never silently."""
    found = read_words(text.encode(encoding))
    if found.assumed_encoding == "cp1251":
        found = read_words(text.encode(encoding), Choice(encoding=encoding))
    return list(found.words)


@st.composite
def tables(draw):
    words = draw(lists(LETTERS + ',;"'))
    before, after = draw(st.integers(0, 2)), draw(st.integers(1, 2))
    title = draw(st.sampled_from([[], [["Week 3"]], [["Ana, Bo; Cy"], []]]))
    heading = draw(st.sampled_from(["word", "Word", " WORD "]))
    header = ["id"] * before + [heading] + ["note"] * after
    return words, [*title, header, *(["1"] * before + [word] + ["a, b; c"] * after for word in words)]


@seeded
@given(lists(LETTERS), st.sampled_from(["", "  ", "- ", "• ", "{}. ", "{})\t"]), line_ends, encodings)
def test_one_word_a_line(words, marker, line_end, encoding):
    text = line_end.join(marker.format(number) + word for number, word in enumerate(words, 1))
    assert read_unless_unclear(text, encoding) == words


@seeded
@given(lists(LETTERS), st.sampled_from([",", ", ", " ; ", "\t"]), st.sampled_from(["NFC", "NFD"]))
def test_one_line_of_words(words, separator, form):
    assert list(read_words(unicodedata.normalize(form, separator.join(words)).encode()).words) == words


@seeded
@given(tables(), st.sampled_from(",;\t"), st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), encodings)
def test_a_table_as_csv(table, separator, quoting, encoding):
    words, rows = table
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator, quoting=quoting).writerows(rows)
    assert read_unless_unclear(saved.getvalue(), encoding) == words


@settings(seeded, max_examples=20)
@given(tables())
def test_a_table_as_a_workbook(table):
    words, rows = table
    assert list(read_words(workbook(rows)).words) == words


@settings(seeded, max_examples=400)
@given(
    st.binary(max_size=40)
    | st.lists(
        st.sampled_from(
            [*',;\t\n\n" -:\0\u200b', "word", "a", "1", "1.", "sep=", "# ", "|", "**", "words", "|--|"]
        )
    )
    .map("".join)
    .map(str.encode)
)
def test_anything_else_gives_clean_words_or_a_clear_refusal(content):
    try:
        words = read_words(content).words
    except BadInput as error:
        assert error.code != "invalid" and str(error).isprintable()
    else:
        assert words and all(word == word.strip() and 0 < len(word) <= 80 for word in words)
