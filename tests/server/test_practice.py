"""The card that the host shows, and the lists and marks that `4735c2f` stored."""

import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.callers import ENDLESS, REMOTE, Caller, hosting, refusal
from tests.support.servers import Server

RELEASED = Path(__file__).parent / "released"
ANSWERS = json.loads((RELEASED / "schema-2.json").read_bytes())


def show(host, **card):
    return host.ask("PUT", "/card", {"card": {"version": host.get()["version"], **card} if card else None})


def test_a_guest_who_comes_late_sees_the_card_until_it_is_taken_down_or_a_move_is_made(server):
    host = hosting(server, players=["Ana", REMOTE], **ENDLESS)
    show(host, word="sun", picture="2600")
    guest = host.sit(1)
    with guest.live(hello=True) as live:
        assert live.next()["card"]["picture"] == "2600"
        show(host, word="sock")
        assert live.until(lambda table: table["card"]["word"] != "sun")["card"]["word"] == "sock"
        show(host)
        live.until(lambda table: not table["card"])
    show(host, word="seal")
    assert host.move()["card"] is None
    assert guest.get()["revision"] == 1  # The seat that was taken.


def test_only_the_host_shows_a_card_or_reads_marks(server):
    guest = hosting(server, players=["Ana", REMOTE]).sit(1)
    replies = [guest.ask("GET", path) for path in ("/practice", "/practice.csv", "/practice/marks")]
    assert {refusal(reply) for reply in [show(guest, word="sun"), *replies]} == {(403, "host-only")}


@pytest.mark.parametrize("card", [{"word": "s" * 81}, {"word": "s\0n"}, {"word": "sun", "picture": "../x"}])
def test_a_bad_card_is_refused(server, card):
    assert show(hosting(server), **card).status_code == 422


def test_no_list_or_mark_can_be_stored(server):
    host = hosting(server)
    writes = [("PUT", "/practice"), ("POST", "/practice/marks"), ("DELETE", "/practice/marks/1")]
    assert [host.ask(*write, {}).status_code for write in writes] == [405, 405, 404]
    assert host.get().keys().isdisjoint({"practice", "tries", "last_mark"})


def test_what_was_stored_reads_as_it_did_is_not_carried_on_and_goes_with_its_tables(tmp_path):
    database = shutil.copyfile(RELEASED / "schema-2.sqlite", tmp_path / "a.db")
    with Server(database) as server:
        first, second, formulas = hosts = [Caller(server, old["id"], old["token"]) for old in ANSWERS]
        for host, old in zip(hosts, ANSWERS, strict=True):
            answers = [host.get(path) for path in ("/record", "/practice", "/practice/marks")]
            assert answers == [old["record"], old["practice"], old["marks"]]
            for separator, sheet in old["csv"].items():
                assert host.ask("GET", "/practice.csv", params={"separator": separator}).text == sheet
        rows = csv.DictReader(io.StringIO(formulas.ask("GET", "/practice.csv").text))
        assert [row["word"] for row in rows][:5] == ["'=1+1", "'+1", "'-ing", "'@sum", "a;'=3"]

        third = Caller(server, second.post("/again")["id"], second.token)
        assert third.get("/practice")["lists"] == [[], []]
        first.ask("DELETE").raise_for_status()
        assert count_of_lists(database) == 1
        second.ask("DELETE", "/run").raise_for_status()
        assert count_of_lists(database) == 0


def count_of_lists(database):
    with closing(sqlite3.connect(database)) as db:
        return db.execute("SELECT count(*) FROM lists").fetchone()[0]
