"""The local environment in .venv, which scripts/play and scripts/test share. Standard library only."""

import hashlib
import os
import re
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
#: What pip says when each thing is wrong, and what that means. The first that fits is the cause.
_CAUSES = {
    r"No space left|Disk quota|not enough space": "The disk is full. Make some room, and try again.",
    r"Permission denied|Read-only file system|Access is denied": f"{VENV} cannot be written to.",
    r"CERTIFICATE_VERIFY_FAILED|SSLError": (
        "The package index's certificate was not trusted. Check this computer's clock, and any proxy."
    ),
    r"ConnectionError|ProxyError|ConnectTimeout|ReadTimeout|ProtocolError|Failed to establish": (
        "The package index did not answer. Check the connection to the internet, and try again."
    ),
}


def install(*extras):
    """Installs the checkout with these extras, unless that has been done since its dependencies changed."""
    fingerprint = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = _STAMP.read_text().split() if _STAMP.exists() and PYTHON.exists() else []
    if {fingerprint, *extras} <= set(stamp):
        return
    if not (succeeds(PYTHON, "-m", "pip", "--version") or succeeds(PYTHON, "-m", "ensurepip")):
        _create()
    say(f"Installing Tiptoe into {VENV}. The first time takes a minute or so.")
    if extras:
        _install_for_tests(extras)
    else:
        _install_what_there_is()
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


def cause_of(complaint):
    """Why pip failed, if it was this computer or its network, and not a package."""
    return next((cause for sign, cause in _CAUSES.items() if re.search(sign, complaint)), None)


def _install_for_tests(extras):
    """They need every dependency and many more, which uv installs much faster than pip."""
    _insist("uv>=0.14")
    uv = [PYTHON, "-m", "uv", "pip", "install", "--quiet", "--system-certs", "--python", PYTHON]
    if subprocess.call([*uv, "--editable", f".[{','.join(extras)}]"], cwd=ROOT):
        sys.exit("Tiptoe could not be installed. What uv said is above.")


def _install_what_there_is():
    """Markers cannot tell musl, or a 32-bit system on a 64-bit processor, so only trying finds every wheel.

    A dependency with a marker is compiled, and playing can do without it.
    """
    # The environment's Python reads it, since the one that runs this script may be too old to.
    read = (
        "import tomllib\n"
        "for line in tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies']: print(line)"
    )
    dependencies = subprocess.check_output([PYTHON, "-c", read], cwd=ROOT, text=True).splitlines()
    needed = [line for line in dependencies if ";" not in line]
    compiled = {}
    for line in dependencies:
        if ";" in line:
            compiled.setdefault(re.match(r"[\w-]+", line)[0], line.partition(";")[0])
    if WINDOWS:
        compiled.pop("uvloop", None)  # There is no such thing, so trying would only be slow.
    _insist("--no-deps", "--editable", ".")
    if not _pip("--only-binary=:all:", *needed, *compiled.values()):
        return
    _insist(*needed)
    lacking = [name for name, wanted in compiled.items() if _pip("--only-binary=:all:", wanted)]
    if lacking:
        say(f"There is no build of {', '.join(lacking)} for this computer. The games play all the same.")
        say(f"{ROOT / 'docs/host/small-computers.md'} says what does not.")


def _insist(*arguments):
    if complaint := _pip(*arguments):
        sys.exit(f"{complaint}\nTiptoe could not be installed. What pip said is above.")


def _pip(*arguments):
    """Gives pip's complaint about a package, or nothing. Any other trouble ends the script."""
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", "--disable-pip-version-check"]
    result = subprocess.run([*pip, *arguments], cwd=ROOT, capture_output=True, text=True, errors="replace")
    if not result.returncode:
        return ""
    complaint = (result.stdout + result.stderr).strip() or f"pip ended with status {result.returncode}."
    if cause := cause_of(complaint):
        sys.exit(f"{complaint}\nTiptoe could not be installed. {cause}")
    return complaint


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
