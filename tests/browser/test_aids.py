"""The editor and the odds page, with a system's high-contrast colours and with text at twice the size."""

from tests.support.browsers import HURRIED
from tests.support.editing import open_editor
from tests.support.waiting import await_shown

_LOOKS = """all => new Set(all.map((one) => {
  const {backgroundColor, boxShadow} = getComputedStyle(one);
  return backgroundColor + boxShadow;
})).size"""


def looks(page, things):
    return page.locator(things).evaluate_all(_LOOKS)


def width_with_large_text(page):
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    return page.evaluate("document.documentElement.scrollWidth")


def test_the_editor_shows_what_is_chosen_and_fits_a_phone(device, server):
    page = open_editor(device("phone", HURRIED, forced_colors="active"), server)
    for choices in ".board-spaces > *", ".tabs > [role=tab]", ".noises label", ".games label":
        assert looks(page, choices) == 2, choices
    assert width_with_large_text(page) == 360


def test_the_odds_page_keeps_its_shades_and_fits_a_phone(device, server):
    page = device("phone", HURRIED, forced_colors="active")
    page.goto(f"{server.url}/odds")
    await_shown(page, ".verdict")
    assert (looks(page, ".heat-scale > *"), looks(page, ".fair .share-bar")) == (6, 4)
    assert looks(page, ".options > *") == 2
    page.locator("details").evaluate_all("all => all.forEach(details => { details.open = true })")
    assert width_with_large_text(page) == 360
