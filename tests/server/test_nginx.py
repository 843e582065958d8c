"""The files in deploy/, with a real nginx: HTTPS, WebSockets and a sub-path."""

import asyncio
import json
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.asyncio.client import connect

from tests.support.browsers import HURRIED
from tests.support.servers import Server, free_port

DEPLOY = Path(__file__).parents[2] / "deploy"
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
NEW_TABLE = {"game": "wake-daddy", "players": [{"name": "Ana"}, {"name": "Bo"}]}
#: What /etc/nginx/nginx.conf would give, kept inside the test's folder.
MAIN_CONF = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include tiptoe.conf;
}
"""


def flags_of_the_systemd_unit():
    [command] = re.findall(
        r"^ExecStart=\S+ serve (.*)", (DEPLOY / "tiptoe.service").read_text(), re.MULTILINE
    )
    return shlex.split(command.replace("--port 8000", ""))


class Site:
    """nginx in front of a server. Only the name, the ports, the folders and the sub-path are changed."""

    def __init__(self, folder, server, path):
        self.folder, self.server = folder, server
        self.plain_port, self.port = free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}{path}"
        changes = {
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen [::]": "# listen [::]",
            "/etc/letsencrypt/live/games.example.org": str(folder),
            "/var/log/nginx": str(folder),
            "client_header_timeout 30s": "client_header_timeout 3s",
            "location / {": f"location {path} {{",
        }
        conf = (DEPLOY / "nginx.conf").read_text()
        for old, new in changes.items():
            assert old in conf
            conf = conf.replace(old, new)
        (folder / "tiptoe.conf").write_text(conf)
        (folder / "nginx.conf").write_text(MAIN_CONF)
        certify = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
            " -keyout privkey.pem -out fullchain.pem -subj /CN=tiptoe -addext subjectAltName=IP:127.0.0.1"
        )
        subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        self.http = httpx.Client(base_url=self.url, verify=self.tls, timeout=60, trust_env=False)

    def live(self, table):
        url = f"{self.url.replace('https', 'wss')}api/tables/{table['id']}/live"
        return connect(url, ssl=self.tls, proxy=None, open_timeout=60)

    def new_table(self):
        return self.http.post("api/tables", json=NEW_TABLE).raise_for_status().json()

    def answers(self):
        try:
            return self.http.get("healthz").is_success
        except httpx.TransportError:
            return False


@contextmanager
def hosted(folder, path, *flags):
    with Server(folder / "tiptoe.db", *flags_of_the_systemd_unit(), *flags) as server:
        site = Site(folder, server, path)
        with (
            subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as nginx,
            site.http,
        ):
            try:
                while not site.answers():
                    assert nginx.poll() is None, (folder / "error.log").read_text()
                    time.sleep(0.05)
                yield site
            finally:
                nginx.kill()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("nginx"), "/games/tiptoe/") as running:
        yield running


def test_a_move_over_https_reaches_a_watcher_over_a_websocket(site):
    table = site.new_table()

    # The blocking client reads and writes one TLS session on two threads, and can lose its own request.
    async def watch():
        async with site.live(table) as live:
            assert json.loads(await live.recv())["version"] == table["version"]
            moved = site.http.post(
                f"api/tables/{table['id']}/moves",
                json={"version": table["version"]},
                headers={"Authorization": f"Bearer {table['token']}"},
            )
            assert json.loads(await live.recv())["state"] == moved.json()["state"] != table["state"]

    with ThreadPoolExecutor() as elsewhere:  # Playwright may have this thread's event loop.
        elsewhere.submit(asyncio.run, asyncio.wait_for(watch(), 60)).result()


def test_a_browser_plays_under_the_sub_path_and_asks_for_nothing_outside_it(site, device):
    table = site.new_table()
    page = device(settings=HURRIED, ignore_https_errors=True)
    replies, steps = [], []
    page.on("response", lambda reply: replies.append((reply.url, reply.status)))
    page.on("websocket", lambda live: live.on("framereceived", lambda text: steps.append(json.loads(text))))

    page.goto(site.url, wait_until="networkidle")
    page.goto(f"{site.url}t/{table['id']}#token={table['token']}")
    while not any(step["type"] == "step" for step in steps):
        page.locator("[data-next]").wait_for()
        page.keyboard.press("Space")
        page.wait_for_timeout(100)

    assert page.url == f"{site.url}t/{table['id']}"
    assert [(url, status) for url, status in replies if site.url not in url or status >= 400] == []


def test_plain_http_and_a_missing_slash_are_redirected(site):
    plain = site.http.get(f"http://127.0.0.1:{site.plain_port}/games/tiptoe/t/x")
    assert (plain.status_code, plain.headers["location"]) == (301, "https://127.0.0.1/games/tiptoe/t/x")
    assert site.http.get(site.url.rstrip("/")).headers["location"] == site.url


def test_pages_keep_their_policy_and_gain_strict_transport_security(site):
    headers = site.http.get("").raise_for_status().headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert headers["strict-transport-security"] == "max-age=31536000"


def test_a_file_just_over_the_largest_limit_is_refused_by_tiptoe_with_its_reason(site):
    reply = site.http.post("api/records/replay", content=b" " * (5 * 2**20 + 1))
    assert (reply.status_code, "5 MB" in reply.json()["detail"]) == (413, True)


def test_headers_that_are_endless_or_never_finished_are_cut_off(site):
    def connected():
        line = socket.create_connection(("127.0.0.1", site.port), timeout=20)
        return site.tls.wrap_socket(line, server_hostname="127.0.0.1")

    cookie = b"Cookie: " + b"a" * 16_000
    for endless in cookie + b"a" * 1000, b"\r\n".join([cookie] * 5):
        with connected() as line:
            with suppress(OSError):  # It may be refused before the last of it is sent.
                line.sendall(b"GET / HTTP/1.1\r\n" + endless)
            assert line.recv(12) == b"HTTP/1.1 400"
    assert site.http.get("healthz", headers={f"x-{number}": "a" * 15_000 for number in range(4)}).is_success
    with connected() as slow, connected() as silent:
        slow.sendall(b"GET / HT")
        assert slow.recv(12) == silent.recv(12) == b""


def test_no_table_is_named_in_the_logs_even_while_tiptoe_is_down(site):
    table = site.new_table()
    site.server.kill()
    try:
        assert site.http.get(f"t/{table['id']}").status_code == 502
    finally:
        site.server.start()
    assert site.http.get(f"t/{table['id']}").status_code == 200
    assert not any(table["id"] in log.read_text() for log in site.folder.glob("*.log"))


def test_at_the_root_of_a_site_a_visitor_is_limited_whatever_address_they_claim(tmp_path):
    with hosted(tmp_path, "/", "--max-new-tables", "1") as site:
        replies = [
            site.http.post("api/tables", json=NEW_TABLE, headers={"X-Forwarded-For": f"127.0.0.{n}"})
            for n in (2, 3)
        ]
    assert [reply.status_code for reply in replies] == [201, 429]
