"""Save everything and Restore for fifty children: python -m bench.browser.backup

Each has forty sessions a year of fifty marks, in groups of three, and a year adds 680 photos of 60 kB. The
page's heap is read after collecting its garbage, every 200 ms. It should not grow with the file.
"""

import tempfile
import time

from playwright.sync_api import Page

from bench.browser.rig import server_and_browser
from tests.support.browsers import open_profile

_OPEN = """async () => {
  const load = (path) => import(`/static/${path}.js`);
  window.people = new (await load("people/people")).People(new (await load("ui/database")).Database());
  Object.assign(window, await load("people/backup"), await load("people/records"));
}"""
_ADD_A_YEAR = """async (year) => {
  const children = [...Array(50).keys()].map((n) => newRecord({id: `c${n}`, name: "", look: "", lists: []}));
  await people.save(...children.map((child) => [["person", child.id], child]));
  for (let week = 0; week < 40; week++) {
    const rows = [];
    for (let group = 0; group < 17; group++) {
      const id = `${year}-${week}-${group}`, at = Date.UTC(2020 + year, 0, 7 * week + 1);
      const date = new Date(at).toISOString().slice(0, 10);
      const marks = children.slice(3 * group, 3 * group + 3).flatMap(({id: person}) =>
        [...Array(50).keys()].map((n) => (
          {id: crypto.randomUUID(), person, list: id, word: `word${n}`, result: "right", at: at + n, date})));
      const noise = String.fromCharCode(...crypto.getRandomValues(new Uint8Array(45000)));
      const photo = `data:image/jpeg;base64,${btoa(noise)}`;
      rows.push(
        [["session", id], {id, marks, remarks: [], lists: {}}],
        [["list", id], newRecord({id, name: id, words: ["gran"], media: {gran: `photo:${id}`}})],
        [["medium", `photo:${id}`], photo],
      );
    }
    await people.save(...rows);
  }
}"""
_COUNT = """async () => {
  let marks = 0;
  for (let n = 0; n < 50; n++)
    for (const session of await people.sessionsOf(`c${n}`))
      marks += session.marks.filter(({person}) => person === `c${n}`).length;
  return [marks, (await people.mediaKept()).size];
}"""


def watched(page: Page, work: str) -> str:
    """How long it took, and the heap's peak."""
    devtools = page.context.new_cdp_session(page)
    began, peak = time.monotonic(), 0
    page.evaluate(f"window.outcome = null; {work}.then(() => 'done', String).then((o) => outcome = o); 0")
    while not (outcome := page.evaluate("outcome")):
        devtools.send("HeapProfiler.collectGarbage")
        peak = max(peak, devtools.send("Runtime.getHeapUsage")["usedSize"])
        time.sleep(0.2)
    assert outcome == "done", outcome
    return f"{time.monotonic() - began:.0f} s, heap {peak / 1e6:.1f} MB"


def main() -> None:
    with (
        server_and_browser() as (server, browser),
        tempfile.TemporaryDirectory() as folder,
        # Without a profile, a browser keeps IndexedDB and blobs in memory.
        open_profile(browser.browser_type, folder) as page,
    ):
        page.goto(f"{server.url}/privacy")
        page.evaluate(_OPEN)
        for year in range(1, 6):
            page.evaluate(_ADD_A_YEAR, year)
            if year not in (1, 5):
                continue
            held = page.evaluate(_COUNT)
            saving = watched(page, "saveEverything(people).then((blob) => { window.file = blob })")
            page.evaluate("people.database.remove([])")
            restoring = watched(page, "restore(people, file)")
            assert page.evaluate(_COUNT) == held
            size = page.evaluate("file.size") / 1e6
            print(f"{held[0]:,} marks and {held[1]:,} photos, {size:.0f} MB", flush=True)
            print(f"  save: {saving}\n  restore: {restoring}", flush=True)


if __name__ == "__main__":
    main()
