import pytest

from tests.support.browsers import running_chromium
from tests.support.bundling import BundledServer


@pytest.fixture(scope="package")
def browser():
    with running_chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with BundledServer(tmp_path_factory.mktemp("server") / "tiptoe.db") as running:
        yield running
