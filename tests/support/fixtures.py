import os
from contextlib import ExitStack

import pytest

from tests.support.browsers import running_chromium
from tests.support.servers import Server
from tests.support.tabs import lent_device


@pytest.fixture(scope="session")
def plain_server(tmp_path_factory):
    """One server shared by the tests that do not stop it."""
    with Server(tmp_path_factory.mktemp("server") / "tiptoe.db") as running:
        yield running


@pytest.fixture(scope="session")
def server(plain_server):
    """In tests/browser it is another, whose pages are bundled."""
    return plain_server


@pytest.fixture(scope="module")
def browser():
    # Playwright keeps an event loop running in this thread, which would get in the way of other modules.
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def device(browser):
    """Makes pages that share nothing, as separate devices do. An uncaught error in one fails the test."""
    pages = []
    with ExitStack() as loans:

        def make(*args, **options):
            pages.append(loans.enter_context(lent_device(browser, *args, **options)))
            return pages[-1]

        yield make
    assert [error for page in pages for error in page.errors] == []


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skipped test is a failure: {report.longrepr}"
    return report
