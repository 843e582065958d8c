"""Tells a workbook from a text file by its content, because names and extensions lie."""

from tiptoe.games import files
from tiptoe.games.errors import BadInput, located
from tiptoe.word_lists.lists import MEGABYTES, Choice, WordList
from tiptoe.word_lists.text import read_text
from tiptoe.word_lists.workbook import read_workbook

_OTHER_KINDS = {
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
    b"<html": "a web page",
    b"<?xml": "an XML file",
}


def read_words(content: bytes, choice: Choice | None = None) -> WordList:
    choice = choice or Choice()
    files.check_size(content, MEGABYTES)
    if content.startswith(b"PK\x03\x04"):
        return read_workbook(content, choice)
    for start, kind in _OTHER_KINDS.items():
        if content.startswith(start):
            raise BadInput(f"this is {kind} (save the list as text, CSV, .xlsx or .ods)", code="file-kind")
    return read_text(content, choice)


def load_words(file: files.File, choice: Choice | None = None) -> WordList:
    with located(file):
        return read_words(files.read_bytes(file, MEGABYTES), choice)
