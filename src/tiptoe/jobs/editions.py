"""Checks an edition, and gives its clean form."""

from dataclasses import asdict

import tomli_w

from tiptoe.games.editions import parse_edition, read_edition
from tiptoe.games.protocol import Data, Edition
from tiptoe.lab.studies import warnings_about


def check_file(content: bytes) -> Data:
    return _checked(parse_edition(content))


def check(edition: Data) -> Data:
    return _checked(read_edition(edition))


def _checked(edition: Edition) -> Data:
    data = edition.as_data()
    return {"edition": data, "toml": tomli_w.dumps(data), "warnings": [*map(asdict, warnings_about(edition))]}
