"""Tiptoe as a user gets it: a wheel, in an environment that has only what the wheel asks for."""

import importlib
import json
import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support.servers import Server, free_port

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
def test_the_wheel_installs_in_a_clean_environment_and_plays_prints_and_serves_with_all_its_files(
    tmp_path, monkeypatch
):
    # One would let the checkout in. The other would have every command compile its libraries again.
    for name in "PYTHONPATH", "PYTHONDONTWRITEBYTECODE":
        monkeypatch.delenv(name, raising=False)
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
        server.http.headers["accept-encoding"] = "identity"
        for name in sorted(files_in(installed / "web")):
            assert server.http.get(f"/static/{name}").content == (installed / "web" / name).read_bytes(), name

    _check_a_small_computer(scripts, tmp_path)


def _check_a_small_computer(scripts, folder):
    """The same install, without any package that some computer has no wheel of."""
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    compiled = {Requirement(line).name for line in dependencies if Requirement(line).marker}
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "uninstall", "--yes", *compiled)

    tiptoe = scripts / "tiptoe"
    assert "Everyone wins" in run(tiptoe, "play", "tooth-fairy", "--auto", "--together", cwd=folder)
    assert json.loads(run(tiptoe, "simulate", "wake-daddy", "--games", "20", "--json"))["games"] == 20
    printing = subprocess.run(
        [tiptoe, "print", "wake-daddy", "--output", folder / "a.pdf"], capture_output=True
    )
    assert printing.returncode == 2 and b"needs the Python package fpdf" in printing.stderr
    with Server(folder / "unused.db", command=[tiptoe]) as server:
        assert '<meta name="tiptoe-site"' in server.http.get("/").text
        assert "no far-away players" in server.log()


@pytest.fixture
def environment(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    module = importlib.import_module("environment")
    monkeypatch.setattr(module, "PYTHON", sys.executable)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", "")
    return module


def test_a_failed_install_blames_the_network_only_when_it_is_the_network(environment, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{free_port()}/")
    monkeypatch.setenv("PIP_RETRIES", "1")
    with pytest.raises(SystemExit, match="Check the connection"):
        environment._insist("--dry-run", "rich>9999")

    monkeypatch.setenv("PIP_NO_INDEX", "1")
    with pytest.raises(SystemExit, match="No matching distribution found for rich") as refusal:
        environment._insist("--dry-run", "rich>9999")
    assert "connection" not in str(refusal.value)
