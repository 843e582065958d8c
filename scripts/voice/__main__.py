"""Records whatever the narrator has no clip for: python -m scripts.voice LANGUAGE [--model NAME]

It can be stopped at any time, and carries on from there. docs/develop/voice.md tells the rest.
"""

import argparse
import re
from pathlib import Path

import jiwer

from scripts.voice.archive import Archive, Take
from scripts.voice.recogniser import Recogniser
from scripts.voice.studio import Studio

#: How much is recorded between saves.
BATCH = 60


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m scripts.voice", description=__doc__)
    parser.add_argument("language", help="the name of a file in web/locales, such as en")
    parser.add_argument(
        "--model", help="a Piper voice, such as en_US-ljspeech-medium; a new one starts afresh"
    )
    parser.add_argument("--again", metavar="PATTERN", help="also record the texts that match this")
    parser.add_argument("--takes", type=int, default=6, help="the most tries at a text that is misheard")
    parser.add_argument("--listen", action="store_true", help="only hear the shipped clips afresh")
    parser.add_argument("--recogniser", default="openai/whisper-small")
    parser.add_argument("--threads", type=int, default=0, help="0 leaves it to the libraries")
    return parser.parse_args()


def errors_in(heard: str, text: str, studio: Studio) -> int:
    """Words are compared by their sounds, as spelling, numerals and punctuation cannot be heard."""
    meant, got = (
        [studio.sounds_of(word) for word in re.findall(r"\w+(?:'\w+)?", words.replace("’", "'").lower())]
        for words in (text, heard)
    )
    if "".join(meant) == "".join(got):
        return 0
    edits = jiwer.process_words(" ".join(meant), " ".join(got))
    return edits.substitutions + edits.deletions + edits.insertions


def judge(clip: bytes, text: str, studio: Studio, recogniser: Recogniser) -> Take:
    heard = recogniser.hear(clip)
    return Take(heard, errors_in(heard, text, studio))


def record(archive: Archive, studio: Studio, recogniser: Recogniser, most_takes: int) -> None:
    def takes(text: str) -> int:
        best = archive.best.get(text)
        return 0 if best is None else best.takes if best.errors else most_takes

    while wanted := sorted((text for text in archive.texts if takes(text) < most_takes), key=takes):
        print(f"{len(wanted)} to record, from take {takes(wanted[0]) + 1}", flush=True)
        for text in wanted[:BATCH]:
            clip = studio.word(text) if text in archive.words else studio.sentence(text)
            archive.offer(text, clip, judge(clip, text, studio, recogniser))
        archive.save()


def listen(archive: Archive, studio: Studio, recogniser: Recogniser) -> None:
    """The takes were chosen to please one recogniser, so another's error rate is the fairer."""
    for text, file in archive.shipped().items():
        archive.best[text] = judge((archive.folder / file).read_bytes(), text, studio, recogniser)


def report(archive: Archive) -> None:
    for text in archive.sentences:
        if archive.best[text].errors:
            print(f"Reword or respell: {text}  Heard: {archive.best[text].heard}")
    left_out = [word for word in archive.words if archive.best[word].errors]
    print(f"Left out, {len(left_out)} of {len(archive.words)} practice words: {', '.join(left_out)}")
    print(f"Word error rate over {len(archive.sentences)} sentences: {archive.word_error_rate():.2%}")


def main() -> None:
    options = arguments()
    archive = Archive(options.language)
    if options.model and options.model != archive.model:
        archive.model, archive.best = options.model, {}
    if not archive.model:
        raise SystemExit(f"{options.language} has no voice yet. Name one with --model.")
    if options.again:
        archive.best = {
            text: take for text, take in archive.best.items() if not re.search(options.again, text)
        }
    studio = Studio(archive.model, options.threads)
    cache = Path.home() / ".cache" / "tiptoe-voice"
    recogniser = Recogniser(options.recogniser, options.language.split("-")[0], cache, options.threads)
    if options.listen:
        listen(archive, studio, recogniser)
    else:
        record(archive, studio, recogniser, options.takes)
        archive.save()
    report(archive)


if __name__ == "__main__":
    main()
