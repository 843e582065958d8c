import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import tomli_w

import tiptoe
from tests.cli.terminals import called
from tests.lab.editions import NEVER_ENDING, daddy
from tiptoe.games.registry import GAMES

COMMAND = [sys.executable, "-m", "tiptoe", "simulate"]


@pytest.fixture
def simulate(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(line):
        result = called("simulate", *line.split(), COLUMNS="120")
        return result.returncode, result.stdout, result.stderr

    return run


def test_json_is_the_same_as_from_python(simulate):
    status, out, _ = simulate(
        "tooth-fairy --edition short --players 3 --games 5000 --seed 4 --threads 3 --json"
    )
    data = json.loads(out)
    assert status == 0
    assert data == tiptoe.simulate("tooth-fairy", "short", players=3, games=5000, seed=4).as_data()
    assert (data["games"], len(data["wins"]), sum(data["wins"]), data["unfinished"]) == (5000, 3, 5000, 0)
    assert data["turns"]["p50"] < data["turns"]["mean"] + 1 < data["turns"]["p90"] < data["turns"]["p99"]


@pytest.mark.parametrize(
    ("game", "phrases"),
    [
        (
            "wake-daddy",
            ["no real difference", "Times Daddy wakes", "spinning the star", "4: blue", "2 s a press"],
        ),
        (
            "tooth-fairy",
            ["Going first helps", "Teeth lost in a game", "until a lost tooth is found", "8 s a wand"],
        ),
    ],
)
def test_the_table_answers_in_words_and_states_its_pace(simulate, game, phrases):
    status, out, _ = simulate(f"{game} --games 100000 --seed 1")
    assert status == 0
    assert [phrase for phrase in [*phrases, "95% interval", "Minutes"] if phrase not in out] == []


def test_within_gives_the_share_of_games_that_are_over_by_then(simulate):
    Path("mine.toml").write_text(tomli_w.dumps(daddy([{"color": "red"}] * 60)))  # Always 61 turns.
    for minutes, share in (2, 0), (60, 100):
        _, out, _ = simulate(f"wake-daddy --edition mine.toml --games 10 --within {minutes}")
        assert f" {share}% of games are over within {minutes} minutes." in " ".join(["", *out.split()])


def test_compare_says_which_differences_are_more_than_chance(simulate):
    _, out, _ = simulate("wake-daddy --compare short --games 2000 --seed 1 --json --report both.html")
    data = json.loads(out)
    verdicts = {difference["figure"]: difference["more_than_chance"] for difference in data["differences"]}
    assert (data["compare"]["edition"], verdicts["turns"], verdicts["seat_0"]) == ("Short", True, False)
    assert "Standard beside Short" in Path("both.html").read_text(encoding="utf-8")
    assert "No difference between" in simulate("wake-daddy --compare standard --games 2000")[1]


def test_an_editions_name_is_never_read_as_markup(simulate):
    name = "[/bold] :dog:"
    Path("mine.toml").write_text(
        tomli_w.dumps(daddy([{"color": "red", "noise": name, "presses": 1}], name=name))
    )
    assert simulate("wake-daddy --edition mine.toml --compare short --games 10")[1].count(name) == 3


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("wake-daddy --games 0", "games must be 1 or more, not 0"),
        ("wake-daddy --threads -1", "threads must be 1 or more, not -1"),
        ("wake-daddy --players 5", "2 to 4 players, not 5"),
        ("wake-dady", 'did you mean "wake-daddy"?'),
        (
            "tooth-fairy --edition daddy.toml",
            "daddy.toml: this is an edition of wake-daddy, not of tooth-fairy",
        ),
        (
            "tooth-fairy --games 999999999999 --compare daddy.toml",
            "daddy.toml: this is an edition of wake-daddy",
        ),
        ("wake-daddy --games 999999999999 --report nowhere/odds.html", "odds.html: cannot be written"),
    ],
)
def test_bad_input_gets_one_message_before_any_game_is_played(simulate, line, message):
    Path("daddy.toml").write_text(tomli_w.dumps(NEVER_ENDING))
    status, out, errors = simulate(line)
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert message in errors


def test_a_long_run_shows_progress_and_stops_on_ctrl_c(tmp_path):
    (file := tmp_path / "endless.toml").write_text(tomli_w.dumps(NEVER_ENDING))
    with subprocess.Popen(
        [*COMMAND, "wake-daddy", "--edition", file, "--games", "1000000000", "--threads", "1", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            assert process.stderr.readline().startswith("0% of 1,000,000,000 games")
            process.send_signal(signal.SIGINT)
            out, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, out, errors.splitlines()[-1]) == (130, "", "Stopped.")


def test_another_process_compiles_no_kernel_again():
    for game in GAMES:
        tiptoe.simulate(game, games=9)
    script = f"import tiptoe; [tiptoe.simulate(game, games=9) for game in {[*GAMES]}]"
    env = os.environ | {"NUMBA_DEBUG_CACHE": "1"}
    log = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert (log.count("data loaded"), log.count("data saved")) == (len(GAMES), 0)


def test_compiled_code_is_cached_when_its_folder_cannot_be_written(tmp_path):
    (tmp_path / "small.py").write_text(
        "from tiptoe.lab.kernels.kernel import compiled\ndef one(): return 1\ncompiled(one)()"
    )
    # A file in the way stops root too, which permissions would not.
    (tmp_path / "__pycache__").touch()
    env = {key: value for key, value in os.environ.items() if not key.startswith(("NUMBA", "XDG"))}
    env |= {"HOME": str(tmp_path / "home"), "NUMBA_DEBUG_CACHE": "1"}

    def cache_log():
        return subprocess.check_output([sys.executable, tmp_path / "small.py"], env=env, text=True)

    assert f"data saved to '{tmp_path / 'home'}" in cache_log()
    assert f"data loaded from '{tmp_path / 'home'}" in cache_log()
