"""Notices that a SQLite file was deleted or replaced. SQLite itself would write on, to a file nobody has."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tiptoe.tables.stores.store import StoreFailed


class FileWatch:
    """It never opens the file, because closing it again would let go of SQLite's locks."""

    def __init__(self, file: Path, has_other_writers: Callable[[], bool]) -> None:
        self._file = file.absolute()
        self._log = Path(f"{file.resolve()}-wal")
        self._has_other_writers = has_other_writers
        self._inodes = self._file.stat().st_ino, self._log.stat().st_ino
        self._changed_at = self._file.stat().st_mtime_ns

    @contextmanager
    def writing(self) -> Iterator[None]:
        # A file that is copied over keeps its inode, but changes with no SQLite having written.
        if self._look() != self._changed_at and not self._has_other_writers():
            raise self._lost()
        try:
            yield
        finally:
            self._changed_at = self._look()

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
