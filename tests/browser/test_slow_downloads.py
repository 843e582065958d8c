"""Every page opens, in whatever order its downloads arrive."""

import json

import pytest

from tests.support.browsers import HURRIED

#: Each page, and something that it draws only when it has all that it needs.
PAGES = {
    "": "main button",
    "?game=tooth-fairy": "main button",
    "editor": "#spaces-panel h2",
    "odds": ".verdict",
    "parts": "main a",
    "parts?game=wake-daddy&part=spinner": ".wheel",
    "print": "main select",
    "privacy": "main p",
    "watch": "main input",
    "words": "main textarea",
}

DAWDLE = """(late) => {
  const prompt = fetch;
  window.fetch = async (address, options) => {
    if (String(address).includes(late)) await new Promise((resolve) => setTimeout(resolve, 200));
    return prompt(address, options);
  };
}"""


@pytest.mark.parametrize("late", ["/locales/", "/art/", "/api/"])
def test_every_page_opens_whichever_download_comes_last(device, server, late):
    page = device("phone", HURRIED)
    page.add_init_script(f"({DAWDLE})({json.dumps(late)})")
    pages = {f"{server.url}/{path}": drawn for path, drawn in PAGES.items()}
    pages[server.page_url(server.new_table("wake-daddy"))] = "[data-next]"
    for address, drawn in pages.items():
        page.goto(address)
        page.wait_for_selector(drawn, state="attached")
        assert page.errors == []
