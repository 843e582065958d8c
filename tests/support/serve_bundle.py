"""The command, with other files for its site: `python serve_bundle.py FOLDER CACHE_CONTROL serve ...`."""

import sys
from pathlib import Path

import tiptoe.cli
from tiptoe.site import files


def main():
    files.WEB, caching = Path(sys.argv.pop(1)), sys.argv.pop(1)
    # These take WEB as they load.
    from tiptoe.server import jobs
    from tiptoe.server.static import SiteFiles

    jobs.IDLE_SECONDS = 3600  # Its child takes seconds to start again.
    jobs.NICENESS = 0  # It would give way to every other test's browser, and hardly get a turn.
    get_response = SiteFiles.get_response

    async def with_caching(*request):
        response = await get_response(*request)
        response.headers["cache-control"] = caching
        return response

    SiteFiles.get_response = with_caching
    tiptoe.cli.main()


if __name__ == "__main__":
    main()
