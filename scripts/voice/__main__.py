"""Records whatever the narrator has no clip for: python -m scripts.voice LANGUAGE [--voice NAME]

It can be stopped at any time, and carries on from there. docs/develop/voice.md tells the rest.
"""

import argparse
import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts.voice.archive import Archive, Take
from scripts.voice.recogniser import Recogniser
from scripts.voice.scoring import wrong_words
from scripts.voice.studio import TAKES, Studio

CACHE = Path.home() / ".cache" / "tiptoe-voice"
#: How many clips are heard at once, and recorded between saves.
BATCH = 12


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m scripts.voice", description=__doc__)
    add = parser.add_argument
    add("language", help="the name of a file in web/locales, such as en")
    add("--voice", help="one of Kokoro's, such as af_heart; a new one starts afresh")
    add("--again", metavar="PATTERN", help="also record the texts that match this")
    add("--takes", type=int, default=3, choices=range(1, len(TAKES) + 1), help="the most tries at a text")
    add("--listen", type=int, metavar="N", help="only hear every Nth shipped sentence afresh")
    add("--recogniser", default="openai/whisper-small")
    add("--window", type=int, default=5, help="the seconds that the recogniser hears at once, up to 30")
    add("--jobs", type=int, default=os.cpu_count(), help="how many cores to use")
    return parser.parse_args()


class Session:
    def __init__(self, archive: Archive, options: argparse.Namespace) -> None:
        self._archive = archive
        self._studio = Studio(archive.voice, CACHE)
        language = options.language.split("-")[0]
        self._recogniser = Recogniser(options.recogniser, language, CACHE, options.jobs, options.window)
        self._pool = ThreadPoolExecutor(options.jobs)

    def record(self, most_takes: int) -> None:
        """Every text has its first take before any has a second."""
        for take in range(most_takes):
            wanted = [text for text in self._archive.texts if self._next_take(text) == take]
            print(f"Take {take + 1} of {len(wanted)} texts", flush=True)
            for batch in self._pool.map(self._record, batches(wanted)):
                for text, clip, judged in batch:
                    self._archive.offer(text, clip, judged)
                self._archive.save()
        self._archive.save()

    def listen(self, step: int) -> None:
        """The takes were chosen to please one way of listening, so another's error rate is the fairer."""
        shipped, texts = self._archive.shipped(), self._archive.sentences[::step]
        self._archive.best = {}
        for batch in batches(texts):
            clips = [(self._archive.folder / shipped[text]).read_bytes() for text in batch]
            self._archive.best.update(zip(batch, self._judge(batch, clips), strict=True))

    def _next_take(self, text: str) -> int | None:
        best = self._archive.best.get(text)
        return 0 if best is None else best.takes if best.errors else None

    def _record(self, texts: list[str]) -> list[tuple[str, bytes, Take]]:
        clips = [self._studio.record(text, self._next_take(text) or 0) for text in texts]
        return list(zip(texts, clips, self._judge(texts, clips), strict=True))

    def _judge(self, texts: list[str], clips: list[bytes]) -> list[Take]:
        hearings = zip(self._recogniser.hear(clips), texts, strict=True)
        return [Take(heard, self._errors_in(heard, text)) for heard, text in hearings]

    def _errors_in(self, heard: str, text: str) -> int:
        return wrong_words(self._studio.sounds_of(text), self._studio.sounds_of(heard))


def batches(texts: list[str]) -> Iterator[list[str]]:
    return (texts[start : start + BATCH] for start in range(0, len(texts), BATCH))


def report(archive: Archive, *, is_recording: bool) -> None:
    heard = [text for text in archive.sentences if text in archive.best]
    for text in heard:
        if archive.best[text].errors:
            print(f"Reword or respell: {text}  Heard: {archive.best[text].heard}")
    print(f"Word error rate over {len(heard)} sentences: {archive.word_error_rate():.2%}")
    if is_recording:
        print(f"Of their first takes: {archive.word_error_rate(of_first_takes=True):.2%}")
        left_out = [word for word in archive.words if archive.best[word].errors]
        print(f"Left out, {len(left_out)} of {len(archive.words)} practice words: {', '.join(left_out)}")


def main() -> None:
    options = arguments()
    archive = Archive(options.language)
    if options.voice and options.voice != archive.voice:
        archive.voice, archive.best = options.voice, {}
    if not archive.voice:
        raise SystemExit(f"{options.language} has no voice yet. Name one with --voice.")
    if options.again:
        archive.best = {
            text: take for text, take in archive.best.items() if not re.search(options.again, text)
        }
    session = Session(archive, options)
    if options.listen:
        session.listen(options.listen)
    else:
        session.record(options.takes)
    report(archive, is_recording=not options.listen)


if __name__ == "__main__":
    main()
