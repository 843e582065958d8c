"""The local environment in .venv, which scripts/play and scripts/test share. Standard library only."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
#: A fingerprint of what was installed from, and then the names of the extras.
_STAMP = VENV / "tiptoe-installed.txt"
_OLDEST_PYTHON = (3, 11)


def install(*extras):
    """Installs the checkout with these extras, unless that has been done since its dependencies changed."""
    fingerprint = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = _STAMP.read_text().split() if _STAMP.exists() and PYTHON.exists() else []
    if {fingerprint, *extras} <= set(stamp):
        return
    if not (succeeds(PYTHON, "-m", "pip", "--version") or succeeds(PYTHON, "-m", "ensurepip")):
        _create()
    say(f"Installing Tiptoe into {VENV}. The first time takes a minute or so.")
    project = f".[{','.join(extras)}]" if extras else "."
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", project], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Tiptoe could not be installed. Check the connection to the internet, and try again.")
    # Compiled now, on every core, where pip would use one and would leave out the checkout itself.
    unused = r"site-packages.*\btests\b"
    succeeds(PYTHON, "-m", "compileall", "-qq", "-j0", "-x", unused, ROOT / "src", VENV / "lib")
    _STAMP.write_text(" ".join([fingerprint, *extras]))


def hand_over(*arguments):
    """Becomes the environment's Python, so that signals reach it and its exit status is ours."""
    command = [str(PYTHON), *arguments]
    if not WINDOWS:
        os.execv(command[0], command)
    process = subprocess.Popen(command)
    try:
        sys.exit(process.wait())
    except KeyboardInterrupt:  # It has had the Ctrl-C too, and is closing.
        sys.exit(process.wait())


def succeeds(*command):
    try:
        return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def say(message):
    print(message, file=sys.stderr, flush=True)


def _create():
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit(
            f"Tiptoe needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
            f"Install a newer one, and run: python3.11 {sys.argv[0]}"
        )
    if not succeeds(sys.executable, "-m", "ensurepip", "--version"):
        package = f"python3.{sys.version_info.minor}-venv"
        sys.exit(f"Python's venv module is missing. Run this first:\n  sudo apt-get install {package}")
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit(f"{VENV} could not be made.")
