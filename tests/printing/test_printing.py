import base64
import io
import json
import math
import random
import re
import shutil
import time
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pypdfium2
import pytest
import segno
import tomli_w
from PIL import Image, ImageChops, ImageStat

from tests.cli.terminals import called, tiptoe
from tests.games.random_editions import random_edition
from tests.printing.pdfs import Kit
from tiptoe.games.editions import read_edition, shipped_edition
from tiptoe.games.errors import BadInput
from tiptoe.games.registry import GAMES
from tiptoe.games.wake_daddy.edition import COLORS, Space
from tiptoe.pictures.art import WEB
from tiptoe.printing.alphabet import lacking
from tiptoe.printing.kit import is_wordless, make_kit, names_left_out, parts_url
from tiptoe.printing.order import LANGUAGES, Order
from tiptoe.printing.stamps import Stamps

DADDY, FAIRY = shipped_edition("wake-daddy", "standard"), shipped_edition("tooth-fairy", "standard")
LONG_TRACK = tuple(Space(COLORS[at % 5], f"Gate {at}", at % 9 + 1) for at in range(120))
BIGGEST = [
    replace(DADDY, name="W" * 40, spinner=(*COLORS, "star") * 4, track=LONG_TRACK, max_presses=100),
    replace(FAIRY, teeth=8, spinner=(*range(1, 24), 120), board=FAIRY.board * 5, deck=(40,) * 5),
]
SMALLEST = [
    replace(DADDY, spinner=("red",), track=(Space("red"),)),
    replace(FAIRY, teeth=1, spinner=(1,), board=("wobbly", "bed"), deck=(1, 0, 0, 0, 0)),
]


def kit_of(edition, **order):
    return Kit(make_kit(edition, Order(**order)))


@pytest.fixture
def drawn(monkeypatch):
    """Counts the drawings as they go onto the pages."""
    counts, press = Counter(), Stamps.press

    def counted(self, name, tint, box):
        counts[name] += 1
        press(self, name, tint, box)

    monkeypatch.setattr(Stamps, "press", counted)
    return counts


def inked(picture):
    return ImageChops.invert(picture.convert("L"))


@pytest.mark.parametrize(
    ("edition", "paper", "language"),
    [
        (DADDY, "a4", "en"),
        (FAIRY, "letter", "de"),
        (BIGGEST[0], "letter", "fr"),
        (BIGGEST[1], "a4", "es"),
        (SMALLEST[0], "letter", "es"),
        (SMALLEST[1], "letter", "fr"),
        *((random_edition(game, random.Random(6)), "a4", "de") for game in GAMES),
    ],
)
def test_every_page_has_something_on_it_and_nothing_where_a_printer_cannot_reach(edition, paper, language):
    kit = kit_of(edition, paper=paper, language=language, base="https://example.org/")
    assert {tuple(sorted(size)) for size in kit.sizes} == {{"a4": (210, 297), "letter": (216, 279)}[paper]}
    assert b"/FontFile2" in kit.content and b"/Subtype /Image" not in kit.content
    for page in range(len(kit.pages)):
        picture = kit.picture(page, scale=25.4 / 72)  # A pixel is a millimetre.
        left, top, right, bottom = inked(picture).getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) >= 6
        assert top < 15


@pytest.mark.parametrize("edition", [FAIRY, BIGGEST[1]])
def test_the_tooth_fairy_kit_has_every_piece_for_four_players(edition, drawn):
    kit = kit_of(edition)
    sheets = sum("Board, sheet" in page for page in kit.pages)
    assert drawn["tooth-fairy/tooth"] == drawn["tooth-fairy/coin-slot"] == 4 * edition.teeth
    # The rules show one coin, and one card of each sort. The board shows a coin too.
    assert drawn["tooth-fairy/coin"] - 1 - sheets >= 4 * (edition.teeth - 1) + 1
    assert {
        card: drawn[f"tooth-fairy/card-{card}"] - 1 for card in edition.as_data()["deck"]
    } == edition.as_data()["deck"]
    for kind, count in Counter(edition.board).items():
        assert drawn[f"tooth-fairy/space-{kind}"] - 1 == count * sheets
    assert (drawn["tooth-fairy/backpack"], drawn["tooth-fairy/wand"]) == (4, 1)


def photo(color, mode="RGB", **options):
    jpeg = io.BytesIO()
    Image.new("RGB", (40, 30), color).convert(mode).save(jpeg, "JPEG", **options)
    return "data:image/jpeg;base64," + base64.b64encode(jpeg.getvalue()).decode()


def has_color(picture, wanted):
    return any(math.dist(color, wanted) < 6 for count, color in picture.getcolors(10**6) if count > 50)


def test_each_noise_has_one_card_with_its_drawing_match_photo_or_letter():
    noises = ["dog", "Gronk", "goose", "dog", "Tom", "tiger"]
    track = tuple(Space("red", noise, 1) for noise in noises)
    kit = kit_of(replace(SMALLEST[0], track=track, pictures=(("Tom", photo("#00ffee")), ("tiger", ""))))
    cards = next(page for page in kit.pages if "Noise cards" in page)
    texts = ("dog", "G1 Gronk", "goose OpenMoji", "Tom", "T2 tiger", "OpenMoji")
    assert [cards.count(text) for text in texts] == [1] * len(texts)
    assert "G2" not in kit.text and "T1" not in kit.text
    with_photo = [page for page in range(len(kit.pages)) if has_color(kit.picture(page, 1), (0, 255, 238))]
    assert len(with_photo) >= 2 and kit.pages.index(cards) in with_photo, "on the board and on its card"


def test_word_cards_alone_take_photos_of_each_kind_and_refuse_a_broken_one():
    pictures = {"Ana": photo("#00ffee", progressive=True), "Bo": photo("#777777", "L")}
    kit = kit_of(DADDY, words=("Ana", "Bo"), pictures=pictures, words_only=True)
    assert len(kit.pages) == 1 and "OpenMoji" not in kit.text
    assert has_color(kit.picture(0), (0, 255, 238)) and has_color(kit.picture(0), (119, 119, 119))
    with pytest.raises(BadInput, match="not a readable JPEG"):
        kit_of(DADDY, words=("Ana",), pictures={"Ana": pictures["Ana"][:63]}, words_only=True)


def test_the_same_order_gives_the_same_file_at_another_time():
    first = make_kit(SMALLEST[0], Order())
    time.sleep(1 - time.time() % 1)  # A PDF's dates count whole seconds.
    assert make_kit(SMALLEST[0], Order()) == first


@pytest.mark.parametrize(("least", "most"), [(3, 12), (1, 1), (1, 4), (5, 5)])
def test_the_paper_alarm_has_exactly_the_odds_of_the_rules(least, most, drawn):
    edition = replace(SMALLEST[0], track=(Space("red", "dog", 1),), min_presses=least, max_presses=most)
    text = kit_of(edition).text
    on_top, snores, wakes = map(text.count, ("Fast asleep", "Snore…", "Daddy’s awake!"))
    assert (drawn["wake-daddy/shape-yellow"], on_top + snores + wakes) == (on_top, most)
    for turned in range(most):
        odds = GAMES["wake-daddy"].start(edition, 2)._replace(next="press", presses=turned).odds()
        on_paper = 0 if turned < on_top else Fraction(wakes, most - turned)
        assert on_paper == Fraction(odds.get("press:wake", 0), sum(odds.values()))


def test_the_sheets_of_the_board_match_where_they_overlap():
    kit = kit_of(DADDY)
    left, right = (kit.picture(page, scale=4 * 25.4 / 72) for page in (1, 2))

    def strip(picture, millimetres):
        return picture.crop((4 * millimetres + 4, 100, 4 * millimetres + 20, 1100))

    def mismatch(millimetres):
        return max(ImageStat.Stat(ImageChops.difference(strip(left, millimetres), strip(right, 10))).mean)

    assert mismatch(194) < mismatch(193) / 3


@pytest.mark.parametrize("edition", [DADDY, FAIRY])
def test_low_ink_takes_under_half_the_ink(edition):
    def ink(kit):
        return sum(ImageStat.Stat(inked(kit.picture(page))).mean[0] for page in range(len(kit.pages)))

    assert ink(kit_of(edition, low_ink=True)) < ink(kit_of(edition)) / 2


def test_every_word_gets_a_card():
    words = ("cafe\u0301", "кошка", "Việt", "007", "{x} (a) \\", *(f"w{number}w" for number in range(40)))
    text = kit_of(SMALLEST[0], words=words).text
    assert [word for word in ("café", *words[1:]) if text.count(word) != 1] == []


def test_a_word_that_the_font_lacks_is_refused_by_name():
    with pytest.raises(BadInput, match=r'"my 猫" cannot be printed.*U\+732B') as caught:
        kit_of(DADDY, words=("sun", "my 猫"))
    assert (caught.value.code, caught.value.path) == ("cannot-draw", ("my 猫", "猫"))


def test_a_name_that_the_font_lacks_is_left_out_and_a_noise_gets_its_number():
    track = tuple(Space("red", noise, 1) for noise in ("dog", "Gronk", "dog", "my 猫猫"))
    edition = replace(SMALLEST[0], name="لوحتي", track=track)
    assert names_left_out(edition) == ["لوحتي", "my 猫猫"]
    assert "dog G Gronk 2 2" in kit_of(edition).text


@pytest.mark.parametrize(("edition", "language"), [(DADDY, "ar"), (SMALLEST[1], "zh")])
def test_a_kit_in_a_script_that_the_font_lacks_has_its_code_and_no_word(edition, language):
    kit = kit_of(edition, language=language, base="https://example.org/")
    assert re.findall(r"[^\d\s]+", kit.text) == [] and len(kit.links) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_all_of_a_languages_kit_or_the_kit_is_wordless(language):
    messages = json.loads((WEB / "locales" / f"{language}.json").read_bytes())
    printed = ("kit.", "card.", "space.", "noise.", "sleeper.", "game.", "edition.", "daddy.title")
    lost = [key for key, text in messages.items() if key.startswith(printed) and lacking(text)]
    assert bool(lost) == is_wordless(Order(language=language)), lost


def test_the_address_of_the_spare_parts_carries_odds_that_are_not_standard():
    own = read_edition({**DADDY.as_data(), "spinner": ["red", "blue", "star"]})
    assert parts_url(DADDY, "http://a/b/") == "http://a/b/parts?game=wake-daddy"
    assert parts_url(own, "/") == "/parts?game=wake-daddy#spinner=red,blue,star&alarm=3-12"
    assert parts_url(SMALLEST[1], "/") == "/parts?game=tooth-fairy#spinner=1&deck=1,0,0,0,0"


def test_the_printed_code_is_the_qr_code_of_that_address():
    kit = kit_of(SMALLEST[1], base="https://example.org/")
    [address] = kit.links
    black = kit.picture(0, scale=3).convert("L").point(lambda grey: 255 * (grey < 15))
    matrix = segno.make_qr(address).matrix
    modules = black.crop(black.getbbox()).resize((len(matrix), len(matrix)), resample=0)
    assert [bool(dark) for dark in modules.tobytes()] == [bool(dark) for row in matrix for dark in row]
    assert kit_of(SMALLEST[1]).links == []


def test_the_kit_asks_not_to_be_scaled_and_its_rules_offer_together():
    kit = kit_of(SMALLEST[1])
    assert pypdfium2.raw.FPDF_VIEWERREF_GetPrintScaling(kit.document) == 0
    assert "everyone wins" in kit.pages[0]


def test_a_language_is_only_its_file(tmp_path):
    shutil.copytree(WEB.parent, tmp_path / "tiptoe", ignore=shutil.ignore_patterns("voices", "*.js", "*.nb?"))
    (tmp_path / "small.toml").write_text(tomli_w.dumps(SMALLEST[0].as_data()))
    (tmp_path / "tiptoe/web/locales/pt-BR.json").write_text('{"kit.rules": "Como jogar"}')
    flags = ["--edition", "small.toml", "--language", "pt-br", "--output", "kit.pdf"]
    assert tiptoe("print", "wake-daddy", *flags, cwd=tmp_path).returncode == 0
    rules = Kit((tmp_path / "kit.pdf").read_bytes()).pages[0]
    assert "Como jogar" in rules and "Get ready" in rules


def test_a_language_never_names_another_file():
    with pytest.raises(BadInput, match="not a language"):
        Order(language="../home/minutes")


def test_a_word_card_has_its_matching_or_its_chosen_picture_and_the_credit(drawn):
    words, pictures = ("gato", "perro", "sol", "ayer"), {"perro": "1F429", "sol": None}
    kit = kit_of(SMALLEST[0], language="es", low_ink=True, words=words, pictures=pictures)
    assert [name for name in drawn if name.startswith("words/")] == ["words/1F408", "words/1F429"]
    assert kit.text.count("OpenMoji.org, CC BY-SA 4.0") == 2


@pytest.mark.parametrize(
    ("language", "title"),
    [
        ("en", "Don’t Wake Grandma"),
        ("es", "No despiertes a Abuelita"),
        ("fr", "Ne réveille pas Mamie"),
        ("de", "Weck Oma nicht auf"),
    ],
)
def test_the_whole_kit_follows_the_sleeper(language, title, drawn):
    edition = replace(SMALLEST[0], spinner=("red", "star"), track=(Space("red", "dog", 1),))
    kit = kit_of(edition, language=language, look={"sleeper": "Grandma", "skin": "2"}, base="http://a/")
    assert title in kit.pages[0]
    assert not re.search(r"(?i)daddy|\bpap[aá]\b", kit.text)
    assert {name.partition("/")[0] for name in drawn if name.startswith(("sleeper", "covers"))} == {
        "sleeper-grandma"
    }
    assert kit.links[0].startswith("http://a/parts?game=wake-daddy&look.sleeper=grandma&look.skin=2#")


def test_the_command_prints_the_chosen_skin_even_in_low_ink(tmp_path):
    flags = ["--edition", "short", "--sleeper", "mommy", "--skin", "dark", "--low-ink", "-o", "kit.pdf"]
    assert called("print", "wake-daddy", *flags, cwd=tmp_path).returncode == 0
    kit = Kit((tmp_path / "kit.pdf").read_bytes())
    colors = {color for _, color in kit.picture(1).convert("RGB").getcolors(1 << 20)}
    assert "Mommy" in kit.pages[0] and (0x9A, 0x64, 0x40) in colors


@pytest.mark.parametrize(
    ("edition", "look", "message"),
    [
        (DADDY, {"sleeper": "../icons"}, "not a sleeper"),
        (DADDY, {"skin": "3"}, "not a skin"),
        (FAIRY, {"sleeper": "bear"}, 'no "sleeper"'),
    ],
)
def test_a_look_that_cannot_be_drawn_is_refused(edition, look, message):
    with pytest.raises(BadInput, match=message):
        kit_of(edition, look=look)
