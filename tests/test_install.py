"""Tiptoe as a user gets it: a wheel, in an environment that has only what the wheel asks for."""

import importlib
import json
import os
import subprocess
import sys
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support.servers import Server, free_port

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "tiptoe"
DEPENDENCIES = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]


def run(*command, cwd=None):
    result = subprocess.run(command, capture_output=True, text=True, cwd=cwd)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
    return {file.relative_to(folder).as_posix() for file in files}


def dependencies_of(requirements, extras=()):
    """The names of the installed distributions that these bring, with all that those bring."""
    for wanted in map(Requirement, requirements or ()):
        if not wanted.marker or any(wanted.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield wanted.name
            yield from dependencies_of(metadata.requires(wanted.name), wanted.extras)


def lend(requirements, site_packages):
    """Links them in from the tests' environment, which is as good as unpacking 300 MB again."""
    links = {
        site_packages / file.parts[0]: found.locate_file(file.parts[0])
        for found in map(metadata.distribution, set(dependencies_of(requirements)))
        for file in found.files
        if file.parts[0] not in ("..", "__pycache__")
    }
    for link, target in links.items():
        link.symlink_to(target)
    return links


def test_the_wheel_installs_in_a_clean_environment_and_plays_prints_and_serves_with_all_its_files(
    tmp_path, monkeypatch
):
    # One would let the checkout in. The other would have every command compile its libraries again.
    for name in "PYTHONPATH", "PYTHONDONTWRITEBYTECODE":
        monkeypatch.delenv(name, raising=False)
    pip, uv = ([sys.executable, "-m", name] for name in ("pip", "uv"))
    scripts = tmp_path / "clean" / "bin"
    run(*uv, "build", "--wheel", "--system-certs", "--out-dir", tmp_path, ROOT)
    venv.create(scripts.parent, symlinks=True)
    [site_packages] = scripts.parent.glob("lib/*/site-packages")
    lent = lend(DEPENDENCIES, site_packages)
    wheel = next(tmp_path.glob("tiptoe_games-*.whl"))
    run(*pip, "--python", scripts / "python", "install", "--no-deps", "--no-compile", wheel)
    run(*pip, "--python", scripts / "python", "check")

    installed = site_packages / "tiptoe"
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
        for name in {Path(name).suffix: name for name in sorted(files_in(installed / "web"))}.values():
            assert server.http.get(f"/static/{name}").content == (installed / "web" / name).read_bytes(), name

    for link in lent:
        link.unlink()
    lend([line for line in DEPENDENCIES if not Requirement(line).marker], site_packages)
    _check_a_small_computer(scripts, tmp_path)


def _check_a_small_computer(scripts, folder):
    """The same install, without any package that some computer has no wheel of."""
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
