"""Tiptoe as a user gets it: a wheel, in an environment that has only what the wheel asks for."""

import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support.servers import Server

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "tiptoe"


def run(*command, cwd=None):
    result = subprocess.run(command, capture_output=True, text=True, cwd=cwd)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
    return {file.relative_to(folder).as_posix() for file in files}


# One test, so that however the tests are shared out, the slow install happens once.
@pytest.mark.timeout(600)
def test_the_wheel_installs_in_a_clean_environment_and_plays_prints_and_serves_with_all_its_files(tmp_path):
    pip, scripts = [sys.executable, "-m", "pip"], tmp_path / "clean" / "bin"
    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    venv.create(scripts.parent, symlinks=True)
    run(*pip, "--python", scripts / "python", "install", "--no-compile", *tmp_path.glob("tiptoe_games-*.whl"))

    [installed] = scripts.parent.glob("lib/*/site-packages/tiptoe")
    assert files_in(installed) == files_in(SOURCE)

    tiptoe = scripts / "tiptoe"
    assert " wins" in run(tiptoe, "play", "wake-daddy", "--auto", cwd=tmp_path)
    run(tiptoe, "print", "tooth-fairy", "--edition", "short", "--output", "kit.pdf", cwd=tmp_path)
    assert (tmp_path / "kit.pdf").read_bytes().startswith(b"%PDF")

    with Server(tmp_path / "tiptoe.db", command=[tiptoe]) as server:
        table = server.new_table("tooth-fairy")
        assert server.move(table)["version"] == 1
        for page in ("/", f"/t/{table['id']}"):
            assert "<script" in server.http.get(page).raise_for_status().text
        for name in sorted(files_in(installed / "web")):
            assert server.http.get(f"/static/{name}").content == (installed / "web" / name).read_bytes(), name
