"""The way in for web/backends/device/job-worker.js, which can hand over only text and bytes."""

import json
import pkgutil
from typing import Any

from tiptoe.games.errors import BadInput
from tiptoe.installed import needed_for


def answer(job: str, arguments: str, content: Any = None) -> tuple[bool, bytes]:
    """Calls a job such as ``words:read``. Gives whether it worked, and its file, JSON or refusal.

    ``content`` is an ArrayBuffer, for a job that reads a file.
    """
    named = json.loads(arguments) | ({} if content is None else {"content": content.to_bytes()})
    try:
        with needed_for("this"):
            result = pkgutil.resolve_name(f"tiptoe.jobs.{job}")(**named)
    except BadInput as error:
        return False, json.dumps({"detail": str(error), "code": error.code, "path": error.path}).encode()
    return True, result if isinstance(result, bytes) else json.dumps(result).encode()
