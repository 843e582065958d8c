"""A recording double of the browser's speech API, which can also fail in the ways that real ones do.

Call `install_speech(page)` before `page.goto`, then read `spoken(page)`. In the page, `speech.said` is
the same list, and `speech.options` may be changed at any time.
"""

import json


def voice(name, lang, uri=None, local=True, default=False):
    return {"name": name, "lang": lang, "voiceURI": uri or name, "localService": local, "default": default}


VOICES = [
    voice("Daniel", "en-GB", "urn:moz-tts:speechd:Daniel"),
    voice("Mónica", "es-ES"),
    voice("Amélie", "fr-FR"),
    voice("Anna", "de-DE"),
]

DOUBLE = """options => {
  if (options.fault === "missing") {
    delete window.speechSynthesis;
    delete window.SpeechSynthesisUtterance;
    return;
  }
  const queue = [];
  let voices = options.late ? [] : options.voices;
  let isUnlocked = !options.unlockedBy;
  const send = (target, type, more) => {
    const event = Object.assign(new Event(type), more);
    target.dispatchEvent(event);
    target[`on${type}`]?.(event);
  };
  const start = (utterance) => {
    if (queue[0] !== utterance || options.fault === "never-starts") return;
    const {text, lang, rate, volume, voice} = utterance;
    if (options.fault === "offline" && !voice.localService) return leave("error", {error: "network"});
    const isHeard = text.trim() && volume > 0;
    if (isHeard) speech.said.push({text, lang, rate, volume, voice: voice?.name});
    send(utterance, "start");
    if (isHeard && options.fault === "never-ends") return;
    setTimeout(() => queue[0] === utterance && speech.finish(), isHeard ? options.ms : 0);
  };
  const leave = (type, more) => {
    const utterance = queue.shift();
    if (queue.length) setTimeout(start, 0, queue[0]);
    if (type) send(utterance, type, more);
  };
  const engine = Object.assign(new EventTarget(), {
    paused: false,
    pending: false,
    getVoices: () => voices,
    resume() {},
    speak(utterance) {
      if (options.fault === "throws") throw new Error("no speech engine");
      isUnlocked ||= Boolean(window.event?.isTrusted) && options.unlockedBy.includes(window.event.type);
      if (isUnlocked && queue.push(utterance) === 1) setTimeout(start, 0, utterance);
    },
    cancel() {
      for (const dropped of queue.splice(0)) setTimeout(send, 0, dropped, "error", {error: "interrupted"});
      if (options.fault === "late-cancel") setTimeout(() => queue.splice(0));
    },
  });
  Object.defineProperty(engine, "speaking", {get: () => queue.length > 0});
  Object.defineProperty(window, "speechSynthesis", {value: engine, configurable: true});
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super();
      Object.assign(this, {text, lang: "", rate: 1, volume: 1, voice: null});
    }
  };
  window.speech = {
    options,
    said: [],
    finish: () => leave(options.fault === "no-end-event" ? null : "end"),
    loadVoices() {
      voices = options.voices;
      if (options.late === "announced") send(engine, "voiceschanged");
    },
  };
}"""


def install_speech(page, **options):
    """Takes the options of `speech_double`."""
    page.add_init_script(speech_double(**options))


def speech_double(*, voices=VOICES, ms=0, fault=None, late=None, unlocked_by=None):
    """The script that puts the double in place.

    ms: how long a sentence takes.
    fault: "missing", "throws", "never-starts", "never-ends", "no-end-event", "late-cancel" or "offline".
    late: "announced" or "unannounced". There are no voices until the page calls `speech.loadVoices()`.
    unlocked_by: event types. As on iOS, sentences vanish until one is asked for inside such an event.
    """
    options = {"voices": voices, "ms": ms, "fault": fault, "late": late, "unlockedBy": unlocked_by}
    return f"({DOUBLE})({json.dumps(options)})"


def spoken(page):
    """The text of every sentence that could be heard since the page loaded."""
    return page.evaluate("speech.said.map(sentence => sentence.text)")
