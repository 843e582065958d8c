"""tiptoe export, and the folder that it writes."""

import json
import subprocess

import pytest
import tomli_w
from typer.testing import CliRunner

import tiptoe
from tests.games.boards import wake_daddy
from tests.games.test_cases import CASES
from tiptoe.cli import export
from tiptoe.cli.app import app
from tiptoe.games.editions import read_edition
from tiptoe.site.folder import RECEIPT, write


def run(*arguments):
    return CliRunner().invoke(app, ["export", "--games-only", *map(str, arguments)], catch_exceptions=False)


def held_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != RECEIPT)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def board(folder, name, **changes):
    (folder / name).write_text(tomli_w.dumps(wake_daddy(**changes)))
    return folder / name


def test_an_export_has_ones_own_boards_and_rules_that_another_program_can_import(tmp_path):
    site = tmp_path / "new" / "site"
    run(site, "--edition", board(tmp_path, "a.toml"), "--edition", board(tmp_path, "copy.toml"))
    offered = json.loads((site / "static/editions.json").read_bytes())["wake-daddy"]
    assert list(offered.values())[2:] == [wake_daddy()]

    case = next(case for case in CASES.values() if case.get("together"))
    (tmp_path / "package.json").write_text('{"type": "module"}')
    program = (
        f'import {{ replay }} from "./rules.js"; console.log(JSON.stringify(replay({json.dumps(case)})))'
    )
    printed = subprocess.check_output(["node", "--input-type=module", "-e", program], cwd=site)
    assert json.loads(printed) == case["expect"]


def test_a_bad_board_or_two_of_one_name_is_refused_before_anything_is_written(tmp_path):
    with pytest.raises(tiptoe.BadInput, match=r'a\.toml: track space 1: "gren" is not a colour'):
        run(tmp_path / "site", "--edition", board(tmp_path, "a.toml", track="gren"))
    twins = [board(tmp_path, "a.toml"), board(tmp_path, "b.toml", track="red")]
    with pytest.raises(tiptoe.BadInput, match='two editions of wake-daddy are named "Small"'):
        run(tmp_path / "site", *(f"--edition={twin}" for twin in twins))
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("name", ["index.html", ".profile", RECEIPT])
def test_a_folder_that_holds_something_else_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("[1]")
    with pytest.raises(tiptoe.BadInput, match=f'holds something else, such as "{name}"'):
        run(tmp_path)
    with pytest.raises(tiptoe.BadInput, match="cannot be used as a folder"):
        run(tmp_path / name)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["[1]"]


def test_a_second_export_replaces_the_first_and_keeps_what_was_added(tmp_path):
    write({"index.html": b"1", "static/old/gone.js": b""}, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    write({"index.html": b"2"}, tmp_path)
    with pytest.raises(tiptoe.BadInput, match='"CNAME" is in the way'):
        write({"index.html": b"3", "CNAME": b""}, tmp_path)
    assert held_in(tmp_path) == {"index.html": b"2", "CNAME": b"mine"}


def test_a_kit_that_cannot_be_drawn_is_left_out_with_the_reason_and_its_odds_stay(capsys):
    broken = wake_daddy("red/Tom/1") | {"pictures": {"Tom": "data:image/jpeg;base64,/9j/AAAA"}}
    made = export._ready_made({"wake-daddy": {"own": read_edition(broken)}})
    assert json.loads(made["ready-made/wake-daddy/own/odds.json"])["race"]["3"]["players"] == 3
    assert not any(path.endswith(".pdf") for path in made)
    assert "They are left out: " in capsys.readouterr().err
