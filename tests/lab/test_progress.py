import io

from tiptoe.lab.progress import ProgressLine


class Terminal(io.StringIO):
    def isatty(self):
        return True


def run(stream, seconds):
    """A hundred games a second, with news every half second."""
    halves = range(1, seconds * 2 + 1)
    line = ProgressLine(stream, clock=iter(half / 2 for half in halves).__next__)
    for half in halves:
        line.show(half * 50, seconds * 100)
    line.clear()
    return stream.getvalue()


def test_a_short_run_shows_no_progress():
    assert run(Terminal(), seconds=1) == ""


def test_a_log_gets_a_line_every_five_seconds():
    assert (
        run(io.StringIO(), seconds=10)
        == "15% of 1,000 games, 0:00:06 left\n65% of 1,000 games, 0:00:03 left\n"
    )


def test_a_terminal_gets_one_line_that_is_rewritten_and_then_wiped():
    *_, last, wiped, rest = run(Terminal(), seconds=10).split("\r")
    assert last == "[############### ] 95% of 1,000 games, 0:00:00 left"
    assert (wiped, rest) == (" " * len(last), "")
