"""The limits that the manual states are the ones in the code."""

import re
from pathlib import Path

from tiptoe.games import limits
from tiptoe.games.files import MEGABYTE
from tiptoe.server import jobs, settings, uploads
from tiptoe.server.routes import ROUTES, editions
from tiptoe.server.settings import Settings
from tiptoe.tables import lobby
from tiptoe.tables.live import notices, presence

DOCS = Path(__file__).parents[2] / "docs" / "develop"
KILOBYTE = 1024


def stated(page):
    """The numbers in the second cell of each row of the tables that are headed Limit."""
    text = (DOCS / page).read_text(encoding="utf-8")
    tables = re.findall(r"^\| Limit .*\n.*\n((?:\|.*\n)+)", text, re.MULTILINE)
    cells = [row.split("|")[2] for table in tables for row in table.splitlines()]
    return [[int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", cell)] for cell in cells]


def test_the_servers_limits():
    bodies = {route.path.rpartition("/")[2]: route.max_body / MEGABYTE for route in ROUTES if route.max_body}
    assert bodies.keys() == {"check", "words", "matches", "replay", "kits"}
    assert stated("http.md") == [
        [Settings.max_body / MEGABYTE],
        [Settings.max_nesting, settings.MOST_NESTING],
        [Settings.max_sockets],
        [Settings.max_new_tables],
        [Settings.max_moves],
        [
            *{bodies["check"], bodies["words"], bodies["matches"]},
            *{bodies["replay"], bodies["kits"]},
        ],
        [settings.BODY_SECONDS],
        [settings.LONGEST_HEAD / KILOBYTE],
        [uploads.MOST_MOVES_TO_REPLAY, uploads.MEGABYTES_TO_REPLAY],
        [notices.LONGEST_WORD, presence.CARD_SECONDS],
        [lobby.MEGABYTES_OF_CHANGES, 8],  # As in UTF-8.
        [presence.MOST_CHEERS, presence.CHEER_SECONDS],
        [settings.POKES_A_SECOND],
        [settings.IDLE_CONNECTION_SECONDS],
        [settings.STUCK_SECONDS],
        [settings.LONGEST_MESSAGE / KILOBYTE],
        [settings.MOST_UNREAD / KILOBYTE],
        [settings.PING_SECONDS],
        [jobs.MOST_JOBS, jobs.MOST_FOR_AN_ADDRESS, jobs.MOST_OF_A_KIND],
        [settings.JOB_SECONDS, settings.WORDS_JOB_SECONDS],
    ]


def test_an_editions_limits():
    names = "SPACES SECTORS CARDS TEETH PRESSES MAX_PRESSES NAME_LENGTH PHOTOS,PHOTO_LENGTH"
    rows = [*names.split(), "EDITION_MEGABYTES", "RECORD_MEGABYTES", "MOVES"]
    assert stated("editions.md") == [[getattr(limits, name) for name in row.split(",")] for row in rows]


def test_the_limits_outside_the_value_column():
    text = " ".join((DOCS / "http.md").read_text(encoding="utf-8").split())
    nginx = (DOCS.parents[1] / "deploy" / "nginx.conf").read_text(encoding="utf-8")
    lines, line = map(int, re.search(r"large_client_header_buffers (\d+) (\d+)k", nginx).groups())
    patience = re.search(r"client_header_timeout (\d+)s", nginx)[1]
    phrases = [
        f"files over {editions._SMALL_FILE // KILOBYTE} KB",
        f"ping that it gets every {settings.PING_SECONDS:g} s",
        f"not read after {2 * settings.PING_SECONDS:g} s",
        f"400 past {settings.LONGEST_HEAD // KILOBYTE} KB",
        f"Refused past {lines * line} KB, or {line} KB in a line",
        f"Closed after {patience} s",
    ]
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert jobs.GRACE_SECONDS == 2 and "stopped after two more seconds" in text
