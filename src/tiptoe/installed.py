"""What Tiptoe does without on a computer for which a package has no wheel. Playing needs none of them."""

from collections.abc import Iterator
from contextlib import contextmanager

from tiptoe.games.errors import BadInput


@contextmanager
def needed_for(job: str) -> Iterator[None]:
    """Turns an import that fails inside into a refusal that names the package."""
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        if package in ("", "tiptoe"):
            raise
        raise BadInput(
            f"{job} needs the Python package {package}, which is not installed here "
            "(some computers have no build of it: see docs/host/small-computers.md)",
            code="not-installed",
        ) from None
