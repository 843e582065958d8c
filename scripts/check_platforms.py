"""Checks that `pip install .` needs no compiler on any platform: python scripts/check_platforms.py [NAME…]

It downloads every wheel, so it takes minutes and is not part of CI. Run it after changing a dependency.
"""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

PYTHONS = ("3.11", "3.13", "3.14")


def linux(machine):
    glibcs = [f"manylinux_2_{minor}_{machine}" for minor in range(36, 16, -1)]
    return "linux", machine, [*glibcs, f"manylinux2014_{machine}"]


#: Each platform's sys_platform, platform_machine and wheel tags.
PLATFORMS = {
    "linux": linux("x86_64"),
    "linux-32": linux("i686"),
    "raspberry-pi": linux("aarch64"),
    "raspberry-pi-32": linux("armv7l"),
    "raspberry-pi-zero": linux("armv6l"),
    "mac": ("darwin", "arm64", ["macosx_14_0_arm64"]),
    "mac-intel": ("darwin", "x86_64", ["macosx_12_0_x86_64"]),
    "windows": ("win32", "AMD64", ["win_amd64"]),
    "windows-arm": ("win32", "ARM64", ["win_arm64"]),
    "windows-32": ("win32", "x86", ["win32"]),
}


def requirements(platform, python):
    """pip would read the markers for the machine that it runs on, whatever --platform says."""
    system, machine, _ = PLATFORMS[platform]
    there = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    every = map(Requirement, project["dependencies"])
    return {
        one.name: f"{one.name}{one.specifier}"
        for one in every
        if not one.marker or one.marker.evaluate(there)
    }


def check(platform, python, folder):
    wanted = requirements(platform, python)
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:", f"--dest={folder}"]
    command += [f"--python-version={python}", *(f"--platform={tag}" for tag in PLATFORMS[platform][2])]
    result = subprocess.run([*command, *wanted.values()], capture_output=True, text=True)
    without = ", ".join(sorted(requirements("linux", python).keys() - wanted.keys())) or "nothing"
    verdict = result.stderr.strip().splitlines()[-1] if result.returncode else f"installs, without {without}"
    print(f"{platform}, Python {python}: {verdict}", flush=True)
    return not result.returncode


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as wheels:
        passed = [check(name, python, wheels) for name in sys.argv[1:] or PLATFORMS for python in PYTHONS]
    sys.exit(not all(passed))
