import tomllib
from pathlib import Path

import pytest

from tiptoe.pictures import matching
from tiptoe.pictures.matching import candidates, match, vocabulary
from tiptoe.pictures.word_pictures import picture_of


@pytest.mark.parametrize(
    ("word", "language", "emoji"),
    [
        ("  The CAT! ", "en", "🐈"),
        ("ice-cream", "en-GB", "🍨"),
        ("bee", "en", "🐝"),
        ("pie", "en", "🥧"),
        ("pie", "es", "🦶"),
        ("l’e\u0301toile", "fr", "⭐"),
        ("der Hund", "de", "🐕"),
        ("gato", "pt-BR", "🐈"),
        ("der Hund (pl. Hunde)", "de", "🐕"),
        ("Stuhl,-:e", "de", "🪑"),
        ("die Stadt, ⸚e", "de", "🏙️"),
        ("der See", "de", "lake"),
        ("die See", "de", "🌊"),
        ("l'enfant (m)", "fr", "🧒"),
        ("eau n.f.", "fr", "water"),
        ("(la) mesa", "es", "table"),
        ("dog(s)", "en", "🐕"),
        *((word, "en", word) for word in ("table", "water", "doll", "snow", "net", "nut")),
    ],
)
def test_a_whole_name_or_keyword_matches(word, language, emoji):
    assert match(word, language) == picture_of(emoji) is not None


@pytest.mark.parametrize(
    ("word", "language"),
    [
        ("cats", "en"),
        ("hot", "en"),
        ("pick", "en"),
        ("Leo", "en"),
        ("pain", "en"),
        ("Gift", "de"),
        ("cat", "xx"),
        ("bat (for cricket)", "en"),
        ("orange (la couleur)", "fr"),
        ("mouse [computer]", "en"),
    ],
)
def test_a_doubtful_picture_is_no_match(word, language):
    assert match(word, language) is None


def test_candidates_start_with_the_match_and_leave_out_what_is_not_for_children():
    names = [found.name for found in candidates("finger", "en")]
    assert names[0] == "index pointing up" and "crossed fingers" in names and "middle finger" not in names
    assert candidates("dog", "de")[0].name == "hund"
    assert candidates(" ", "en") == []


@pytest.mark.parametrize(
    "file", sorted(Path(matching.__file__).with_name("keywords").glob("*.toml")), ids=lambda file: file.stem
)
def test_every_keyword_finds_its_own_picture(file):
    for emoji, words in tomllib.loads(file.read_text("utf-8"))["keywords"].items():
        assert {match(word, file.stem) for word in words.split(",")} == {picture_of(emoji)} != {None}


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_each_of_our_own_drawings_has_a_word_in_every_language(language):
    ours = {file.stem for file in Path(matching.__file__).with_name("words").glob("*.svg")}
    assert len(ours) > 90 and ours <= set(vocabulary(language).matches.values())
