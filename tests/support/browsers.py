"""A real Chromium, and the devices that children use."""

import json
import os
import shutil
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from tests.support.waiting import PATIENCE_SECONDS

SIZES = {"phone": (360, 640), "phone-wide": (844, 390), "tablet": (1024, 768), "desktop": (1920, 1080)}
#: Reduced motion at the top speed, with no steps by hand and no sound, which is costly even when idle.
HURRIED = {"motion": "reduced", "speed": "fast", "voice": False, "effects": False, "hands": False}
#: Browsers trust loopback by its usual names, but not by this one.
HOME_WIFI = "family-laptop.test"
#: Fewer processes to pass messages between, and less compiling for pages that last a second.
_THRIFTY = (
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--js-flags=--no-flush-bytecode --no-maglev",
)
#: The page's `Clock` takes this timer. `waits` has a function for each kind of wait that a test changes.
#: Playwright's clock does not stop `realTimeout`.
_TIMER = """
  window.waits ??= {};
  window.realTimeout = setTimeout.bind(window);
  window.tiptoeTimer = (act, ms, purpose) => setTimeout(act, waits[purpose]?.(ms) ?? ms);
"""
#: Pauses whatever the page's styles animate.
RESTING = """{
  const resting = new CSSStyleSheet();
  resting.replaceSync("*, ::before, ::after { animation-play-state: paused !important }");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, resting];
}"""
#: A clear page is laid out and takes touches as ever, and the browser spends nothing on its pixels.
_UNPAINTED = """
  window.unpainted = new CSSStyleSheet();
  unpainted.replaceSync(`@media screen {
    html, dialog, ::backdrop { opacity: 0 }
    img { object-position: -9999px 0 }
    [style*="url("] { background-image: none !important }
  }`);
  document.adoptedStyleSheets.push(unpainted);
"""
#: Each distinct drawing is a document of its own, and making those is a third of a page's work. A `srcset`
#: has the browser load a blank of the same shape instead, and leaves `src` to say which drawing it is.
_BLANKS = """{
  const root = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ';
  const start = `data:image/svg+xml,${encodeURIComponent(root)}`;
  HTMLImageElement.prototype.setAttribute = function (name, value) {
    if (name === "src" && value.startsWith(start)) {
      const [width, height] = value.slice(start.length, start.length + 20).split(/%2[02]/, 2);
      this.srcset = start + encodeURIComponent(`${width / height} 1"/>`);
    } else if (name === "src") this.removeAttribute("srcset");
    Element.prototype.setAttribute.call(this, name, value);
  };
  Object.defineProperty(HTMLImageElement.prototype, "src", {
    set(address) { this.setAttribute("src", address) },
  });
}"""
#: Nothing waits for an endless animation, nor for any with reduced motion, so they only make frames.
_NO_IDLE_FRAMES = """{
  addEventListener("animationstart", ({target}) => {
    for (const animation of target.getAnimations({subtree: true}))
      if (animation.effect.getTiming().iterations === Infinity) animation.pause();
  });
  const {animate} = Element.prototype;
  Element.prototype.animate = function (...fade) {
    const animation = animate.apply(this, fade);
    if (document.documentElement.matches(".still")) animation.finish();
    return animation;
  };
}"""


def launch_chromium(chromium, *flags):
    return chromium.launch(**_chromium(*flags))


@contextmanager
def running_chromium():
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        flags = f"--host-resolver-rules=MAP {HOME_WIFI} 127.0.0.1", "--no-proxy-server"
        yield launch_chromium(playwright.chromium, *flags, *_THRIFTY)


def _chromium(*flags):
    """The browser named by TIPTOE_CHROMIUM, or the system's, or else Playwright's own."""
    # Debian's headless shell is the same engine, and opens a page with half the work.
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    path = os.environ.get("TIPTOE_CHROMIUM") or installed
    return {"executable_path": path, "args": ["--disable-gpu", "--disable-quic", *flags]}


def new_device(browser, size="tablet", settings=None, **options):
    """A page with its own storage. Its `errors` collects uncaught exceptions and CSP violations."""
    return watch(new_context(browser, size, **options).new_page(), settings)


def new_context(browser, size, **options):
    return browser.new_context(**{**_device(size), "service_workers": "block", **options})


@contextmanager
def open_profile(chromium, folder, settings=None, size="tablet"):
    """The same, in a browser of its own whose storage is in `folder`, and so outlasts it."""
    context = chromium.launch_persistent_context(folder, **_chromium(), **_device(size))
    try:
        yield watch(context.new_page(), settings)
    finally:
        context.close()


def screen(size):
    width, height = SIZES[size]
    return {"width": width, "height": height}


def _device(size):
    return {"viewport": screen(size), "has_touch": True, "locale": "en-GB"}


def watch(page, settings):
    context = page.context
    context.set_default_timeout(PATIENCE_SECONDS * 1000)
    scripts = [_TIMER]
    if settings and settings.get("speed") == "fast":
        # With reduced motion each caption waits to be read, and a test reads at once.
        scripts.append("waits.reading = () => 0;")
    if settings:
        # Tests listen through a double of the device's voice, unless they ask for ours.
        saved = json.dumps(json.dumps({"format": 1, "value": {"voiceName": "device", **settings}}))
        scripts.append(f"try {{ localStorage['tiptoe.settings'] ??= {saved} }} catch {{}}")
    context.add_init_script("".join(scripts))
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(error.stack or str(error)))
    page.on("console", lambda line: "Content Security" in line.text and page.errors.append(line.text))
    return page


def unpainted(page):
    """For a page that nobody looks at. TIPTOE_PAINTED=1 paints it all the same, for a screenshot."""
    if not os.environ.get("TIPTOE_PAINTED"):
        page.context.add_init_script(_UNPAINTED + _BLANKS + _NO_IDLE_FRAMES)
    return page


def await_fonts(page):
    """A font that came between a touch and its click would move a plain button from under the finger."""
    page.evaluate("document.fonts.ready.then(() => {})")
    return page


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    audit = """async (runOnly) => {
      // Text caught halfway through a fade would fail the contrast rule by luck.
      for (const animation of document.getAnimations()) {
        const ends = Number.isFinite(animation.effect.getComputedTiming().endTime);
        if (ends && animation.playState === "running") animation.finish();
      }
      // It would pass over the colours of a page that is not painted.
      if (window.unpainted) unpainted.disabled = true;
      // Describing and sending back everything that passed would take longer than the checks.
      const {violations} = await axe.run({runOnly, preload: false, resultTypes: ["violations"]});
      if (window.unpainted) unpainted.disabled = false;
      return violations;
    }"""
    found = page.evaluate(audit, tags)
    return [f"{v['id']}: {node['html'][:120]}" for v in found for node in v["nodes"]]
