"""How soon a fetched line starts, with the processor slowed four times, and what the clips are like decoded.

python -m bench.browser.voice
"""

from statistics import median

from bench.browser.rig import server_and_browser
from tests.support.bare_page import BarePage
from tests.support.browsers import new_device

LINES = ["line.home", "line.hooray", "line.daddy.quiet", "set-up.prompt", "fairy.how.card"]
ROUNDS = 8

#: From asking for a line to the start of its clip.
START = """
  await (await import("./static/ui/language.js")).loadLanguage("en");
  const {start} = AudioBufferSourceNode.prototype;
  window.timeToStart = (key) => new Promise((resolve) => {
    const asked = performance.now();
    AudioBufferSourceNode.prototype.start = function () {
      start.call(this);
      resolve(performance.now() - asked);
    };
    narrator.say(key).then(() => resolve(Infinity));
  }); 0"""
#: Each clip's decoded bytes, seconds, milliseconds before its first sound, and peak.
SURVEY = """
  const {clips} = await (await fetch("static/voices/en/index.json")).json();
  const context = new OfflineAudioContext(1, 1, 48000);
  const rows = [];
  for (const text of Object.keys(clips)) {
    const clip = await context.decodeAudioData(await narrator.recordings.clipOf(text));
    const samples = clip.getChannelData(0);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    rows.push([samples.byteLength, clip.duration, samples.findIndex((x) => Math.abs(x) > 0.003) / 48, peak]);
  }
  rows"""


def main() -> None:
    with server_and_browser() as (server, browser):
        bare = BarePage(new_device(browser), server).load("")
        sizes, seconds, silences, peaks = zip(*bare.run(SURVEY), strict=True)
        print(f"{len(sizes)} clips, {sum(seconds):.0f} s; the largest decodes to {max(sizes) / 1e6:.1f} MB")
        print(f"Silence before the first sound: median {median(silences):.0f} ms, most {max(silences):.0f}")
        print(f"Highest peak: {max(peaks):.2f}")
        bare.run(START)
        bare.tap()
        for key in LINES:
            bare.run(f"await timeToStart({key!r})")
        devtools = bare.page.context.new_cdp_session(bare.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        times = [bare.run(f"await timeToStart({key!r})") for key in LINES * ROUNDS]
        print(f"A fetched line starts after: median {median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
