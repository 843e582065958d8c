import csv
import io

from playwright.sync_api import expect

from tests.printing.pdfs import Kit
from tests.support.browsers import HURRIED, SIZES, axe_violations
from tests.support.playing import open_menu, ready, touch_next
from tests.support.practising import HALLWAY, await_mark_answered, brisk_device, keep_on
from tests.support.servers import Server
from tests.support.speech import install_speech, spoken
from tests.word_lists.workbooks import workbook

expect.set_options(timeout=45_000)

LONGEST = "Six silly seals sat on the sunny seashore, singing songs to seven sleepy snails!"


def as_host(server, table, method, path, body=None):
    headers = {"Authorization": f"Bearer {table['token']}"}
    reply = server.http.request(method, f"/api/tables/{table['id']}{path}", json=body, headers=headers)
    return reply.raise_for_status().json()


def table_with(server, lists, repeats=1, players=("Ana", "Bo")):
    table = server.new_table("wake-daddy", players, edition=HALLWAY)
    as_host(server, table, "PUT", "/practice", {"lists": lists, "repeats": repeats})
    return table


def mark(server, table, how):
    waiting = server.table(table)["practice"]
    body = {"turn": waiting["turn"], "said": waiting["said"], "mark": how}
    as_host(server, table, "POST", "/practice/marks", body)


def sit_at(page, server, table):
    page.goto(server.page_url(table))
    page.locator(".stage").wait_for()
    return page


def words_of(page, server, table):
    """The table's own page of words, as its host."""
    page.goto(f"{server.url}/words?table={table['id']}#token={table['token']}")
    return page


def rows_on(page):
    rows = page.locator(".summary tbody tr")
    rows.first.wait_for()
    return rows.evaluate_all("rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent))")


def touch(page, label):
    page.locator(f"[data-next][aria-label*='{label}']").wait_for()
    touch_next(page)


def test_a_spreadsheet_a_remote_child_a_restart_and_the_marks_to_take_home(device, tmp_path):
    host, guest = brisk_device(device, "tablet"), brisk_device(device)
    with Server(tmp_path / "tiptoe.db") as server:
        keep_on(host, f"{server.url}/")
        host.goto(f"{server.url}/words")
        host.get_by_label("Which board").select_option(label="Hallway")
        host.get_by_label("2 players").click()
        host.get_by_label("Name of player 2").fill("=Zoë")
        host.get_by_label("Player 2 plays from another device").click()
        sheet = workbook([["Week 3"], ["Picture", "Word"], ["a", "café"], ["b", "<b>sea lion"]])
        upload = {"name": "s.xlsx", "mimeType": "application/octet-stream", "buffer": sheet}
        host.locator("input[type=file]").set_input_files(upload)
        host.get_by_text("Start the game").click()

        host.wait_for_selector(".qr img")
        guest.goto(host.get_by_label("Link", exact=True).input_value())
        touch(guest, "Play as =Zoë")
        expect(host.locator(".word")).to_have_text("café")
        touch(host, "Right")
        touch(host, "Mia")

        expect(guest.locator(".caption")).to_contain_text("=Zoë, can you say this? café")
        expect(guest.locator(".marks button")).to_have_count(0)
        expect(host.locator(".caption")).to_contain_text("=Zoë, can you say this? café")
        with host.expect_response("**/practice/marks"):
            host.get_by_role("button", name="Again").click()
        await_mark_answered(host)
        server.kill()
        expect(host.locator(".curtain.away")).to_be_visible()
        server.start()
        touch(host, "Right")
        touch(guest, "=Zoë")

        expect(host.locator(".word")).to_have_text("<b>sea lion")
        host.get_by_role("button", name="Skip").click()
        touch(host, "Mia")
        touch(host, "Right")
        touch(guest, "=Zoë")

        open_menu(host).get_by_role("link", name="Words for this game").click()
        marks = [
            ["café", "1", "0", "0", "0"],
            ["<b>sea lion", "0", "0", "0", "1"],
            ["café", "1", "0", "1", "0"],
            ["<b>sea lion", "1", "0", "0", "0"],
        ]
        assert rows_on(host) == marks
        with host.expect_download() as download:
            host.get_by_text("Download as CSV").click()
        saved = list(csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
        children = [["1", "Mia"]] * 2 + [["2", "'=Zoë"]] * 2
        assert saved[1:] == [child + row[:2] + row[3:] for child, row in zip(children, marks, strict=True)]

        expect(guest.locator(".party")).to_be_visible()
        expect(open_menu(guest).get_by_role("link", name="Words for this game")).to_have_count(0)
        guest.goto(host.url)
        expect(guest.locator("main")).to_contain_text("Only the host can see")
        assert "café" not in guest.content()


def test_each_childs_list_and_the_repeats_reach_the_table_and_are_there_next_time(device, server):
    page = brisk_device(device)
    page.goto(f"{server.url}/words")
    page.get_by_text("Start the game").click()
    expect(page.locator(".task-news").last).to_have_text("Add some words for at least one child.")
    page.get_by_label("The Magic Tooth Fairy").check()
    page.get_by_label("3 players").click()
    page.get_by_role("combobox", name="Lists").select_option("own")
    page.get_by_label("Name of player 3").fill("<i>Cleo")
    page.get_by_label("Say each word").select_option("3")
    cleos = page.get_by_role("group", name="Words for <i>Cleo").locator("textarea")
    cleos.fill("z" * 81)
    page.get_by_text("Start the game").click()
    expect(page.locator(".task-news").last).to_contain_text("A list needs your attention")
    assert axe_violations(page) == []

    sheet = workbook([["Animals"], ["sun"], ["sock"]])
    upload = {"name": "s.xlsx", "mimeType": "application/octet-stream", "buffer": sheet}
    page.locator("input[type=file]").first.set_input_files(upload)
    page.get_by_role("button", name="Under “Animals”: sun, sock").click()
    cleos.fill("007")
    with page.expect_request("**/practice") as sent:
        page.get_by_text("Start the game").click()
    body = sent.value.post_data_json
    first, second, third = body["lists"]
    assert ([each["word"] for each in first], second, third) == (["sun", "sock"], [], ["007"])
    assert body["repeats"] == 3
    expect(page.locator(".stage.tooth-fairy")).to_be_visible()

    page.go_back()
    expect(page.locator(".word-pictures bdi")).to_have_text(["sun", "sock", "007"])
    expect(page.get_by_label("Say each word")).to_have_value("3")
    expect(page.get_by_label("The Magic Tooth Fairy")).to_be_checked()
    expect(page.locator(".recent-games a")).to_contain_text(["Mia, Leo, <i>Cleo"])


def test_a_word_is_heard_and_repeated_and_a_double_tap_is_one_mark(device, server):
    table = table_with(server, [["sun"], []], repeats=2)
    page = device("phone", HURRIED)
    install_speech(page)
    sit_at(page, server, table)
    page.get_by_label("Hear the word").tap()
    page.wait_for_function("() => speech.said.length")
    assert spoken(page) == ["sun"]
    with page.expect_response("**/practice/marks"):
        page.get_by_role("button", name="Again").evaluate("again => { again.click(); again.click() }")
    await_mark_answered(page)
    ready(page)
    page.keyboard.press("Space")
    expect(page.locator(".practice .count.done")).to_have_count(1)
    page.wait_for_selector(".practice:has(.count.done) [data-next]")
    await_mark_answered(page)
    touch(page, "Right")
    expect(page.locator(".wheel [data-next]")).to_be_visible()
    [row] = as_host(server, table, "GET", "/practice")["summary"]
    assert (row["right"], row["again"], server.table(table)["version"]) == (2, 1, table["version"])


def test_a_remote_child_can_play_on_when_the_host_has_stepped_away(device, server):
    table = table_with(server, [["sun"], []], players=[{"name": "Ana", "remote": True}, "Bo"])
    seat = server.http.post(f"/api/tables/{table['id']}/seats/0").json()
    page = device("phone", HURRIED)
    page.clock.install()
    sit_at(page, server, {**table, "token": seat["token"]})
    expect(page.locator(".word")).to_have_text("sun")
    expect(page.locator("[data-next]")).to_have_count(0)
    page.clock.fast_forward(31_000)
    touch(page, "Carry on")
    expect(page.locator(".wheel [data-next]")).to_be_visible()
    assert as_host(server, table, "GET", "/practice")["summary"] == []


def test_any_word_and_its_buttons_fit_every_screen(device, server):
    table = table_with(server, [["sun"], []], repeats=10)
    page = sit_at(device("phone", HURRIED, locale="de"), server, table)
    ready(page)
    assert axe_violations(page) == []
    measure = """() => {
        const { scrollHeight, clientHeight, scrollWidth, clientWidth } = document.querySelector(".practice");
        const type = Number.parseFloat(getComputedStyle(document.querySelector(".word")).fontSize);
        return [scrollHeight <= clientHeight && scrollWidth <= clientWidth, type];
    }"""
    for word, smallest in [("sun", 60), ("six silly seals", 40), (LONGEST, 20), ("W" * 80, 15)]:
        as_host(server, table, "PUT", "/practice", {"lists": [[word], []], "repeats": 10})
        expect(page.locator(".word")).to_have_text(word)
        for width, height in SIZES.values():
            page.set_viewport_size({"width": width, "height": height})
            fits, size = page.evaluate(measure)
            assert fits and size >= smallest, (word, width, size)


def test_the_host_changes_and_stops_a_tables_words_and_finds_its_marks_after_play_again(device, server):
    table = table_with(server, [["sun"], ["sun"]])
    mark(server, table, "again")
    page = sit_at(brisk_device(device), server, table)
    words_of(page, server, table)
    expect(page.locator("textarea")).to_have_value("sun")
    page.locator("textarea").fill("moon")
    page.get_by_text("Use these words").click()
    expect(page.locator(".task-news").last).to_have_text("This game is using these words.")
    page.wait_for_function("() => localStorage['tiptoe.practice.plan']?.includes('moon')")
    assert server.table(table)["practice"]["word"] == "moon"
    page.get_by_text("Play without words").click()
    expect(page.locator(".task-news").last).to_have_text("This game is using no words.")
    assert server.table(table)["practice"] is None

    following = as_host(server, table, "POST", "/again")
    page.goto(f"{server.url}/words")
    page.get_by_role("link", name="1 mark").click()
    assert rows_on(page) == [["sun", "0", "0", "1", "0"]]
    page.get_by_text("Words of the next game").click()
    expect(page).to_have_url(f"{server.url}/words?table={following['id']}")
    expect(page.get_by_text("Use these words")).to_be_visible()

    page.goto(f"{server.url}/words?table=no-such-table")
    expect(page.locator("main")).to_contain_text("isn’t here any more")


def test_a_mark_made_while_the_network_is_cut_is_sent_later_and_counts_once(device, server):
    table = table_with(server, [["sun"], []])
    page = sit_at(brisk_device(device), server, table)
    ready(page)
    attempts = []

    def lose_the_request_then_the_reply(route):
        attempts.append(route.request.post_data)
        if len(attempts) > 2:
            return route.continue_()
        if len(attempts) == 2:
            route.fetch()
        return route.abort()

    page.route("**/practice/marks", lose_the_request_then_the_reply)
    with page.expect_response("**/practice/marks"):
        page.get_by_role("button", name="Again").click()
    [row] = as_host(server, table, "GET", "/practice")["summary"]
    assert (row["again"], len(attempts)) == (1, 3)


def test_a_mark_that_is_unsent_at_a_reload_still_counts(device, server):
    table = table_with(server, [["sun"], []])
    page = sit_at(brisk_device(device), server, table)
    page.route("**/practice/marks", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Again").click()
    address = page.url
    page.goto("about:blank")
    page.unroute("**/practice/marks")
    page.goto(address)
    await_mark_answered(page)
    [row] = as_host(server, table, "GET", "/practice")["summary"]
    assert row["again"] == 1


def test_a_refused_mark_says_so(device, server):
    page = sit_at(brisk_device(device), server, table_with(server, [["sun"], []]))
    page.route("**/practice/marks", lambda route: route.fulfill(status=403, json={"detail": "no"}))
    page.get_by_role("button", name="Again").click()
    expect(page.locator(".caption")).to_contain_text("may not do that")


def test_the_words_page_names_the_cause_when_a_table_cannot_be_read(device, server):
    table = table_with(server, [["sun"], []])
    page = sit_at(brisk_device(device), server, table)
    page.route("**/practice", lambda route: route.fulfill(status=409, json={"detail": "", "code": "damaged"}))
    words_of(page, server, table)
    expect(page.locator(".word-refusal")).to_contain_text("damaged")
    page.goto(f"{server.url}/words")
    expect(page.locator("section", has_text="recent games")).to_contain_text("damaged")


def test_a_seat_that_the_robot_has_for_now_keeps_its_childs_list(device, server):
    table = table_with(server, [["sun"], ["moon"]])
    as_host(server, table, "PUT", "/seats/1", {"holder": "robot"})
    page = words_of(brisk_device(device), server, table)
    page.locator("textarea").fill("sock")
    with page.expect_response(lambda reply: reply.request.method == "PUT"):
        page.get_by_text("Use these words").click()
    as_host(server, table, "PUT", "/seats/1", {"holder": "host"})
    anas, bos = as_host(server, table, "GET", "/practice")["lists"]
    assert "sock" in str(anas) and bos == ["moon"]


def test_words_changed_after_play_again_reach_the_game_being_played(device, server):
    table = table_with(server, [["sun"], ["sun"]])
    page = words_of(brisk_device(device), server, table)
    page.locator("textarea").fill("moon")
    following = as_host(server, table, "POST", "/again")
    page.get_by_text("Use these words").click()
    page.wait_for_function("() => localStorage['tiptoe.practice.plan']?.includes('moon')")
    assert server.table(following)["practice"]["word"] == "moon"


def test_with_storage_blocked_the_host_is_still_the_host_after_the_words_page(device, server):
    table = table_with(server, [["sun"], []])
    page = brisk_device(device)
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})")
    sit_at(page, server, table)
    open_menu(page).get_by_role("link", name="Words for this game").click()
    page.get_by_role("link", name="Back to the game").click()
    expect(page.get_by_role("button", name="Again")).to_be_visible()
    assert table["token"] not in page.url


def test_the_summary_fits_a_phone_and_prints_without_the_rest_of_the_page(device, server):
    table = table_with(server, [[LONGEST], []], players=["W" * 40, "Bo"])
    mark(server, table, "skipped")
    page = words_of(brisk_device(device, locale="de"), server, table)
    assert rows_on(page) == [[LONGEST, "0", "0", "0", "1"]]
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    assert axe_violations(page) == []
    [printed] = Kit(page.pdf()).pages
    assert "Übersicht der Übungswörter" in printed and "CSV" not in printed
    assert printed.count("Six silly seals") == 1
