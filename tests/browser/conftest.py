import pytest

from tests.support.browsers import running_chromium
from tests.support.bundling import bundled_command
from tests.support.servers import Server


def pytest_collection_modifyitems(items):
    """The longest test goes first, or one core would finish it alone."""
    items.sort(key=lambda item: item.path.name != "test_tablet.py")


@pytest.fixture(scope="package")
def browser():
    with running_chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """No test stops it or changes its files, so a tab that is lent again need not ask after each of them."""
    database = tmp_path_factory.mktemp("server") / "tiptoe.db"
    with Server(database, command=bundled_command(caching="max-age=3600")) as running:
        yield running
