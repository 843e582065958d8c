"""Takes the marks off a list that was written in Markdown, as a chat or a notes app gives it."""

import re
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tiptoe.games.errors import BadInput
from tiptoe.word_lists.cells import is_sentence, is_tip
from tiptoe.word_lists.lists import Row

#: A heading, a heading's or a table's underline, emphasis or a link. Bullets alone need no parser.
_SIGNS = re.compile(
    r"^#{1,6} +\w|^===+ *$|^\|? *:?--+:? *\||\*\*\w|(?<![\w*])[*_`]\w[\w ]{0,80}[*_`](?!\w)|\w\]\(",
    re.MULTILINE,
)
#: The parser takes some seconds over a megabyte.
_MOST_MARKS = 100_000
#: A heading over advice for the grown-up.
_ADVICE = re.compile(r"\b(?:tips?|notes?|instructions?|consejos?|notas?|conseils?|tipps?|hinweise?)\b", re.I)


@dataclass
class Document:
    #: The list items and the other lines that may hold words, by their numbers.
    lines: dict[int, str] = field(default_factory=dict)
    #: Each begins with its headings.
    tables: list[list[Row]] = field(default_factory=list)
    #: Headings, quotations and prose.
    left_out: list[str] = field(default_factory=list)


def is_markdown(text: str) -> bool:
    return bool(_SIGNS.search(text))


def read_markdown(text: str) -> Document:
    if sum(map(text.count, "\n|*_[`<&\\")) > _MOST_MARKS:
        raise BadInput(
            f"the list is over the limit of {_MOST_MARKS:,} lines and Markdown marks (copy just the words)",
            code="many-marks",
        )
    document = Document()
    prose: dict[int, str] = {}
    inside: list[str] = []
    marker = heading = ""
    tokens = MarkdownIt("commonmark").enable("table").disable("code").parse(text)
    has_items = any(token.tag in ("li", "table") for token in tokens)
    for token in tokens:
        inside = [*inside, token.tag] if token.nesting > 0 else inside[: len(inside) + token.nesting]
        number = token.map[0] + 1 if token.map else 0
        if token.type == "list_item_open":
            marker = token.info + token.markup
        if token.type == "table_open":
            document.tables.append([])
        if token.type == "tr_open":
            document.tables[-1].append(Row(number, ()))
        if token.type in ("html_block", "fence"):
            document.left_out.append(token.content)
        if token.type != "inline":
            continue
        shown = _shown(token)
        if "table" in inside:
            row = document.tables[-1][-1]
            document.tables[-1][-1] = Row(row.number, (*row.cells, shown))
        elif (
            "blockquote" in inside
            or inside[-1] != "p"
            or (inside == ["p"] and has_items and _is_all_bold(token))
        ):
            document.left_out.append(shown)
            heading = shown
        else:
            lines = dict(enumerate(shown.split("\n"), number))
            if "li" in inside:
                lines[number] = f"{marker} {lines[number]}"
            is_advice = "li" not in inside or _ADVICE.search(heading[:200])
            is_prose = (is_advice and is_sentence(shown)) or is_tip(shown)
            (prose if is_prose else document.lines).update(lines)
    if document.lines or document.tables:
        document.left_out += prose.values()
    else:
        document.lines = prose  # A list of whole sentences.
    return document


def _shown(inline: Token) -> str:
    pieces = inline.children or []
    kept = ("text", "code_inline")
    return "".join("\n" if p.type.endswith("break") else p.content * (p.type in kept) for p in pieces)


def _is_all_bold(inline: Token) -> bool:
    """Above a list, such a line stands for a heading."""
    return bool(re.fullmatch(r"\*\*[^*]+\*\*:?", inline.content))
