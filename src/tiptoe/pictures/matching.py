"""Finds a word's picture. A wrong one is worse than none, so only a whole name or keyword is a match.

The names are Unicode's, from the ``emoji`` package. ``keywords/`` may have a file for a language, with the
words that a child would use instead, and the names that mean something else to a child.

The pages get each vocabulary as a file, and look words up in it as is done here.
"""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import emoji

from tiptoe.games.typed import folded
from tiptoe.pictures.word_pictures import picture_of

_KEYWORDS = {file.stem: file for file in Path(__file__).with_name("keywords").glob("*.toml")}
#: Skin tones, flags and the zodiac would crowd out everything else, and the rest are not for small children.
_LEFT_OUT = re.compile("[\U0001f3fb-\U0001f3ff\U0001f1e6-\U0001f1ff\U000e0067♈-♓⛎🖕🚬🏩💣🗡🤬⚰⚱🫦]")
_GENDER = r"n?[mfn]|m\.? ?/ ?f|masc|fem|fém|neut|masculine?|f[eé]minine?|neuter|noun|nom|sg|el|la|le|un|une"
#: A dictionary's note on gender or the plural. Any other, as in "bat (for cricket)", may change the meaning.
_GRAMMAR = (
    rf" ?[(\[](?:(?:{_GENDER}|[esx]|e[ns]|der|die|das)\.?(?:,[^()\[\]]*)?"
    r"|(?:pl|plural|pluriel|die|los|las|les)[.: ][^()\[\]]*|pl\.?|[-¨⸚][^()\[\]]*)[)\]]"
    r"|, ?(?:[-¨⸚:].{0,5}|der|die|das|die [^ ]+)$| (?:n?[mf]\.|n\.[mf]\.|n[mf])$"
)


@dataclass(frozen=True)
class Candidate:
    picture: str
    name: str


@dataclass(frozen=True)
class Vocabulary:
    #: Every picture's name.
    names: dict[str, str]
    #: The picture of each name and keyword that is safe to match.
    matches: dict[str, str]
    articles: tuple[str, ...]
    #: A pattern that reads the same in Python and in JavaScript.
    grammar: str = _GRAMMAR


def match(word: str, language: str) -> str | None:
    """The id of the picture that shows this word, with or without its article and its notes on grammar."""
    known = vocabulary(_known(language))
    key = _key(re.sub(known.grammar, "", folded(word)))
    bare = next((key.removeprefix(article) for article in known.articles if key.startswith(article)), key)
    return known.matches.get(key) or known.matches.get(bare)


def candidates(text: str, language: str, most: int = 24) -> list[Candidate]:
    """For someone who chooses by eye: the match, then whatever has the text in a name or a keyword."""
    key, best = _key(text), match(text, language)
    own, english = vocabulary(_known(language)), vocabulary("en")
    stem = key[:-1] if len(key) > 3 else key  # So that "cats" finds the cat.
    ranked = []
    for is_foreign, known in enumerate((own, english)):
        labels = [*known.matches.items(), *((_key(n), p) for p, n in known.names.items())]
        for label, picture in labels:
            if stem and stem in label:
                is_whole = any(f" {part} " in f" {label} " for part in (key, stem))
                if is_whole or len(stem) > 3 or f" {key}" in f" {label}":
                    ranked.append((not is_whole, is_foreign, len(label), picture))
    found = dict.fromkeys(filter(None, [best, *(entry[-1] for entry in sorted(ranked))]))
    return [Candidate(p, own.names.get(p) or english.names.get(p, "")) for p in list(found)[:most]]


def every_picture() -> list[str]:
    """Each that can be matched or found."""
    return sorted({picture for language in _KEYWORDS for picture in vocabulary(language).names})


@cache
def vocabulary(language: str) -> Vocabulary:
    if language in emoji.LANGUAGES:
        emoji.config.load_language(language)
    names = {
        picture: data[language].strip(":").replace("_", " ")
        for character, data in emoji.EMOJI_DATA.items()
        if language in data
        and data["status"] == emoji.STATUS["fully_qualified"]
        and not _LEFT_OUT.search(character)
        and (picture := picture_of(character))
    }
    own = tomllib.loads(_KEYWORDS[language].read_text("utf-8")) if language in _KEYWORDS else {}
    misleading = set(map(_key, own.get("misleading", ())))
    matches = {key: picture for picture, name in names.items() if (key := _key(name)) not in misleading}
    for sign, words in own.get("keywords", {}).items():
        if picture := picture_of(sign):
            matches |= {_key(word): picture for word in words.split(",")}
            names.setdefault(picture, words.partition(",")[0])
    return Vocabulary(names, matches, tuple(own.get("articles", ())))


def _known(language: str) -> str:
    """A tag such as ``pt-BR`` as a language that has names or keywords, or else the empty text."""
    code = language.partition("-")[0].lower()
    return code if code in emoji.LANGUAGES or code in _KEYWORDS else ""


def _key(text: str) -> str:
    return folded(text.replace("’", "'").replace("-", " ")).strip(".!?¡¿ ")
