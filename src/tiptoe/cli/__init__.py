"""The command line: a file for each command, joined in ``app``."""

from tiptoe.cli.app import main

__all__ = ["main"]
