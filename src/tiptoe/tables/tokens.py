"""Secrets: the ids of tables, and the tokens of devices. Only a token's hash is ever kept."""

import hashlib
import hmac
import re
import secrets
from typing import NewType

#: The hash of a token, which stands for whoever holds it.
Device = NewType("Device", str)

is_table_id = re.compile(r"[0-9a-f]{32}").fullmatch


def new_table_id() -> str:
    # Letters and digits only, because chat apps cut a dash or an underscore off the end of a link.
    return secrets.token_hex(16)


def new_secret() -> str:
    return secrets.token_hex(24)


def token_for(claim: str, salt: str) -> str:
    """The same claim gives the same token, so a lost reply can be repeated though no token is stored."""
    return hmac.digest(claim.encode(), salt.encode(), "sha256")[:24].hex()


def device_of(token: str) -> Device:
    return Device(hashlib.sha256(token.encode()).hexdigest())
