"""`replay`, `check`, and what all the commands share."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import tiptoe as package
from tests.cli.terminals import TIPTOE, Terminal, called, environment, tiptoe
from tests.support.servers import free_port

CASES = Path(__file__).parents[1] / "games" / "cases"
SHORT = Path(package.__file__).parent / "games" / "tooth_fairy" / "editions" / "short.toml"
COMMANDS = ["serve", "play", "replay", "check", "simulate", "words", "export", "print", "backup"]


def test_replay_prints_each_final_state_on_a_line():
    cases = {file: json.loads(file.read_text()).get("expect") for file in sorted(CASES.iterdir())}
    expected = {file: state for file, state in cases.items() if state}
    result = tiptoe("replay", *expected, "--json")
    assert [json.loads(line) for line in result.stdout.splitlines()] == list(expected.values())


def test_replay_says_when_a_record_stops_before_the_end():
    assert (
        "The record stops here, after"
        in called("replay", CASES / "wake-daddy-star-on-empty-track.json").stdout
    )


def test_check_accepts_an_edition_and_prints_its_clean_form():
    assert called("check", SHORT).stdout == f'{SHORT}: "Short" is a valid edition of The Magic Tooth Fairy.\n'
    assert json.loads(called("check", SHORT, "--json").stdout) == package.load_edition(SHORT).as_data()


BAD_INPUT = {
    'did you mean "wake-daddy"?': ["play", "wake-dady"],
    "a game needs 2 to 4 players, not 1": ["play", "wake-daddy", "--players", "Ana"],
    '"\\x1b[2J" has a control character': ["play", "wake-daddy", "--players", "Ana,\x1b[2J"],
    "not of wake-daddy": ["play", "wake-daddy", "--edition", SHORT],
    "--resume takes the players": ["play", "wake-daddy", "--resume", "a.json", "--edition", "short"],
    "--seed": ["play", "wake-daddy", "--seed", "six"],
    "(see tiptoe play --help)": ["play", "--\x1b[2J"],
    "(see tiptoe --help)": ["paly"],
    "no\\nsuch\\x1b.toml: cannot be read": ["check", "no\nsuch\x1b.toml"],
    "this looks like JSON": ["check", CASES / "wake-daddy-star-on-empty-track.json"],
    "after-the-end.json: move ": ["replay", CASES / "wake-daddy-refused-move-after-the-end.json"],
}


@pytest.mark.parametrize("complaint", BAD_INPUT)
def test_bad_input_gets_one_message_and_status_2(complaint):
    result = called(*BAD_INPUT[complaint])
    assert (result.returncode, result.stdout) == (2, "")
    assert complaint in result.stderr and result.stderr.removesuffix("\n").isprintable()


def test_output_that_cannot_be_written_is_reported_without_a_traceback():
    with SHORT.open() as read_only:
        result = tiptoe("check", SHORT, stdout=read_only)
    assert (result.returncode, result.stderr) == (1, "tiptoe: [Errno 9] Bad file descriptor\n")


def test_the_version_is_the_packages():
    assert tiptoe("--version").stdout == f"tiptoe {package.__version__}\n"


def test_the_help_lists_every_command():
    listed = called("--help").stdout.partition("Commands:\n")[2].splitlines()
    assert [line.split()[0] for line in listed] == COMMANDS


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("re", "replay"), ("play t", "tooth-fairy"), ("play tooth-fairy --edition sh", "short")],
)
def test_the_shell_completes_commands_games_and_editions(typed, offered):
    words = {"COMP_WORDS": f"tiptoe {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert tiptoe(_TIPTOE_COMPLETE="complete_bash", **words).stdout.split() == [offered]


def test_with_no_command_it_serves(tmp_path):
    port = free_port()
    with Terminal("--no-open", "--port", port, "--db", tmp_path / "tiptoe.db") as terminal:
        terminal.wait_for(f":{port}")
        assert terminal.process.poll() is None


def test_a_game_starts_without_importing_the_server_the_lab_or_the_printer():
    command = [sys.executable, "-X", "importtime", *TIPTOE[1:], "play", "wake-daddy", "--auto"]
    report = subprocess.run(command, capture_output=True, text=True, env=environment(), check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "tiptoe.cli.play" in imported
    slow = {"asyncio", "fpdf", "numba", "numpy", "openpyxl", "psycopg", "pydantic", "starlette", "uvicorn"}
    assert not imported & slow
