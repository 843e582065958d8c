"""The tests' own waits end for the right reason, and can fail."""

import pytest

from tests.support.playing import stop_the_clock
from tests.support.waiting import await_hidden, await_shown, await_true


def test_a_wait_outlasts_a_stopped_clock_and_a_new_document_and_fails_on_a_hidden_thing(device, server):
    page = device()
    page.clock.install()
    page.goto(f"{server.url}/healthz")
    stop_the_clock(page)
    page.evaluate("document.body.innerHTML = '<p>Boo</p>'")
    await_shown(page, "p")
    page.evaluate("document.body.style.visibility = 'hidden'")
    await_hidden(page, "p")
    with pytest.raises(AssertionError, match="not true of 'p'"):
        await_shown(page, "p", seconds=1)

    page.evaluate("realTimeout(() => location.assign('?next'), 200)")
    assert await_true(page, "() => location.search") == "?next"
