"""Times `tiptoe print` and `tiptoe words`, from start to exit, on the usual and the largest inputs.

python bench/kit.py
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl
import pypdfium2
import tomli_w

from tiptoe.games.editions import shipped_edition
from tiptoe.games.tooth_fairy.edition import CARDS
from tiptoe.games.wake_daddy.edition import COLORS, DRAWN_NOISES

NOISES = [*DRAWN_NOISES, *(f"Squeaky stair {number}" for number in range(104))]
LARGEST = {
    "wake-daddy": {
        "track": [{"color": COLORS[at % 5], "noise": noise, "presses": 9} for at, noise in enumerate(NOISES)],
        "alarm": {"min_presses": 3, "max_presses": 100},
    },
    "tooth-fairy": {"teeth": 8, "board": ["wobbly", "bed", "again"] * 40, "deck": dict.fromkeys(CARDS, 40)},
}
COMMANDS = [
    "print wake-daddy",
    "print tooth-fairy",
    "print wake-daddy --edition wake-daddy.toml",
    "print tooth-fairy --edition tooth-fairy.toml",
    "print wake-daddy --edition wake-daddy.toml --words words.txt",
    "words words.txt",
    "words words.xlsx",
]


def write_inputs(folder):
    for game, changes in LARGEST.items():
        edition = {**shipped_edition(game, "standard").as_data(), **changes}
        (folder / f"{game}.toml").write_text(tomli_w.dumps(edition))
    words = [f"{number} sea shells {'on the shore ' * 5}"[:80] for number in range(5000)]
    (folder / "words.txt").write_text("\n".join(words))
    book = openpyxl.Workbook()
    for word in ["word", *words]:
        book.active.append(["a note", word])
    book.save(folder / "words.xlsx")


def seconds(command, folder):
    """Processor time, which other work on the machine disturbs less than the clock."""
    before = os.times()
    subprocess.run(
        [sys.executable, "-m", "tiptoe", *command.split()], cwd=folder, check=True, capture_output=True
    )
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder)
        first = None
        for command in COMMANDS:
            prints = command.startswith("print")
            best = min(seconds(command + " -o kit.pdf" * prints, folder) for _ in range(3))
            first = first or best
            pdf = (folder / "kit.pdf").read_bytes()
            size = f"{len(pypdfium2.PdfDocument(pdf))} pages, {len(pdf) // 1024} kB" if prints else ""
            print(f"{command:62} {best:5.2f} s  {best / first:4.1f}× the first  {size}")


if __name__ == "__main__":
    main()
