"""The `visit` fixture: a device at a table, behind a network of its own."""

from contextlib import ExitStack

import pytest

from tests.support.browsers import HURRIED
from tests.support.proxy import Proxy


@pytest.fixture
def visit(device):
    """Opens a table on a new device, with its caller's token if there is one.

    The page gets a `network` (a Proxy), its `link`, and lists of its `loads` and the `broadcasts` it has had.
    """
    with ExitStack() as proxies:

        def open_table(caller, size="phone", before=None, settings=HURRIED, **options):
            page = device(size, settings, **options)
            page.network = proxies.enter_context(Proxy(caller.server))
            page.link = f"{page.network.url}/t/{caller.id}"
            page.loads, page.broadcasts = [], []
            page.on("request", lambda asked: asked.is_navigation_request() and page.loads.append(asked.url))
            page.on(
                "websocket", lambda live: live.on("framereceived", lambda text: page.broadcasts.append(text))
            )
            if before:
                before(page)
            page.goto(f"{page.link}#token={caller.token}" if caller.token else page.link)
            return page

        yield open_table
