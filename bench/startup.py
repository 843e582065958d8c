"""How long the terminal commands take, from a new process to its exit, beside a bare Python.

python bench/startup.py
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import tiptoe

ROUNDS = 15
TARGET_SECONDS = 0.3
EDITION = Path(tiptoe.__file__).parent / "games" / "wake_daddy" / "editions" / "standard.toml"


def clocks():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter(), children.ru_utime + children.ru_stime


def seconds(arguments):
    """By the clock, and of processor time, which a busy machine changes far less."""
    before = clocks()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return [now - then for now, then in zip(clocks(), before, strict=True)]


def main():
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder) / "game.json"
        commands = {
            "bare Python": ["-c", "pass"],
            "--help": ["-m", "tiptoe", "--help"],
            "check": ["-m", "tiptoe", "check", EDITION],
            "play --auto": ["-m", "tiptoe", "play", "wake-daddy", "--auto", "--seed", "1", "--save", record],
            "replay": ["-m", "tiptoe", "replay", record],
        }
        # Taking turns spreads a busy moment over all of them.
        rounds = []
        for _ in range(ROUNDS):
            rounds.append([seconds(arguments) for arguments in commands.values()])
            record.unlink()
    medians = [[median(clock) for clock in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)]
    for name, (taken, worked) in zip(commands, medians, strict=True):
        print(f"{name:<12} {taken:.3f} s  ({worked:.3f} s of processor, {worked / medians[0][1]:.1f} x bare)")
    print(f"Medians of {ROUNDS} runs. The target is under {TARGET_SECONDS} s.")


if __name__ == "__main__":
    main()
