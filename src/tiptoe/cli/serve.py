"""tiptoe serve"""

import math
import os
import sys
import threading
from contextlib import nullcontext, suppress
from importlib.util import find_spec
from ipaddress import ip_network
from typing import TYPE_CHECKING, Annotated

from typer import Option

from tiptoe.games import limits
from tiptoe.games.errors import BadInput, printable, quoted
from tiptoe.server.settings import MOST_NESTING, Settings

if TYPE_CHECKING:
    from tiptoe.server.network import Listening

HOSTING = "Hosting"
_ABOUT_THE_TUNNEL = """\
  Anyone with that address can start games here, and Cloudflare can read all that passes through it.
  It lasts only until Tiptoe stops, and may take a moment to start working.
  Cloudflare offers it for trying things out, under its own terms, with no promise of uptime:
  https://www.cloudflare.com/website-terms/
  For regular use, have a server of your own (docs/host/hosting.md)."""


def _limit(help: str, most: int | None = None) -> object:
    return Option(help=help, min=1, max=most, metavar="N", rich_help_panel=HOSTING)


def serve(
    host: Annotated[str, Option(help="Use 0.0.0.0 to let in other devices on the network.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="Use 0 for any free port.")] = 8000,
    db: Annotated[
        str | None,
        Option(
            metavar="FILE_OR_URL",
            envvar="TIPTOE_DB",
            help="A SQLite file or a postgresql:// URL. By default, a file in your data folder.",
        ),
    ] = None,
    no_open: Annotated[bool, Option("--no-open", help="Do not open a browser.")] = False,
    share: Annotated[
        bool, Option("--share", help="Let in another home for this run, through a Cloudflare tunnel.")
    ] = False,
    trust_proxy: Annotated[
        list[str] | None,
        Option(
            metavar="ADDRESS",
            help="Believe X-Forwarded-For from this address or network. May be repeated.",
            rich_help_panel=HOSTING,
        ),
    ] = None,
    expire_days: Annotated[
        float | None,
        Option(metavar="DAYS", help="Delete tables left unchanged for so long.", rich_help_panel=HOSTING),
    ] = None,
    max_body: Annotated[int, _limit("Bytes in a request, other than a file.")] = Settings.max_body,
    max_nesting: Annotated[int, _limit("Levels in a request's JSON.", MOST_NESTING)] = Settings.max_nesting,
    max_sockets: Annotated[int, _limit("Live connections to a table.")] = Settings.max_sockets,
    max_new_tables: Annotated[int, _limit("New tables an hour for an address.")] = Settings.max_new_tables,
    max_moves: Annotated[int, _limit("Moves in a table.", limits.MOVES)] = Settings.max_moves,
) -> None:
    """Run the web app, and open it in a browser."""
    if not find_spec("msgspec"):
        if share:
            raise BadInput("--share needs the package msgspec, which is not installed on this computer")
        return _serve_files_only(host, port, no_open)

    from tiptoe.server.network import Listening, listen
    from tiptoe.server.run import run
    from tiptoe.server.services import Services
    from tiptoe.server.tunnel import Tunnel
    from tiptoe.tables.stores import default_database, is_url, open_store

    if expire_days is not None and not 0 < expire_days < math.inf:
        raise BadInput("--expire-days must be a number above 0 (leave it out to keep every table)")
    settings = Settings(
        max_body=max_body,
        max_nesting=max_nesting,
        max_sockets=max_sockets,
        max_new_tables=max_new_tables,
        max_moves=max_moves,
        expire_days=expire_days,
        trusted_proxies=tuple(map(_proxy_network, trust_proxy or ())),
    )
    database = db or str(default_database())
    with listen(host, port) as listener:
        listening = Listening(*listener.getsockname()[:2])
        tunnel = Tunnel() if share else None
        services = Services(open_store(database), settings, listening, tunnel)
        if tunnel:
            print("Asking Cloudflare for an address.", flush=True)
        with tunnel.opened() if tunnel else nullcontext():
            kept_in = "PostgreSQL" if is_url(database) else printable(database)
            _greet(listening, kept_in, tunnel.url if tunnel else None)
            if not no_open:
                _open_browser(listening.own_url)
            run(services, listener)


def _serve_files_only(host: str, port: int, no_open: bool) -> None:
    from tiptoe.server import files_only
    from tiptoe.server.network import Listening, listen

    with listen(host, port) as listener:
        listening = Listening(*listener.getsockname()[:2])
        print("The package msgspec is not installed, so there are no far-away players and no board editor.")
        _greet(listening, "each device's browser")
        if not no_open:
            _open_browser(listening.own_url)
        files_only.run(listener)


def _proxy_network(address: str) -> str:
    try:
        return str(ip_network(address.strip(), strict=False))
    except ValueError:
        raise BadInput(
            f"--trust-proxy: {quoted(address)} is not an address or a network (write 127.0.0.1 or 10.0.0.0/8)"
        ) from None


def _greet(listening: "Listening", database: str, tunnel_url: str | None = None) -> None:
    print(f"Tiptoe is ready at {listening.own_url}")
    if url := listening.network_url:
        print(f"On a tablet on the same Wi-Fi, open {url} or scan this:")
        _draw_qr_code(url)
    elif not listening.is_loopback:
        print("This computer's network address was not found. Look for it in the network settings.")
    elif not tunnel_url:
        print("Only this computer can reach it. Add --host 0.0.0.0 for the Wi-Fi, or --share for far away.")
    if tunnel_url:
        print(f"Another home can reach it at {tunnel_url} and invitations will carry that address.")
        _draw_qr_code(tunnel_url)
        print(_ABOUT_THE_TUNNEL)
    print(f"Games are kept in {database}. Press Ctrl-C to stop.", flush=True)


def _draw_qr_code(url: str) -> None:
    import segno

    with suppress(UnicodeEncodeError):  # The address is enough for a terminal that has no blocks.
        segno.make_qr(url).terminal(sys.stdout, compact=True, border=2)


def _open_browser(url: str) -> None:
    import webbrowser

    # With no desktop, Python would start a text browser on top of the server's own terminal.
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        return
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
