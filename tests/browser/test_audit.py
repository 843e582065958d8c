"""The accessibility audit that the other browser tests lean on."""

from tests.support.browsers import axe_violations

PAGE = """<!doctype html><html lang="en"><title>Fades</title>
<style>@keyframes dim { from { opacity: 0.2 } } @keyframes turn { to { rotate: 1deg } }</style>
<main>
  <h1 style="animation: turn 1s infinite">Looping</h1>
  <p style="animation: dim 600s">Fading in</p>
  <p style="opacity: 0.2">Faint</p>
</main>"""


def test_text_that_stays_faint_is_a_fault_and_text_that_is_fading_in_is_not(device):
    page = device()
    page.goto(f"data:text/html,{PAGE}")
    assert axe_violations(page) == ['color-contrast: <p style="opacity: 0.2">Faint</p>']
