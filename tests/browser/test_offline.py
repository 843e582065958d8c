"""The static site: offline after one visit, updated safely, and with nothing that needs Python left dead."""

import json
import re

import pytest
from playwright.sync_api import expect

import tiptoe
from tests.support.browsers import HURRIED, axe_violations, open_profile, unpainted
from tests.support.listening import warp_time
from tests.support.playing import GAMES, open_menu, play_to_the_end, ready, status, take_turns, touch_next
from tests.support.static_host import (
    StaticHost,
    bundled_site,
    site_with,
    start_game,
    wait_until_offline_ready,
)
from tests.support.waiting import await_shown, await_true
from tiptoe.site.packs import PACKS


@pytest.fixture
def host(tmp_path):
    with StaticHost(tmp_path / "host", bundled_site()) as running:
        yield running


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path()


def moves_stored(page):
    return page.evaluate("""async () => {
      const {Database} = await import("./static/ui/database.js");
      return new Database().read(["table", new URLSearchParams(location.search).get("table")]);
    }""")


def test_after_one_visit_both_games_are_played_with_the_host_gone_and_the_browser_restarted(
    browser, host, tmp_path
):
    host.publish(site_with({}))
    with open_profile(browser.browser_type, tmp_path / "profile", HURRIED) as page:
        unpainted(page)
        page.goto(host.url)
        wait_until_offline_ready(page)
        assert axe_violations(page) == []
        assert len(host.asked) + PACKS + 1 <= 500, "requests in a first visit, with a voice"
        assert all(path.startswith("/family/games") and "/pictures/" not in path for path in host.asked)
        page.goto(f"{host.url}words.html")
        await_shown(page, "[data-tools=kept]", seconds=180)
    host.kill()

    with open_profile(browser.browser_type, tmp_path / "profile", HURRIED) as page:
        warp_time(unpainted(page))
        for game in GAMES:
            page.goto(host.url.removesuffix("/"))
            start_game(page, game)
            play_to_the_end(page)
            record = tiptoe.load(downloaded(page, open_menu(page).get_by_role("button", name="Download")))
            assert record.edition.game == game and record.winner
            assert "wins" in status(page)
        page.goto(f"{host.url}words.html?list=")
        page.locator("textarea").fill("sun")
        await_true(page, "() => document.querySelector('.word-pictures img')?.naturalWidth")
        assert page.errors == []


def release(name):
    """A site in which three files say which release they are of, and which has three voices."""
    extras = {f"static/voices/{language}/hello.mp3": name.encode() for language in ("en", "de", "it")}
    extras |= {f"static/{file}.txt": name.encode() for file in ("a", "b")}
    return bundled_site(extras | {"ready-made/kit.pdf": b"%PDF"})


def release_seen(page):
    paths = ["static/a.txt", "static/b.txt", "static/voices/en/hello.mp3"]
    return set(
        page.evaluate("paths => Promise.all(paths.map(async path => (await fetch(path)).text()))", paths)
    )


def look_for_update(page):
    """Gives the state in which the new worker comes to rest."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
      return worker?.state ?? "redundant";
    }""")


def test_an_update_lands_whole_or_not_at_all_and_never_in_mid_game(device, tmp_path):
    with StaticHost(tmp_path, release("old")) as host:
        page = device("tablet", HURRIED, service_workers="allow")
        page.goto(host.url)
        wait_until_offline_ready(page)
        assert not [path for path in host.asked if "/voices/de/" in path or "ready-made" in path]

        host.publish(release("new"))
        host.broken.add("static/b.txt")
        assert look_for_update(page) == "redundant"
        host.broken.clear()
        host.publish(release("new") | {"static/b.txt": b"old"})  # An upload that is half done.
        assert look_for_update(page) == "redundant"
        assert release_seen(page) == {"old"}

        start_game(page, GAMES[0], "Quick")
        take_turns(page, 1, touch_next)
        before = moves_stored(page)
        host.publish(release("new"))
        host.asked.clear()
        assert look_for_update(page) == "installed"
        assert not [path for path in host.asked if "/art/" in path], "only what changed is fetched"
        host.kill()
        other_tab = page.context.new_page()
        other_tab.goto(host.url)
        wait_until_offline_ready(other_tab)
        assert release_seen(page) == release_seen(other_tab) == {"old"}

        other_tab.close()
        page.goto(host.url, wait_until="commit")
        await_true(page, "() => performance.getEntriesByType('navigation')[0].type === 'reload'")
        wait_until_offline_ready(page)
        assert release_seen(page) == {"new"}
        page.locator(".bookmark").tap()
        assert ready(page) and moves_stored(page)[: len(before)] == before


def test_a_game_that_begins_just_as_an_update_takes_over_goes_on_with_its_own_release(device, tmp_path):
    with StaticHost(tmp_path, release("old")) as host:
        page = device("tablet", HURRIED, service_workers="allow")
        page.goto(host.url)
        wait_until_offline_ready(page)
        start_game(page, GAMES[0], "Quick")
        host.publish(release("new"))
        assert look_for_update(page) == "installed"
        host.kill()
        # What the shelf asked for a moment before the touch.
        page.evaluate("""async () => {
          window.isTheSamePage = true;
          const {waiting} = await navigator.serviceWorker.ready;
          waiting.postMessage({type: "take-over"}, [new MessageChannel().port2]);
          while (waiting.state !== "activated")
            await new Promise((changed) => (waiting.onstatechange = changed));
        }""")
        other_tab = page.context.new_page()
        other_tab.goto(host.url)
        wait_until_offline_ready(other_tab)
        take_turns(page, 1, touch_next)
        assert page.evaluate("window.isTheSamePage")
        assert (release_seen(page), release_seen(other_tab)) == ({"old"}, {"new"})


def test_a_host_that_adds_to_pages_turns_requests_away_and_lacks_the_voice_still_gets_ready(device, tmp_path):
    addition = b'<!-- Free hosting --><script src="/counter.js"></script>'
    site = {path: content + addition * path.endswith(".html") for path, content in release("a").items()}
    with StaticHost(tmp_path, site) as host:
        host.busy |= {"static/pages/home/main.js", "static/a.txt"}
        host.broken |= {"static/b.txt", "static/voices/en/hello.mp3"}
        page = device("tablet", HURRIED, service_workers="allow")
        page.goto(host.url)
        await_shown(page, "[data-offline=failed]")
        host.broken.remove("static/b.txt")
        page.evaluate("dispatchEvent(new Event('online'))")
        page.locator("[data-offline=ready]").tap()
        expect(page.get_by_role("dialog")).to_contain_text("The recorded voice has not all arrived")
        assert host.busy == set()
        host.kill()
        page.goto(host.url)
        start_game(page, GAMES[0])


def test_only_the_language_in_use_is_kept_with_english_which_stands_in_for_any_other(device, tmp_path):
    with StaticHost(tmp_path, release("a")) as host:
        page = device("phone", HURRIED | {"language": "de"}, service_workers="allow")
        page.goto(host.url)
        wait_until_offline_ready(page)
        page.evaluate(
            "localStorage['tiptoe.settings'] = localStorage['tiptoe.settings'].replace('de\"', 'it\"')"
        )
        page.reload()
        wait_until_offline_ready(page)
        kept = page.evaluate("""async () => {
          const cache = await caches.open((await caches.keys())[0]);
          return (await cache.keys()).map((key) => key.url);
        }""")
        assert set(re.findall(r"(?:voices|locales)/\w\w\b", " ".join(kept))) == {
            "locales/en",
            "locales/it",
            "voices/it",
        }
        host.kill()
        with page.expect_navigation():
            open_menu(page).locator("select:has([value=fr])").select_option("fr")
        expect(page.locator("[data-offline=ready]")).to_contain_text("Ready to play offline")


def test_a_wifi_address_says_that_it_cannot_play_offline(device, host):
    page = device()
    page.add_init_script("Object.defineProperty(window, 'isSecureContext', {value: false})")
    page.goto(host.url)
    expect(page.locator("[data-offline]")).to_contain_text("it needs HTTPS")


def test_every_page_in_the_menu_works_or_says_what_it_lacks_on_a_site_with_no_tools(device, tmp_path):
    kit = {"ready-made/wake-daddy/standard/kit-a4-en.pdf": b"%PDF kit"}
    with StaticHost(tmp_path, bundled_site(kit)) as host:
        page = device("tablet", HURRIED)
        page.goto(host.url)
        menu = open_menu(page)
        expect(menu).to_contain_text("Playing with someone far away needs Tiptoe running on a computer.")
        for link in menu.get_by_role("link").evaluate_all("links => links.map((link) => link.href)"):
            page.goto(link)
            await_shown(page, "main > *")
        page.goto(f"{host.url}odds.html")
        expect(page.get_by_role("status").first).to_contain_text("That needs Tiptoe’s tools")
        page.goto(f"{host.url}print.html")
        assert downloaded(page, page.locator(".button.main")).read_bytes() == b"%PDF kit"

        page.goto(f"{host.url}words.html")
        page.get_by_role("link", name="New list").click()
        page.get_by_role("textbox", name="Type or paste words").fill("sun, sock")
        expect(page.locator("[data-list-word]")).to_have_text(["sun", "sock"])
        assert not [path for path in host.asked if "/api/" in path]


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'indexedDB', {get() { throw new DOMException('', 'SecurityError') }})",
        "IDBObjectStore.prototype.add = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_a_game_that_cannot_be_stored_goes_on_and_says_so(device, host, fault):
    page = device("phone", HURRIED)
    page.add_init_script(fault)
    page.goto(host.url)
    start_game(page, "tooth-fairy")
    take_turns(page, 2, touch_next)
    expect(page.get_by_role("alert")).to_contain_text("may not be kept")
    record = downloaded(page, open_menu(page).get_by_role("button", name="Download"))
    assert len(json.loads(record.read_bytes())["moves"]) >= 2
