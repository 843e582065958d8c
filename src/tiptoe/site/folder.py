"""Writes a site into a folder. It replaces what an earlier export wrote there, and nothing else."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from tiptoe.games.errors import BadInput, located, quoted
from tiptoe.games.files import write_whole
from tiptoe.site.files import encoded

#: Lists the files that are ours.
RECEIPT = "tiptoe-site.json"
_RECEIPT_FORMAT = 1
#: A folder with only these in it is empty to its owner.
_UNSEEN = {".git", ".DS_Store", "Thumbs.db", "desktop.ini"}


def check_folder(folder: Path) -> set[str]:
    """The files of an earlier export. It refuses a folder that holds something else instead."""
    with located(folder):
        try:
            held = {entry.name for entry in folder.iterdir()} - _UNSEEN
        except FileNotFoundError:
            return set()
        except OSError as error:
            raise BadInput(f"cannot be used as a folder ({str(error.strerror).lower()})") from None
        if not held:
            return set()
        with suppress(OSError, ValueError, KeyError, TypeError):
            receipt = json.loads((folder / RECEIPT).read_bytes())
            if receipt["format"] == _RECEIPT_FORMAT:
                return set(receipt["files"])
        raise BadInput(
            f"this folder holds something else, such as {quoted(min(held))} (name an empty or new one)"
        )


def write(site: Mapping[str, bytes], folder: Path) -> None:
    earlier = check_folder(folder)
    for path in site.keys() - earlier:
        if (folder / path).exists():
            with located(folder):
                raise BadInput(f"{quoted(path)} is in the way, and no export wrote it (move it)")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _write_receipt(folder, earlier | site.keys())  # First, so that an export cut short can be run again.
        for path, content in site.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        _remove(folder, earlier - site.keys())
        _write_receipt(folder, site)
    except OSError as error:
        with located(folder):
            raise BadInput(f"cannot be written ({str(error.strerror).lower()})") from None


def _write_receipt(folder: Path, paths: Iterable[str]) -> None:
    write_whole(folder / RECEIPT, encoded({"format": _RECEIPT_FORMAT, "files": sorted(paths)}))


def _remove(folder: Path, paths: set[str]) -> None:
    """Goes by what is in the folder, so that no line of a receipt can lead out of it."""
    for file in [file for file in folder.rglob("*") if file.relative_to(folder).as_posix() in paths]:
        file.unlink()
        with suppress(OSError):  # Something else is still in it.
            file.parent.rmdir()
