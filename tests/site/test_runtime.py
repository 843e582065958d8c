"""How an export gets Pyodide, with stand-ins for npm."""

import os
import shlex

import pytest

from tests.support.static_host import site_tools
from tiptoe.cli import export
from tiptoe.site import files, ready_made, runtime, static_site
from tiptoe.site.packs import PACKS
from tiptoe.site.runtime import NoRuntime
from tiptoe.site.tools import tools

PACKAGE = f"pyodide-{runtime.VERSION}.tgz"


@pytest.fixture
def npm(tmp_path, monkeypatch):
    def becomes(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.defpath}")

    return becomes


def test_it_is_fetched_once_and_again_only_if_the_cache_is_spoilt(tmp_path, npm):
    whole = runtime.runtime()
    real, cache = runtime.user_cache_path("tiptoe", appauthor=False) / PACKAGE, tmp_path / "cache"
    npm(f"cp {shlex.quote(str(real))} .")
    assert runtime.runtime(cache) == whole and whole["pyodide.asm.wasm"].startswith(b"\0asm")
    npm("exit 1")
    assert runtime.runtime(cache) == whole
    (cache / PACKAGE).write_bytes(b"cut short")
    with pytest.raises(NoRuntime, match="Connect to the internet"):
        runtime.runtime(cache)


def test_a_package_with_the_wrong_hash_is_neither_used_nor_kept(tmp_path, npm):
    npm(f"echo other > {PACKAGE}")
    with pytest.raises(NoRuntime, match="wrong hash"):
        runtime.runtime(tmp_path / "cache")
    assert not (tmp_path / "cache").exists()


def test_with_no_npm_the_export_says_what_it_lacks_and_how_to_get_it(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path)
    assert export._tools() == {}
    said = capsys.readouterr().err
    assert "The site will play, but cannot open a file" in said and "Install Node.js" in said


def test_the_same_python_gives_the_same_tools():
    assert tools(runtime.runtime()) == site_tools()


def test_an_export_with_five_voices_has_at_most_700_files():
    made = [ready_made.kits, ready_made.odds]
    ready = [
        path for of in files.shipped().values() for one in of.items() for kind in made for path in kind(*one)
    ]
    site = static_site.build(files.shipped(), site_tools() | dict.fromkeys(ready, b""))
    voiceless = [path for path in site if "/voices/" not in path]
    assert len(voiceless) + 5 * (PACKS + 1) <= 700
