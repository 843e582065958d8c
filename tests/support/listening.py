"""What a table plays and shows over time, recorded inside the page."""

import json
import re
from functools import cache

from scripts.voice import lines
from tests.support.browsers import RESTING

_SOUNDS = """async () => {
  const {Mixer} = await import(new URL("../static/sound/mixer.js", location.href));
  const play = Mixer.prototype.play;
  window.sounds = [];
  Mixer.prototype.play = function (name, options) {
    sounds.push({name, gentle: options.gentle});
    play.call(this, name, options);
  };
}"""

_STORY = """
  window.story = [];
  new MutationObserver((changes) => {
    for (const {target, addedNodes} of changes)
      if (target.role === "status") story.push(...[...addedNodes].map((line) => line.textContent.trim()));
  }).observe(document, {childList: true, subtree: true});
"""

_SCRIPTED = """(spoken) => addEventListener("DOMContentLoaded", async () => {
  const site = document.querySelector("script[type=module]")?.src.split("/static/")[0];
  const loaded = site && (await import(`${site}/static/narrator/narrator.js`).catch(() => null));
  if (!loaded) return;
  const {say} = loaded.Narrator.prototype;
  loaded.Narrator.prototype.say = function (key, ...more) {
    if (!RegExp(`^(${spoken})$`).test(key))
      reportError(new Error(`${key} is said, and SPOKEN in scripts/voice/lines.py would not record it`));
    return say.call(this, key, ...more);
  };
})"""

_WARP = """{
  const animate = Element.prototype.animate;
  window.animations = [];
  Element.prototype.animate = function (frames, timing) {
    const ms = timing.duration ?? timing;
    animations.push({ms, changes: Object.keys(Array.isArray(frames) ? frames[0] : frames)});
    const animation = animate.call(this, frames, timing);
    animation.finish();
    return animation;
  };
  // The longest are those after which a child is prompted or helped, which a test must be able to forestall.
  const skip = (ms) => (ms < 5000 ? 0 : ms);
  Object.assign((window.waits ??= {}), {pause: skip, idle: skip});
}"""


def refuse_unscripted_lines(page):
    """Whatever a test does, a line that the recording script does not know is then one of its `errors`."""
    spoken = json.dumps(_spoken_keys())
    page.context.add_init_script(f"({_SCRIPTED})({spoken})")
    return page


@cache
def _spoken_keys():
    """A practice word is recorded by itself, and some messages in another form."""
    keys = json.loads((lines.PACKAGE / "web" / "locales" / "en.json").read_bytes())
    reworded = {key.partition(".aloud")[0] for key in keys if ".aloud" in key}
    return "|".join([lines.SPOKEN.pattern, *map(re.escape, ["practice.word", *sorted(reworded)])])


def record_sounds(page):
    """Call it at a table. `sounds(page)` then names every effect that reaches the mixer."""
    page.evaluate(_SOUNDS)


def sounds(page):
    return page.evaluate("sounds.map(sound => sound.name)")


def record_story(page):
    """Call it before `goto`. `story(page)` then gives each sentence that a screen reader was handed."""
    page.add_init_script(_STORY)
    return page


def story(page):
    return page.evaluate("story")


def warp_time(page):
    """Call it before `goto`. Animations and pauses end at once. The former go into `animations`."""
    page.add_init_script(_WARP + RESTING)
    return page
