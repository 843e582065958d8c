"""Waits that the page does by itself.

Playwright's own ask again and again from outside, or draw a frame for each look, and they put a second large
script into every page. These work on any page that `watch` has been given, even with its clock stopped.
"""

import time

from playwright.sync_api import Error

#: Only a failing test waits this long, so it allows for a busy machine.
PATIENCE_SECONDS = 45
_FOR_A_SECOND = """async (argument) => {
  for (let looks = 0; looks < 40; looks++) {
    const answer = (%s)(argument);
    if (answer) return answer;
    await new Promise((wake) => realTimeout(wake, 25));
  }
}"""
_IS_SHOWN = """(selector) => {
  const found = document.querySelector(selector);
  const box = found?.getBoundingClientRect();
  return box?.width > 0 && box.height > 0 && found.checkVisibility({visibilityProperty: true});
}"""


def await_true(page, function, argument=None, seconds=PATIENCE_SECONDS):
    """Gives the first truthy answer of a JavaScript function, in this document or one that follows it."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            answer = page.evaluate(_FOR_A_SECOND % function, argument)
            if answer and time.monotonic() < deadline:
                return answer
        except Error as error:
            if "Execution context was destroyed" not in error.message:
                raise
    raise AssertionError(f"not true of {argument!r} within {seconds} s at {page.url}: {function}")


def await_shown(page, selector, seconds=PATIENCE_SECONDS):
    """Waits until the first thing that a CSS selector finds is visible."""
    await_true(page, _IS_SHOWN, selector, seconds)


def await_hidden(page, selector):
    await_true(page, f"(selector) => !({_IS_SHOWN})(selector)", selector)
