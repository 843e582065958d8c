"""The static site's Python on a second visit, with the host gone, against a bare start of Pyodide.

python -m bench.browser.tools
"""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tests.support.browsers import open_profile
from tests.support.static_host import StaticHost, site_tools, site_with

ROUNDS = 7

BARE_WORKER = b'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage("ready");'
BARE = """() => new Promise((done) => {
  const began = performance.now();
  new Worker("tools/bare.mjs", {type: "module"}).onmessage = () => done(performance.now() - began);
})"""
#: Each job's first answer on a page, the first of them from the moment at which the tools are ready.
OURS = """async () => {
  const {backend} = await (await import("./static/shell/app.js")).openApp();
  const edition = {...(await backend.editions())["wake-daddy"].standard, name: "Ours"};
  edition.track = edition.track.slice(1);
  const times = {};
  let last = performance.now();
  const note = (name) => ([times[name], last] = [performance.now() - last, performance.now()]);
  window.Worker = class extends Worker {
    constructor(...how) {
      super(...how);
      this.addEventListener("message", () => note("ready"), {once: true});
    }
  };
  await backend.odds(edition, 4, false, {signal: AbortSignal.abort()});
  note("then the first odds");
  await backend.readWords(new Blob(["Word,Sound\\nsun,s"]), {});
  note("then a first list");
  await backend.kit({game: edition.game, edition, paper: "a4", language: "en", words: ["sun"]});
  note("then a first kit");
  return times;
}"""
#: From emptying the board's name to the complaint, and whether Python had started by then.
CHECK = """() => new Promise((done) => {
  const [name, began] = [document.querySelector(".finish input"), performance.now()];
  new MutationObserver(() => {
    if (document.querySelector(".appraisal.faulty"))
      done([performance.now() - began, !document.querySelector(".tools-note")]);
  }).observe(document.body, {subtree: true, attributes: true});
  name.value = "";
  name.dispatchEvent(new Event("input"));
})"""


def check(page: Page, url: str) -> float:
    page.evaluate("localStorage.clear()")
    page.goto(f"{url}editor.html")
    page.wait_for_selector(".tools-note", state="attached")
    milliseconds, had_started = page.evaluate(CHECK)
    assert not had_started, "the check waited for Python"
    return milliseconds


def main() -> None:
    site = site_with(site_tools() | {"tools/bare.mjs": BARE_WORKER})
    rounds = []
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        profile = Path(name) / "profile"
        with (
            StaticHost(Path(name) / "host", site) as host,
            open_profile(playwright.chromium, profile) as page,
        ):
            page.goto(f"{host.url}print.html")
            page.wait_for_selector("[data-tools=kept]", timeout=180_000)
        for _ in range(ROUNDS):
            times = {}
            for script in (BARE, OURS):
                with open_profile(playwright.chromium, profile) as page:
                    page.goto(f"{host.url}privacy.html")
                    page.wait_for_selector("main")
                    if script is BARE:
                        times["bare"] = page.evaluate(script)
                    else:
                        times |= page.evaluate(script) | {"the editor's check": check(page, host.url)}
            rounds.append(times)
    for key in rounds[0]:
        print(f"{key}: median {median(times[key] for times in rounds):,.0f} ms")
    ratios = sorted(times["ready"] / times["bare"] for times in rounds)
    print(f"Ready, against bare: {median(ratios):.2f} times (rounds: {ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main()
