from contextlib import ExitStack, closing

import pytest

from tiptoe.tables.stores import open_store


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "tiptoe.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def connect(database):
    """Opens the same database as often as asked, as separate servers would."""
    with ExitStack() as stores:
        yield lambda: stores.enter_context(closing(open_store(database)))
