"""What a table plays and shows over time, recorded inside the page."""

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
  const resting = new CSSStyleSheet();
  resting.replaceSync("*, ::before, ::after { animation-play-state: paused !important }");
  document.adoptedStyleSheets = [resting];
  // The longest are those after which a child is prompted or helped, which a test must be able to forestall.
  const skip = (ms) => (ms < 5000 ? 0 : ms);
  Object.assign((window.waits ??= {}), {pause: skip, idle: skip});
}"""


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
    page.add_init_script(_WARP)
    return page
