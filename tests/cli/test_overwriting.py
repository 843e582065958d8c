"""No command destroys a saved game, or its own input."""

import pytest

from tests.cli.terminals import called
from tiptoe import save, start
from tiptoe.site.files import WEB

EDITION = WEB.parent / "games/wake_daddy/editions/short.toml"


@pytest.mark.parametrize(
    ("command", "way_forward"),
    [
        ("play --auto --save sunday.json", "--resume"),
        ("play --auto --resume monday.json --save sunday.json", "--resume"),
        ("play --auto --edition my.toml --save my.toml", "name a new file"),
        ("print --words week.txt -o week.txt", "name a new file"),
        ("print --words week.txt -o link.pdf", "name a new file"),
        ("print --edition my.toml -o ./my.toml", "name a new file"),
        ("simulate --games 1 --edition my.toml --report my.toml", "name a new file"),
        ("simulate --games 1 --compare my.toml --report my.toml", "name a new file"),
    ],
)
def test_it_is_refused_with_the_way_forward(tmp_path, command, way_forward):
    for day in "sunday", "monday":
        save(start("wake-daddy", ["Ana", "Bo"]), tmp_path / f"{day}.json")
    (tmp_path / "my.toml").write_bytes(EDITION.read_bytes())
    (tmp_path / "week.txt").write_text("sun")
    (tmp_path / "link.pdf").symlink_to("week.txt")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    name, *flags = command.split()
    result = called(name, "wake-daddy", *flags, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert way_forward in result.stderr
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
