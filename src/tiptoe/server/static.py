"""Serves the site's files from where they lie, so that an edit shows at the next reload."""

import gzip
import hashlib
import mimetypes
import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path, PurePath

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from tiptoe.site import files

COMPRESSION = 6
#: A page asks for hundreds of these, so each is compressed once and not at every request.
_CODE = (".js", ".css", ".json")

# Windows' registry often calls JavaScript plain text, which browsers refuse to run.
for _extension, _media_type in {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}.items():
    mimetypes.add_type(_media_type, _extension)


class SiteFiles(StaticFiles):
    def __init__(self, web: Path = files.WEB) -> None:
        super().__init__(directory=web)
        self.pages = files.pages(web)
        self._generated = files.generated(web)

    async def get_response(self, path: str, scope: Scope) -> Response:
        make = self._generated.get(PurePath(path).as_posix())
        if make and scope["method"] in ("GET", "HEAD"):
            return await self.made(path, make, scope)
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "no-cache"
        return response

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        asked, file = Headers(scope=scope), Path(full_path)
        takes_it = "gzip" in asked.get("accept-encoding", "") and "range" not in asked
        if not (takes_it and file.suffix in _CODE and isinstance(response, FileResponse)):
            return response
        del response.headers["content-length"]
        headers = {**response.headers, "content-encoding": "gzip", "vary": "Accept-Encoding"}
        return Response(_compressed(file, response.headers["etag"]), headers=headers)

    async def made(self, name: str, make: Callable[[], bytes], scope: Scope) -> Response:
        return self._revalidated(name, await run_in_threadpool(make), scope)

    def page(self, name: str, scope: Scope) -> Response:
        markup = self.pages[name]
        return self._revalidated(markup.name, markup.read_bytes(), scope)

    def _revalidated(self, name: str, content: bytes, scope: Scope) -> Response:
        headers = Headers(
            {"etag": f'"{hashlib.sha256(content).hexdigest()[:20]}"', "cache-control": "no-cache"}
        )
        if self.is_not_modified(headers, Headers(scope=scope)):
            return Response(status_code=304, headers=headers)
        return Response(content, headers=headers, media_type=mimetypes.guess_type(name)[0])


@lru_cache(maxsize=1024)
def _compressed(file: Path, _etag: str) -> bytes:
    """The tag changes when the file does."""
    return gzip.compress(file.read_bytes(), COMPRESSION, mtime=0)
