"""A tab that is lent again keeps nothing of the test before."""

from tests.support.browsers import HURRIED
from tests.support.tabs import lent_device

TRACES = """async () => [
  window.planted ?? null, localStorage.length, sessionStorage.length, (await indexedDB.databases()).length,
  history.length, innerWidth, await (await fetch("/healthz")).text() === "routed",
]"""


def test_a_tab_is_lent_again_as_good_as_new(browser, server):
    with lent_device(browser, "phone", HURRIED) as first:
        first.add_init_script("window.planted = true")
        first.route("**/healthz", lambda route: route.fulfill(body="routed"))
        first.goto(f"{server.url}/openapi.json")
        first.evaluate("new Promise((opened) => (indexedDB.open('left').onsuccess = () => opened()))")
        first.evaluate("sessionStorage.left = 'behind'")
        first.context.new_page().goto(first.url)
        assert first.evaluate(TRACES) == [True, 1, 1, 1, 2, 360, True]
    with lent_device(browser, "tablet") as second:
        second.goto(f"{server.url}/openapi.json")
        assert second.context.pages == [first]
        assert second.evaluate(TRACES) == [None, 0, 0, 0, 2, 1024, False]
