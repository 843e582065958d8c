"""The lists and marks that a table was given while servers kept them. They are only ever read."""

from tiptoe.tables.entries import ListsSet, Marked, MarkUndone


class StoredPractice:
    def __init__(self, seats: int, carried: ListsSet | None) -> None:
        self.lists = carried or ListsSet(((),) * seats, repeats=1)
        #: The marks that stand, in order, by id.
        self.marks: dict[str, Marked] = {}
        self._ever_marked = 0

    def apply(self, change: ListsSet | Marked | MarkUndone) -> None:
        match change:
            case ListsSet():
                self.lists = change
            case Marked():
                self._ever_marked += 1
                self.marks[change.id or str(self._ever_marked)] = change
            case MarkUndone():
                del self.marks[change.id]
