"""Every page opens, even if its code runs before its messages and drawings have come."""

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

DAWDLE = """{
  const prompt = fetch;
  window.fetch = async (address, options) => {
    if (/locales|art/.test(address)) await new Promise((resolve) => setTimeout(resolve, 200));
    return prompt(address, options);
  };
}"""


def test_every_page_opens_when_its_messages_and_drawings_come_last(device, server):
    page = device("phone", HURRIED)
    page.add_init_script(DAWDLE)
    pages = {f"{server.url}/{path}": drawn for path, drawn in PAGES.items()}
    pages[server.page_url(server.new_table("wake-daddy"))] = "[data-next]"
    for address, drawn in pages.items():
        page.goto(address)
        page.wait_for_selector(drawn, state="attached")
        assert page.errors == []
