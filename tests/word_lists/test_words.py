import codecs
import pickle

import pytest

from tiptoe.games.errors import BadInput
from tiptoe.word_lists.lists import Ambiguous, Choice
from tiptoe.word_lists.reader import read_words
from tiptoe.word_lists.starters import pictured_starters


def read(text, **choice):
    return list(read_words(text.encode() if isinstance(text, str) else text, Choice(**choice)).words)


def refusal(text, **choice):
    with pytest.raises(BadInput) as caught:
        read(text, **choice)
    return caught.value


@pytest.mark.parametrize(
    "text",
    [
        "sun\nice cream\ncafé\n007",
        "sun, ice cream,café , 007,",
        "sun; ice cream; café; 007\n",
        "sun\tice cream\tcafé\t007",
        "\n  sun \r\n\r\nice\u00a0 cream\rcafe\u0301\u200b\n\t007\n\n",
        "sun,\nice cream,\ncafé,\n007",
        "- sun\n* ice cream\n•café\n- [ ] 007\n-\n---",
        "1. sun\n2) ice cream\n(3) café\n4. 007\n5.",
        "1.sun\n2 - ice cream\nc) café\n4. 007",
        "1. sun, 2. ice cream, 3. café, 4. 007",
        "1.\tsun\n2.\tice cream\n3.\tcafé\n4.\t007",
        "\uf0b7\tsun\n\uf0b7\tice cream\n\uf0b7\tcafé\n\uf0b7\t007",
        "1,sun\n2,ice cream\n3,café\n4,007",
        "Ana’s list\n- sun\n- ice cream\n- café\n- 007",
        "This week:\nsun\nice cream\ncafé\n007",
        "Words:\nsun, ice cream, café, 007",
        "This week:\nsun, ice cream, café, 007",
        "WORD\nsun\nice cream\ncafé\n007",
        "Animals\n\nword\nsun\nice cream\ncafé\n007",
        "Week 3\nword\nsun\nice cream\ncafé\n007",
        "Ana, week 3\nWord\nsun\nice cream\ncafé\n007",
        "Words\nn,Word \n1,sun\n2,ice cream\n,\n3,café\n4,007",
        'note, word\n"a, b" , sun\n"two\nlines","ice cream"\n,café\nx,="007"',
        "Liste, semaine 3;;\n;;\nn;Mot;prix\n1;sun;1,5\n2;ice cream;2,5\n3;café;\n4;007;",
        "sep=|\nword|x\nsun|1\nice cream|2\ncafé|3\n007|4",
        "# Ana\n\nHere are the words for May.\n\n**Monday**\n\n"
        "* **sun**\n* *ice cream*\n\n> Slowly!\n\n1. `café`\n2. [007](a)",
        "Week 3\n======\nsun\nice cream\n\n## More\ncafé\n007",
        "## Ana\n| n | Word |\n|--|--|\n|1|**sun**|\n|2|ice cream|\n\n"
        "## Bo\n| n | Word |\n|--|--|\n|1|café|\n|2|007|",
        "| Sound | Words |\n|---|---|\n| s | sun, ice cream |\n| k | café, 007 |",
        "## May\n- **Monday:** sun, ice cream\n- **Tuesday:** café, 007",
        "#separator:tab\n#html:true\n<b>sun</b>\nice&nbsp;cream\ncafé[sound:a.mp3]\n007",
        "Monday: sun; ice cream; café\nTuesday: 007",
        "First:\nsun\nice cream\n\nThen:\ncafé\n007",
        "1) sun 2) ice cream\n3) café 4) 007",
        "# May\n1. sun 2. ice cream 3. café 4. 007",
        "• sun • ice cream • café • 007",
        "sun | ice cream | café | 007",
        'id,word\n1,"sun\nice cream\ncafé"\n2,007',
        'word,note\nsun,"oops\nice cream,"a" b\ncafé,"two\nlines"\n007,5"',
        'word\nsun\n"ice\ncream"\ncafé\n007',
        "Words\tsun\tice cream\tcafé\t007",
        "```csv\nword,x\nsun,1\nice cream,2\ncafé,3\n007,4\n```",
    ],
)
def test_a_list_reads_the_same_however_it_was_typed(text):
    assert read(text) == ["sun", "ice cream", "café", "007"]


@pytest.mark.parametrize(
    "words",
    [
        ["bird", "word", "third"],
        ["Bird", "Word", "Third"],
        ["cat", "yes, please", "dog", "ready, steady, go", "sun"],
        ["-ing", "3 little pigs", "1.5", "7-up", "10:30", "A. Lincoln", "Mr. Fox"],
        ['say "hi"', '"oh', "it's", "=1+1", "<b>", "NA", "null"],
        ["кот", "猫", "می\u200cروم", "👩\u200d🚀"],
        ["sun", "sun"],
    ],
)
def test_words_that_look_like_something_else_survive(words):
    assert read("\n".join(words)) == words


def test_the_word_word_in_one_line_is_a_word():
    assert read("word, bird, third") == ["word", "bird", "third"]


def test_commas_in_bulleted_or_quoted_lines_belong_to_the_phrases():
    phrases = ["yes, please", "no, thanks"]
    assert read("- yes, please\n- no, thanks") == read('"yes, please"\n"no, thanks"') == phrases


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_accents_survive_every_encoding(encoding):
    words = ["cœur", "niño", "Größe", "l’été", "créée"]
    assert read("\r\n".join(words).encode(encoding)) == words


@pytest.mark.parametrize(
    ("text", "encoding"), [("кошка\nсобака", "cp1251"), ("ёж\nдом", "cp1251"), ("Größe\nsüß\nÖl", "cp1252")]
)
def test_an_encoding_that_is_not_unicode_is_read_and_named(text, encoding):
    found = read_words(text.encode(encoding))
    assert (list(found.words), found.assumed_encoding) == (text.split(), encoding)


@pytest.mark.parametrize("name", ["klingon", "rot13", "punycode", "a\0"])
def test_an_unknown_encoding_is_refused(name):
    assert refusal("sun", encoding=name).code == "unknown-encoding"


def test_a_file_that_is_not_in_its_stated_encoding_is_refused():
    assert refusal("café".encode("cp1252"), encoding="utf-8").code == "encoding"


def test_a_mark_of_utf_8_on_other_text_never_becomes_part_of_a_word():
    found = read_words(codecs.BOM_UTF8 + "cafés".encode("cp1252"))
    assert (found.words, found.assumed_encoding) == (("cafés",), "cp1252")


def test_minimal_pairs_are_read_pair_by_pair():
    text = "Word 1,sound,Word 2\nkey,k,tea\ncap,k,tap"
    assert refusal(text).options["1,3"] == "key, tea, cap, tap"
    assert read(text, column="1,3") == read(text, column="word 1, word 2") == ["key", "tea", "cap", "tap"]


def test_a_clue_after_a_colon_is_not_taken_for_the_words():
    lines = ["moth: a small, grey insect", "lemon: a fruit", "tiger: a big cat"]
    assert read("\n".join(lines)) == lines


def test_whatever_is_left_out_is_reported():
    found = read_words(b"Week 3\nid,word\n1,sun\n2,\n3,sea")
    assert (found.words, found.left_out) == (("sun", "sea"), ("Week 3", "id, word", "2"))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("animal,sound\ncat,k\ndog,d", '1 "animal", 2 "sound"'),
        ("word,x,Word\ncat,1,dog", '1 "word", 3 "Word"'),
        ("cat, dog\nbird, word\nsun, sea", '1 "cat", 2 "dog"'),
        ("bird, word, third\nnest, rest, best", '1 "bird", 2 "word"'),
        ("moth - an insect\nlemon - a fruit", '1 "moth", 2 "an insect"'),
        ("- sun, sock, sea\n- bus, house, mouse", '2 "sock"'),
        ("Words\ncat,dog\nsun,sea", '1 "cat", 2 "dog"'),
        ("cat\n" * 40 + "dog\tsun", '1 "cat", 2 ""'),
    ],
)
def test_an_unclear_column_is_a_question_that_names_the_columns(text, names):
    question = refusal(text)
    assert question.code == "which-column"
    assert names in str(question)


def test_each_answer_to_the_question_gives_what_its_sample_promised():
    text = "animal,sound\ncat,k\ndog,d"
    question = pickle.loads(pickle.dumps(refusal(text)))
    assert isinstance(question, Ambiguous)
    assert list(question.options) == ["1", "2", "all", "lines"]
    assert question.options["2"] == "sound, k, d"
    assert read(text, column="2") == ["sound", "k", "d"]
    assert read(text, column="2", headings=True) == read(text, column=" SOUND") == ["k", "d"]
    assert read(text, column="all") == ["animal", "sound", "cat", "k", "dog", "d"]
    assert read(text, column="all", headings=True) == ["cat", "k", "dog", "d"]
    assert read(text, column="lines") == ["animal,sound", "cat,k", "dog,d"]
    assert 'there is no column "colour"' in str(refusal(text, column="colour"))
    assert read("word,x,Word\ncat,1,dog", column="3") == ["dog"]


@pytest.mark.parametrize(
    ("text", "code", "path"),
    [
        ("", "empty-file", ()),
        ("word\n", "no-words", ()),
        ("id,word,note\n", "no-words", ()),
        (",,\n,,", "no-words", ()),
        ('word,note\n"sun,oops\nsea,x\n', "stray-quote", (2,)),
        ("word,note\nsun,a\nyes, please,b", "extra-cells", (3,)),
        ("sun\n\x1b[31msea", "damaged-word", (2,)),
        ("word\nsun\0\nice cream\ncafé\n007\n", "damaged-word", (2,)),
        ('"ice\ncream"\nsun\x1b', "damaged-word", (3,)),
        ("sun\ncaf\ufffd", "damaged-word", (2,)),
        ("sun\n\n" + "a" * 81, "long-word", (3,)),
        ("a" + "\u0301\u0323" * 200_000, "long-word", (1,)),
        ("a\n" * 5001, "many-words", ()),
        ("a," * 500_000, "many-words", ()),
        ("a\n" * 500_000, "many-words", ()),
        ("a" * (2**20 + 1), "too-big", ()),
        ("%PDF-1.7", "file-kind", ()),
        ("{\\rtf1 sun}", "file-kind", ()),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_bad_list_is_refused_by_name_and_row(text, code, path):
    error = refusal(text)
    assert (error.code, error.path) == (code, path)
    assert str(error).isprintable()


def test_a_list_at_the_limits_is_read_whole():
    assert read(("é" * 80 + "\n") * 5000) == ["é" * 80] * 5000


def test_every_starter_list_reads_back_as_itself():
    starters = [starter for starter in pictured_starters().lists if starter.kind == "initial"]
    assert {starter.language for starter in starters} >= {"en", "es", "fr", "de"}
    for starter in starters:
        words = [each.word for each in starter.words]
        assert read("\n".join(words)) == words
        assert len(set(words)) >= 8


@pytest.mark.parametrize("phrases", [["the cat sat down"], ["up - down", "in - out"], ["a|b", "c|d"]])
def test_quotation_marks_keep_a_phrase_whole(phrases):
    assert read("\n".join(f'"{phrase}"' for phrase in phrases)) == phrases


def table(*rows):
    return "\n".join([rows[0], "|---" * (rows[0].count("|") + 1), *rows[1:]]) + "\n\n"


TIP = "Sit where your child can see your face, say each one slowly, and then wait for five seconds."
TIMETABLE = table("Day|Minutes", "Monday|10")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TIMETABLE + table("Word|Note", "moth|insect") + table("Word|Note", "sun|hot"), ["moth", "sun"]),
        (table("Word|Note") + table("Clue|Palabra", "frío|nieve"), ["nieve"]),
        (f"- moth\n- {TIP}\n- tiger", ["moth", "tiger"]),
        (f"# Week 3\n- moth\n- {TIP} Have fun 😊", ["moth"]),
        (f"{TIP}\nmoth\ntiger", ["moth", "tiger"]),
        ("## Tips\n- Say each one slowly.\n## Words\n- moth\n- I see a moth.", ["moth", "I see a moth."]),
        ("1. key / tea\n2. cap/tap/map\n3. sun", ["key", "tea", "cap", "tap", "map", "sun"]),
        ("key/tea, cap/tap", ["key", "tea", "cap", "tap"]),
        ("word,note\nkey/tea,either/or", ["key", "tea"]),
        (
            'km/h\n1/2\n/kiː/\nniño/a\nLehrer/in\n"and/or"',
            ["km/h", "1/2", "/kiː/", "niño/a", "Lehrer/in", "and/or"],
        ),
    ],
)
def test_tables_tips_and_pairs_give_just_their_words(text, words):
    assert list(read_words(text.encode()).words) == words


def test_a_table_or_a_tip_that_gave_no_word_is_reported():
    assert "Day, Minutes" in read_words((table("Word|Note", "a|b") + TIMETABLE).encode()).left_out
    assert read_words(f"moth\n{TIP}".encode()).left_out == (TIP[:40],)


def test_a_long_sentence_among_sentences_or_in_a_table_is_not_taken_for_a_tip():
    with pytest.raises(BadInput, match=r"row 2: .* over the limit of 80"):
        read_words(f"I see a big cat.\n{TIP.replace(',', '')}".encode())
    assert read_words(f"word\tclue\nmoth\t{TIP}\nsun\thot".encode()).words == ("moth", "sun")


@pytest.mark.parametrize(
    ("text", "answer", "words"),
    [
        (table("Animal|Note", "moth|insect") + TIMETABLE, "Animal", ("moth",)),
        (TIMETABLE + "- moth\n- sun", "lines", ("moth", "sun")),
        (table("Word 1|Word 2", "key|tea") + table("Word|Note", "sun|hot"), "1,2", ("key", "tea", "sun")),
    ],
)
def test_tables_that_leave_a_doubt_ask_and_the_answer_gives_just_the_words(text, answer, words):
    with pytest.raises(Ambiguous) as question:
        read_words(text.encode())
    assert answer in question.value.options
    assert read_words(text.encode(), Choice(answer)).words == words


def test_too_many_markdown_marks_are_refused_and_never_kept_in_a_word():
    with pytest.raises(BadInput, match="over the limit of 100,000 lines and Markdown marks"):
        read_words(b"**sun**\n**sock**" + b"\n" * 100_000)
