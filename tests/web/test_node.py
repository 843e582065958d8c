"""Runs the client's tests that need no browser."""

import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.mark.parametrize("file", sorted(str(file.relative_to(HERE)) for file in HERE.rglob("*.test.js")))
def test_in_node(file):
    result = subprocess.run(["node", "--test-reporter=tap", HERE / file], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "# skipped 0" in result.stdout
