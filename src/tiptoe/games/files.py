"""Reads text files as people save them, and writes files whole or not at all."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tiptoe.games.errors import BadInput, located

File = str | os.PathLike[str]

MEGABYTE = 2**20


def read_bytes(file: File, megabytes: int) -> bytes:
    """Reads one byte past the limit at most, so an endless file is refused as quickly as a big one."""
    try:
        with Path(file).open("rb") as stream:
            content = stream.read(megabytes * MEGABYTE + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot be read ({_reason(error)})") from None
    check_size(content, megabytes)
    return content


def check_size(content: bytes, megabytes: int) -> None:
    if len(content) > megabytes * MEGABYTE:
        raise BadInput(f"the file is over the limit of {megabytes} MB", code="too-big")


def unicode_encoding(content: bytes) -> str:
    """Which Unicode encoding a file is in, going by its byte-order mark or its first character."""
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if content[:2].count(0) == 1:
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    return "utf-8"


def decode(content: bytes) -> str:
    """The text of a UTF-8 or UTF-16 file, with plain line ends."""
    try:
        text = content.decode(unicode_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadInput(
            f"line {line}: this is not UTF-8 or UTF-16 text (save the file again with the encoding UTF-8)",
            code="encoding",
        ) from None
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadInput("the file is empty", code="empty-file")
    return text


def syntax_cure(line: str) -> str:
    """How to mend a line that TOML or JSON cannot read."""
    if line.lstrip().startswith("```"):
        return "remove the ``` lines, which came with it from a chat or a web page"
    if any(mark in line for mark in "“”‘’„"):
        return 'use straight quotation marks, "like this"'
    return "check the quotation marks, commas and brackets there and on the line before"


def is_stream(file: File) -> bool:
    """A pipe or a device, which can be written to but must not be replaced."""
    path = Path(file)
    return path.exists() and not path.is_file() and not path.is_dir()


def is_same(file: File, other: File | None) -> bool:
    """Whether both exist and are one file, by whatever names or links."""
    try:
        return other is not None and Path(file).samefile(other)
    except (OSError, ValueError):
        return False


def check_writable(file: File, *inputs: File | None) -> None:
    """Complains now if ``write_whole`` would later, or would destroy an input. It changes nothing."""
    with _writing(file):
        if not is_stream(file):
            if any(is_same(file, each) for each in inputs):
                raise BadInput("this command reads that file, so it will not write over it (name a new file)")
            with _draft(file):
                pass


def write_whole(file: File, content: bytes) -> None:
    """Replaces the file in one step, so a crash or a full disk leaves the old one as it was."""
    with _writing(file):
        if is_stream(file):
            Path(file).write_bytes(content)
            return
        with _draft(file) as (draft, target):
            with draft.open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(target)


@contextmanager
def _writing(file: File) -> Iterator[None]:
    with located(file):
        try:
            yield
        except (OSError, ValueError) as error:
            raise BadInput(f"cannot be written ({_reason(error)})") from None


@contextmanager
def _draft(file: File) -> Iterator[tuple[Path, Path]]:
    """An empty file with the target's permissions, and beside it, since a rename cannot cross disks."""
    target = Path(os.path.realpath(file))
    draft = target.parent / f".tiptoe-{os.urandom(6).hex()}.part"
    draft.touch(exist_ok=False)
    try:
        if target.exists():
            target.open("ab").close()  # A rename would take no notice of a read-only file.
            draft.chmod(target.stat().st_mode)
        yield draft, target
    finally:
        draft.unlink(missing_ok=True)


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
