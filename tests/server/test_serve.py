"""Starting and stopping `tiptoe serve`."""

import os
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from tests.cli.terminals import called
from tests.support.callers import eventually, hosting
from tests.support.servers import Server
from tiptoe.cli.serve import _greet
from tiptoe.server import network


def complaint(*flags):
    refused = called("serve", "--no-open", *flags)
    assert (refused.returncode, refused.stdout) == (2, "")
    return " ".join(refused.stderr.split())


def test_what_stops_it_from_starting_is_said_plainly(server, tmp_path):
    assert f"port {server.port} is in use" in complaint("--port", server.port, "--db", tmp_path / "a.db")
    assert "cannot be used as the database" in complaint("--port", 0, "--db", f"{os.devnull}/a.db")
    assert "no such home folder" in complaint("--port", 0, "--db", "~nosuch/x.db")
    assert "not an address or a network" in complaint("--trust-proxy", "nginx", "--db", tmp_path / "a.db")
    assert "above 0" in complaint("--expire-days", 0, "--db", tmp_path / "a.db")
    assert list(tmp_path.iterdir()) == []


def test_it_listens_on_loopback_only_and_stays_clear_of_the_heavy_libraries(server):
    process = psutil.Process(server.process.pid)
    assert [c.laddr.ip for c in process.net_connections() if c.status == "LISTEN"] == ["127.0.0.1"]
    imports = "import sys, tiptoe.server.run; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", imports], text=True).split()
    assert {"numba", "numpy", "fpdf", "openpyxl", "psycopg"}.isdisjoint(modules)


def test_on_every_address_it_shows_the_networks_address_and_its_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(network, "_network_address", lambda: "192.168.1.20")
    _greet(network.Listening("0.0.0.0", 8000), "a.db")
    greeting = capsys.readouterr().out
    assert "ready at http://127.0.0.1:8000/" in greeting
    assert "open http://192.168.1.20:8000/" in greeting
    assert greeting.count("█") > 100


@pytest.mark.parametrize(
    ("adapters", "url"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "http://192.168.1.20:8000/"),
        ({"utun3": "10.8.0.2", "bridge100": "192.168.64.1", "en0": "172.20.1.5"}, "http://172.20.1.5:8000/"),
        ({"VirtualBox Host-Only Network": "192.168.56.1", "Wi-Fi": "10.0.0.7"}, "http://10.0.0.7:8000/"),
        ({"unplugged": "192.168.0.2", "eth1": "169.254.3.3", "wg0": "10.9.0.2"}, "http://10.9.0.2:8000/"),
        ({"lo": "127.0.0.1"}, None),
    ],
)
def test_the_address_for_a_tablet_is_the_home_networks(monkeypatch, adapters, url):
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=at)] for name, at in adapters.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in adapters}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert network.Listening("0.0.0.0", 8000).network_url == url


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_quietly_with_a_game_open_and_leaves_one_file(tmp_path, stop):
    with Server(tmp_path / "a.db") as server, hosting(server).live() as live:
        live.next()
        server.http.post("/api/words", content="sun").raise_for_status()
        server.process.send_signal(stop)
        assert live.close_code() == 1012
        assert server.process.wait(60) in (0, -stop)
        assert len(server.log().splitlines()) == 3
    assert [file.name for file in tmp_path.iterdir()] == ["a.db"]


def test_with_an_expiry_an_unused_table_is_deleted(tmp_path):
    with Server(tmp_path / "a.db", "--expire-days", "0.000001") as server:
        host = hosting(server)
        with host.live() as live:
            assert live.close_code() == 4404
        eventually(lambda: host.ask("GET").status_code == 404)
