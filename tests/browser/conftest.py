import pytest

from tests.support.browsers import running_chromium


@pytest.fixture(scope="package")
def browser():
    with running_chromium() as browser:
        yield browser
