"""How many words of a text were misheard. Spelling, numerals and the gaps between words cannot be heard."""

from difflib import SequenceMatcher
from itertools import groupby


def wrong_words(meant: list[str], heard: list[str]) -> int:
    """Each word is given as its phonemes. It is wrong if one of them is changed, lost or added."""
    (sounds, words), (got, _) = _run_together(meant), _run_together(heard)
    wrong: set[int] = set()
    for change, start, end, *_ in SequenceMatcher(None, sounds, got, autojunk=False).get_opcodes():
        if change != "equal":
            wrong.update(words[start:end] or [words[max(start - 1, 0)]])
    return max(len(wrong), len(heard) - len(meant) if wrong else 0)


def _run_together(words: list[str]) -> tuple[list[str], list[int]]:
    """The phonemes, and the word that each is in. A doubled one is said once, as in "tocca a te"."""
    sounds = ((sound, at) for at, word in enumerate(words) for sound in word)
    firsts = [next(run) for _, run in groupby(sounds, key=lambda each: each[0])]
    return [sound for sound, _ in firsts], [at for _, at in firsts]
