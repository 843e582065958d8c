import pytest
import tomli_w

from tests.cli.terminals import called
from tests.games.boards import tooth_fairy
from tests.printing.pdfs import Kit


def print_kit(tmp_path, *flags):
    return called("print", "tooth-fairy", "--output", "kit.pdf", *flags, cwd=tmp_path)


def test_a_kit_is_written_as_the_flags_ask(tmp_path):
    (tmp_path / "words.txt").write_text("- Möhre\n- Maus", encoding="utf-16")
    flags = "--edition short --paper Letter --language de --low-ink --words words.txt"
    result = print_kit(tmp_path, *flags.split())
    assert (result.returncode, result.stdout) == (0, "")
    kit = Kit((tmp_path / "kit.pdf").read_bytes())
    assert kit.sizes == {(216, 279)}
    assert "Kurzes Spiel" in kit.pages[0] and "Möhre" in kit.pages[-1]


def test_what_the_font_lacks_is_named_with_the_way_to_print_it(tmp_path):
    (tmp_path / "own.toml").write_text(tomli_w.dumps(tooth_fairy(name="我的棋盘")), encoding="utf-8")
    result = print_kit(tmp_path, "--edition", "own.toml", "--language", "zh")
    assert result.returncode == 0
    assert (
        'leaves out the rules and labels, "我的棋盘"' in result.stderr and "Print and play" in result.stderr
    )


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--paper leter", 'did you mean "letter"?'),
        ("--words missing.txt", "missing.txt: cannot be read"),
        ("--words words.txt", "U+732B"),
    ],
)
def test_a_refusal_is_one_line_and_leaves_the_old_kit_alone(tmp_path, flags, complaint):
    (tmp_path / "words.txt").write_text("猫", encoding="utf-8")
    (tmp_path / "kit.pdf").write_text("old")
    result = print_kit(tmp_path, *flags.split())
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert complaint in result.stderr
    assert (tmp_path / "kit.pdf").read_text() == "old"
