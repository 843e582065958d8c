"""Notices that a SQLite file was deleted or replaced. SQLite itself would write on, to a file nobody has."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tiptoe.tables.stores.store import StoreFailed

#: All of a family's file. A bigger one is told by its header too, which changes whenever pages come or go.
_BYTES_COMPARED = 2**20
#: Where the log's index counts the frames that checkpoints have copied: `nBackfill` in SQLite's WAL format.
_COPIED_FRAMES_AT = 96


class FileWatch:
    """Close it after the database, because closing a file lets go of SQLite's locks on it too."""

    def __init__(self, file: Path, has_other_writers: Callable[[], bool]) -> None:
        self._file = file.absolute()
        self._log = Path(f"{file.resolve()}-wal")
        self._has_other_writers = has_other_writers
        self._inodes = self._file.stat().st_ino, self._log.stat().st_ino
        self._content = self._file.open("rb", buffering=0)
        self._index = Path(f"{file.resolve()}-shm").open("rb", buffering=0)  # noqa: SIM115
        self._changed_at: int | None = None
        self._note()

    @contextmanager
    def writing(self) -> Iterator[None]:
        if self._look() != self._changed_at and self._was_copied_over():
            raise self._lost()
        try:
            yield
        finally:
            self._note()

    def close(self) -> None:
        self._content.close()
        self._index.close()

    def _was_copied_over(self) -> bool:
        """Such a file keeps its inode, but its content changes with no SQLite having written."""
        is_sqlites_work = self._has_other_writers() or self._read_copied_frames() != self._copied_frames
        return not is_sqlites_work and self._read_digest() != self._digest

    def _note(self) -> None:
        self._copied_frames = self._read_copied_frames()
        if (changed_at := self._look()) != self._changed_at:
            self._changed_at, self._digest = changed_at, self._read_digest()

    def _read_digest(self) -> bytes:
        self._content.seek(0)
        return hashlib.sha256(self._content.read(_BYTES_COMPARED)).digest()

    def _read_copied_frames(self) -> bytes:
        self._index.seek(_COPIED_FRAMES_AT)
        return self._index.read(4)

    def _look(self) -> int:
        """When the file last changed, if it and its log are still the ones that were opened."""
        try:
            file, log = self._file.stat(), self._log.stat()
        except OSError:
            raise self._lost() from None
        if (file.st_ino, log.st_ino) != self._inodes:
            raise self._lost()
        return file.st_mtime_ns

    def _lost(self) -> StoreFailed:
        return StoreFailed(
            f"{self._file} or its -wal file was deleted or replaced while in use "
            "(stop Tiptoe, and restore a backup as docs/host/hosting.md says)"
        )
