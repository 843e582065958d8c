"""Pages, their files, editions, records and QR codes."""

import asyncio
import http.client
import io
import json

import httpx
import pytest
import segno

from tests.support.callers import ENDLESS, hosting, refusal
from tiptoe.games.editions import read_edition, shipped_edition
from tiptoe.games.game import Game
from tiptoe.games.records import record_data
from tiptoe.server.static import SiteFiles
from tiptoe.site.files import WEB, pages

PADDING = {"small": b"", "big enough for the worker": b" " * 20_000}


@pytest.mark.parametrize(
    "path", ["/", "/privacy", "/t/unknown", "/healthz", "/nothing", "/static/app/icon.svg"]
)
def test_whatever_a_browser_may_open_has_a_strict_policy_and_sends_no_referrer(server, path):
    headers = server.http.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["referrer-policy"], headers["x-content-type-options"]) == ("no-referrer", "nosniff")


def test_an_unknown_table_gets_the_same_page_with_another_status(server):
    known, unknown = server.http.get(f"/t/{hosting(server).id}"), server.http.get("/t/unknown")
    assert (known.status_code, unknown.status_code) == (200, 404)
    assert known.content == unknown.content == pages()["table"].read_bytes()


def test_a_file_is_compressed_for_those_who_ask_and_is_not_sent_twice(server):
    path = "/static/locales/en.json"
    zipped, plain = server.http.get(path), server.http.get(path, headers={"accept-encoding": "identity"})
    assert (zipped.headers["content-encoding"], plain.headers.get("content-encoding")) == ("gzip", None)
    assert zipped.content == plain.content == (WEB / "locales/en.json").read_bytes()
    assert zipped.headers["cache-control"] == "no-cache"
    assert server.http.get(path, headers={"if-none-match": zipped.headers["etag"]}).status_code == 304
    assert server.http.head(path).status_code == 200


def test_an_edit_shows_at_the_next_request_though_the_file_was_compressed_before(tmp_path):
    async def fetch():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(site)) as client:
            reply = await client.get("http://here/a.js")
        return reply.headers["content-encoding"], reply.text

    site = SiteFiles(tmp_path)
    for text in "before", "afterwards":
        (tmp_path / "a.js").write_text(text)
        assert asyncio.run(fetch()) == ("gzip", text)


def test_a_script_is_served_as_one(server):
    script = next(WEB.rglob("*.js")).relative_to(WEB).as_posix()
    assert server.http.get(f"/static/{script}").headers["content-type"] == "text/javascript; charset=utf-8"


def test_the_made_files_are_served_and_are_not_sent_twice(server):
    assert server.http.get("/static/locales/index.json").json()["es"] == "Español"
    editions = server.http.get("/static/editions.json")
    assert editions.json() == server.http.get("/api/editions").json()
    again = server.http.get("/static/editions.json", headers={"if-none-match": editions.headers["etag"]})
    assert again.status_code == 304


def test_drawings_come_by_name(server):
    assert (
        server.http.get("/static/art/icons.json").json()["home"] == (WEB / "art/icons/home.svg").read_text()
    )


@pytest.mark.parametrize(
    "path",
    ["/static/../__init__.py", "/static/%2e%2e/py.typed", "/static/art", "/static/a%00", "/" + "a" * 999],
)
def test_nothing_outside_the_web_folder_is_served(server, path):
    line = http.client.HTTPConnection("127.0.0.1", server.port)  # httpx would tidy the dots away.
    line.request("GET", path)
    assert line.getresponse().status == 404
    line.close()


@pytest.mark.parametrize("game", ["wake-daddy", "tooth-fairy"])
@pytest.mark.parametrize("size", PADDING)
def test_an_edition_goes_to_toml_and_back_unchanged(server, game, size):
    edition = server.http.get("/api/editions").json()[game]["standard"]
    checked = server.http.post("/api/editions/check", json=edition).json()
    as_notepad_saves_it = (checked["toml"] + PADDING[size].decode()).replace("\n", "\r\n").encode("utf-16")
    assert server.http.post("/api/editions/check", content=as_notepad_saves_it).json() == checked
    assert checked["edition"] == edition


@pytest.mark.parametrize("size", PADDING)
def test_a_fault_in_an_edition_comes_with_its_path(server, size):
    edition = server.http.get("/api/editions").json()["wake-daddy"]["short"]
    toml = server.http.post("/api/editions/check", json=edition).json()["toml"]
    reply = server.http.post(
        "/api/editions/check", content=toml.replace("red", "rd", 1).encode() + PADDING[size]
    )
    assert (reply.status_code, reply.json()["path"]) == (422, ["spinner", 0])
    assert 'did you mean "red"' in reply.json()["detail"]


@pytest.mark.parametrize("size", PADDING)
def test_a_record_becomes_the_steps_that_its_table_gave(server, size):
    host = hosting(server)
    host.move()
    record = host.ask("GET", "/record").content + PADDING[size]
    replay = server.http.post("/api/records/replay", content=record).json()
    assert replay["steps"] == host.get(since=0)["steps"]
    assert (replay["start"]["next"], replay["players"]) == ("deal", [{"name": "Ana"}, {"name": "Bo"}])


def test_a_record_that_is_impossible_or_too_long_is_refused(server):
    game = Game(read_edition(ENDLESS["edition"]), ["Ana", "Bo", "Cy", "Di"])
    while len(game.moves) <= 10_000:
        game.apply(max(game.odds))
    for moves, cause in [(game.moves, "limit of 10,000 moves"), (["place:1", "wand:coin"], "move 2")]:
        record = json.dumps(record_data(game.edition, game.players, moves))
        assert cause in server.http.post("/api/records/replay", content=record).json()["detail"]


def test_a_qr_code_holds_the_link(server):
    expected = io.BytesIO()
    segno.make_qr("https://example.org/play/t/abc", error="m").save(
        expected, kind="svg", light="#fff", omitsize=True, xmldecl=False
    )
    reply = server.http.post("/api/qr", json={"url": "https://example.org/play/t/abc"})
    assert (reply.headers["content-type"], reply.content) == ("image/svg+xml", expected.getvalue())


@pytest.mark.parametrize("url", ["", "javascript:alert(1)", "http://a b", "http://" + "a" * 2300])
def test_a_qr_code_is_only_for_a_short_web_address(server, url):
    assert refusal(server.http.post("/api/qr", json={"url": url})) == (422, "invalid")


def test_a_server_on_loopback_says_that_it_is_local_unless_a_proxy_is_in_front(server):
    assert server.http.get("/api/address").json() == {"url": None, "local_only": True}
    for headers in {"x-forwarded-for": "203.0.113.5"}, {"host": "games.example.org"}:
        assert server.http.get("/api/address", headers=headers).json() == {"url": None, "local_only": False}


def test_a_small_record_cannot_make_a_huge_reply(server):
    track = [{"color": "red", "noise": f"{number:🦷>40}", "presses": 1} for number in range(120)]
    edition = {**shipped_edition("wake-daddy", "short").as_data(), "spinner": ["red"], "track": track}
    game = Game(read_edition({**edition, "alarm": {"min_presses": 1, "max_presses": 1}}), ["Ana", "Bo"])
    while len(game.moves) < 1500:
        game.apply(max(game.odds))
    reply = server.http.post("/api/records/replay", json=record_data(game.edition, game.players, game.moves))
    assert (refusal(reply), "16 MB" in reply.json()["detail"]) == ((422, "too-many"), True)


def test_even_a_wrong_address_or_method_is_refused_with_a_code(server):
    assert refusal(server.http.get("/static/nothing")) == refusal(server.http.get("/x")) == (404, "not-found")
    reply = server.http.put("/api/tables/x")
    assert refusal(reply) == (405, "wrong-method")
    assert set(reply.headers["allow"].split(", ")) == {"GET", "HEAD", "DELETE"}


def test_a_checked_edition_comes_with_its_warnings(server):
    edition = shipped_edition("wake-daddy", "short").as_data()
    quiet = {**edition, "track": [{"color": space["color"]} for space in edition["track"]]}
    found = [
        server.http.post("/api/editions/check", json=each).json()["warnings"] for each in (edition, quiet)
    ]
    assert [[warning["code"] for warning in each] for each in found] == [[], ["never-wakes.no-noise"]]


@pytest.mark.parametrize(
    ("host", "sockets"),
    [
        ("192.168.1.20:8000", " ws://192.168.1.20:8000 wss://192.168.1.20:8000"),
        ("games.example.org", " ws://games.example.org wss://games.example.org"),
        ("a; script-src *", ""),
    ],
)
def test_the_policy_names_the_sockets_address_for_safari_15(server, host, sockets):
    policy = server.http.get("/", headers={"Host": host}).headers["content-security-policy"]
    assert policy.endswith(f"; connect-src 'self'{sockets}")
