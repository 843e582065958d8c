"""Reads values that people typed: forgiving about case and spaces, exact about everything else."""

import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NoReturn, TypeVar

from tiptoe.games import limits
from tiptoe.games.errors import BadInput, Path, quoted

Word = TypeVar("Word", bound=str)

_OTHER_SPELLINGS = {"colour": "color"}


def _composed(text: str) -> str:
    """A Mac may type é as two characters. Long text is no name anyway, and would take quadratic time."""
    return unicodedata.normalize("NFC", text) if len(text) <= 4 * limits.NAME_LENGTH else text


def folded(text: str) -> str:
    """The form in which two typings of the same keyword are equal."""
    return _composed(" ".join(text.split())).casefold()


def cure(word: str, choices: Collection[str]) -> str:
    close = get_close_matches(folded(word[:80]), choices, n=1)
    return f'did you mean "{close[0]}"?' if close else f"use one of: {', '.join(choices)}"


@dataclass(frozen=True)
class Typed:
    """A value and its place in the file, so that every complaint can say where."""

    value: object
    place: str = ""
    path: Path = ()

    def refuse(self, problem: str, code: str = "invalid") -> NoReturn:
        raise BadInput(f"{self.place}: {problem}" if self.place else problem, path=self.path, code=code)

    def keyword(self, choices: Collection[Word], what: str) -> Word:
        if not isinstance(self.value, str):
            self.refuse(f"{quoted(self.value)} is not {what} (use one of: {', '.join(choices)})")
        word = folded(self.value)
        for choice in choices:
            if choice == word:
                return choice
        self.refuse(f"{quoted(self.value)} is not {what} ({cure(word, choices)})")

    def number(self, least: int, most: int, what: str) -> int:
        if type(self.value) is not int:
            hint = ", without quotation marks" if isinstance(self.value, str) else ""
            self.refuse(f"{quoted(self.value)} is not a whole number (write {least} to {most}{hint})")
        if self.value > most:
            self.refuse(f"{quoted(self.value)} is over the limit of {most} {what}", "too-many")
        if self.value < least:
            self.refuse(f"{quoted(self.value)} is too few (write {least} to {most})", "too-few")
        return self.value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self.refuse(f"{quoted(self.value)} is neither true nor false")
        return self.value

    def name(self, *, may_be_empty: bool = False) -> str:
        if not isinstance(self.value, str):
            self.refuse(f"{quoted(self.value)} is not text (put it in quotation marks)")
        text = _composed(self.value.strip())
        if len(text) > limits.NAME_LENGTH:
            self.refuse(
                f"{quoted(text)} is over the limit of {limits.NAME_LENGTH} characters in a name", "long-name"
            )
        if any(unicodedata.category(c) in {"Cc", "Cs", "Zl", "Zp"} for c in text):
            self.refuse(f"{quoted(text)} has a control character in it (remove it)", "control-character")
        if not text and not may_be_empty:
            self.refuse("this name is empty (write a word or two)", "empty-name")
        return text

    def items(self, item: str, most: int) -> list["Typed"]:
        """The members of a list that has 1 to ``most`` of them, each called an ``item``."""
        if not isinstance(self.value, list | tuple):
            self.refuse(f"{quoted(self.value)} is not a list (write the {item}s between [ and ])")
        if not self.value:
            self.refuse(f"the list is empty (add a {item})", "too-few")
        if len(self.value) > most:
            self.refuse(f"{len(self.value):,} {item}s is over the limit of {most:,} {item}s", "too-many")
        return [Typed(v, f"{self.place} {item} {i + 1}", (*self.path, i)) for i, v in enumerate(self.value)]

    def table(
        self, required: Sequence[str], optional: Sequence[str] = (), *, others: bool = False
    ) -> dict[str, "Typed"]:
        """The entries of a table. Unknown keys are misspellings, unless ``others`` are allowed."""
        known = [*required, *optional]
        if not isinstance(self.value, dict):
            self.refuse(f"{quoted(self.value)} is not a table (it should have: {', '.join(known)})")
        entries: dict[str, Typed] = {}
        for typed_key, value in self.value.items():
            key = folded(str(typed_key))
            key = _OTHER_SPELLINGS.get(key, key)
            if key in entries:
                self.refuse(f'"{key}" is given twice (remove one)')
            if key in known:
                entries[key] = Typed(value, self._place_of(key), (*self.path, key))
            elif not others:
                self.refuse(f"{quoted(typed_key)} is not a key here ({cure(key, known)})")
        for key in required:
            if key not in entries:
                self.refuse(f'"{key}" is missing (add it)')
        return entries

    def check_format(self, newest: int) -> None:
        """Comes before any other check, because a newer file may have keys that we do not know."""
        format_ = self.table([], ["format"], others=True).get("format")
        if format_ is None:
            return
        if type(format_.value) is int and format_.value > newest:
            self.refuse(
                f"format {quoted(format_.value)} is newer than this Tiptoe reads (upgrade Tiptoe to open it)",
                "newer-format",
            )
        if type(format_.value) is not int or format_.value < 1:
            format_.refuse(f"{quoted(format_.value)} is not a format (write the number 1)")

    def _place_of(self, key: str) -> str:
        # "track space 4" is place enough for its colour, which the complaint itself names.
        if key == "color":
            return self.place
        return f"{self.place}, {key}" if self.place else key
