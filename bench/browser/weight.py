"""What a table downloads, the first time and the next, and what ten games in a row leave behind.

python -m bench.browser.weight
"""

import json
from collections import Counter

from playwright.sync_api import Browser, CDPSession, Page

from bench.browser.rig import GAMES, server_and_browser
from tests.support.browsers import new_device
from tests.support.playing import play_to_the_end, press_space, ready
from tests.support.servers import Server

GAMES_IN_A_ROW = 10
#: A size of 300 is how the browser reports a file that the server said had not changed.
DOWNLOADS = """() => ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type))
  .map(({name, transferSize}) => [name, transferSize])"""


def downloads(page: Page) -> str:
    ready(page)
    page.wait_for_timeout(1000)
    sizes = page.evaluate(DOWNLOADS)
    fetched = [name for name, size in sizes if size > 300 and "/api/" not in name]
    return (
        f"{sum(size for _, size in sizes) / 1000:.0f} kB, {len(fetched)} files sent in {len(sizes)} requests"
    )


def first_and_repeat_visit(server: Server, browser: Browser, game: str) -> None:
    page = new_device(browser)
    for visit in ("first", "repeat"):
        page.goto(server.page_url(server.new_table(game, [""] * 4)))
        print(f"{game:12} {visit:6} visit: {downloads(page)}")
    page.context.close()


def heap_by_kind(devtools: CDPSession) -> Counter[str]:
    """Bytes of each kind of thing in a heap snapshot, such as "object", "string" or compiled "code"."""
    chunks: list[str] = []

    def receive(event: dict[str, str]) -> None:
        chunks.append(event["chunk"])

    devtools.on("HeapProfiler.addHeapSnapshotChunk", receive)
    devtools.send("HeapProfiler.takeHeapSnapshot")
    devtools.remove_listener("HeapProfiler.addHeapSnapshotChunk", receive)
    snapshot = json.loads("".join(chunks))
    meta, nodes = snapshot["snapshot"]["meta"], snapshot["nodes"]
    fields, kinds = meta["node_fields"], meta["node_types"][0]
    columns = (nodes[fields.index(name) :: len(fields)] for name in ("type", "self_size"))
    sizes = Counter[str]()
    for kind, size in zip(*columns, strict=True):
        sizes[kinds[kind]] += size
    return sizes


def games_in_a_row(server: Server, browser: Browser, game: str) -> None:
    page = new_device(browser, "phone", {"speed": "fast"})
    page.goto(server.page_url(server.new_table(game, edition="short")))
    devtools = page.context.new_cdp_session(page)
    nodes, heaps, kinds = [], [], []
    for _ in range(GAMES_IN_A_ROW):
        play_to_the_end(page, press_space)
        # Locators, since a handle from `wait_for_selector` would itself keep each old table alive.
        page.locator(".party [data-next]").wait_for()
        press_space(page)
        page.locator(".party").wait_for(state="detached")
        page.locator(".wheel [data-next]").wait_for()
        for _ in range(3):
            devtools.send("HeapProfiler.collectGarbage")
        nodes.append(devtools.send("Memory.getDOMCounters")["nodes"])
        heaps.append(devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6)
        kinds.append(heap_by_kind(devtools))
    print(f"{game:12} nodes after each game: {nodes}, last / first {nodes[-1] / nodes[0]:.2f}")
    print(
        f"{game:12} heap, MB: {[round(heap, 2) for heap in heaps]}, last / first {heaps[-1] / heaps[0]:.2f}"
    )
    for kind, _ in (kinds[-1] - kinds[0]).most_common(4):
        print(f"{game:12} {kind:>14}, kB: {[sizes[kind] // 1000 for sizes in kinds]}", flush=True)
    page.context.close()


def main() -> None:
    with server_and_browser() as (server, browser):
        for measure in (first_and_repeat_visit, games_in_a_row):
            for game in GAMES:
                measure(server, browser, game)


if __name__ == "__main__":
    main()
