"""tiptoe export"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tiptoe.games.editions import load_edition
from tiptoe.games.errors import BadInput, printable

if TYPE_CHECKING:
    from tiptoe.site.files import Editions


def export(
    folder: Annotated[Path, Argument(metavar="FOLDER", help="A new or empty folder, or an earlier export.")],
    edition: Annotated[
        list[Path] | None, Option(metavar="FILE", help="A board of your own to add. May be repeated.")
    ] = None,
    games_only: Annotated[
        bool,
        Option("--games-only", help="Leave out the tools, the kits and the odds, which take the time."),
    ] = False,
) -> None:
    """Write the games as a static site, for any file server. It plays offline after one visit."""
    from tiptoe.site.folder import check_folder, write
    from tiptoe.site.static_site import build, with_own

    editions = with_own(map(load_edition, edition or ()))
    check_folder(folder)
    site = build(editions, {} if games_only else _ready_made(editions) | _tools())
    write(site, folder)
    megabytes = sum(map(len, site.values())) / 1e6
    print(f"Wrote {len(site)} files ({megabytes:.1f} MB) to {printable(str(folder))}.")
    print("Put the folder on a host that has HTTPS, and open its address.")


def _tools() -> dict[str, bytes]:
    from tiptoe.site.runtime import NoRuntime, runtime
    from tiptoe.site.tools import tools

    print("Adding the tools.", file=sys.stderr)
    try:
        return tools(runtime())
    except NoRuntime as reason:
        print(
            "The site will play, but cannot open a file, draw a QR code, print word cards, or make a new "
            f"board's odds and kit. Those need Pyodide, and {reason}",
            file=sys.stderr,
        )
        return {}


def _ready_made(editions: "Editions") -> dict[str, bytes]:
    """One that cannot be made is only left out."""
    from tiptoe.site.ready_made import kits, odds

    made: dict[str, bytes] = {}
    for game, of_game in editions.items():
        for id, edition in of_game.items():
            for kind, files in {"odds": odds(id, edition), "kits": kits(id, edition)}.items():
                print(printable(f"Making the {kind} of {game}, {edition.name}."), file=sys.stderr)
                try:
                    made |= {path: make() for path, make in files.items()}
                except BadInput as error:
                    print(printable(f"They are left out: {error}"), file=sys.stderr)
    return made
