"""The `visit` fixture: a device at a table, behind a network of its own."""

from contextlib import ExitStack

import pytest

from tests.support.browsers import HURRIED
from tests.support.proxy import Proxy


@pytest.fixture(scope="session")
def network_of():
    """A tab that is lent again reaches a server by the same address as before, so its cache is of use."""
    known = {}
    with ExitStack() as proxies:

        def network(page, server):
            if (page, server) not in known:
                known[page, server] = proxies.enter_context(Proxy(server))
            known[page, server].reset()
            return known[page, server]

        yield network


@pytest.fixture
def visit(device, network_of):
    """Opens a table on a new device, with its caller's token if there is one.

    The page gets a `network` (a Proxy), its `link`, and lists of its `loads` and the `broadcasts` it has had.
    """

    def open_table(caller, size="phone", before=None, settings=HURRIED, **options):
        page = device(size, settings, **options)
        page.network = network_of(page, caller.server)
        page.link = f"{page.network.url}/t/{caller.id}"
        loads, broadcasts = page.loads, page.broadcasts = [], []
        page.on("request", lambda asked: asked.is_navigation_request() and loads.append(asked.url))
        page.on("websocket", lambda live: live.on("framereceived", lambda text: broadcasts.append(text)))
        if before:
            before(page)
        page.goto(f"{page.link}#token={caller.token}" if caller.token else page.link)
        return page

    return open_table
