"""What must hold of every page, so that each is opened only once for it."""

import json

import pytest

from tests.support.browsers import HURRIED
from tests.support.reading import foreign_texts, record_texts
from tiptoe.site.files import WEB, pages

#: Each page, and something that it draws only when it has all that it needs.
PAGES = {
    "home": ("", "main button"),
    "set-up": ("?game=tooth-fairy", "main button"),
    "editor": ("editor", "#spaces-panel h2"),
    "family": ("family", "main button"),
    "homework": ("homework", "main > *"),
    "odds": ("odds", ".verdict"),
    "parts": ("parts", "main a"),
    "spinner": ("parts?game=wake-daddy&part=spinner", ".wheel"),
    "print": ("print", "main optgroup"),
    "privacy": ("privacy", "main p"),
    "table": (None, "[data-next]"),
    "tooth": ("tooth", "[data-tooth]"),
    "watch": ("watch", "main input"),
    "words": ("words", "main textarea"),
}
CHINESE = json.loads((WEB / "locales" / "zh.json").read_bytes())
DAWDLE = """{
  const prompt = fetch;
  window.fetch = async (address, options) => {
    if (/locales|art/.test(address)) await new Promise((resolve) => setTimeout(resolve, 200));
    return prompt(address, options);
  };
}"""


@pytest.mark.parametrize("name", sorted({*PAGES, *pages()}))
def test_a_page_waits_for_its_messages_and_drawings_fits_a_phone_and_has_no_english(device, server, name):
    path, drawn = PAGES[name]
    page = record_texts(device("phone", HURRIED | {"language": "zh"}))
    page.add_init_script(DAWDLE)
    if name == "table":
        page.goto(server.page_url(server.new_table("wake-daddy", ["安", "波"])))
    else:
        page.goto(f"{server.url}/{path}")
    page.locator(drawn).first.wait_for(state="attached")
    # A kit can be in any language, and so can its words.
    offered = page.locator(".print option, .print optgroup").all_text_contents()
    assert foreign_texts(page, [*CHINESE.values(), *offered]) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
