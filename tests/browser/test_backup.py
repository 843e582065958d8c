"""Save everything and Restore, in a real browser. tests/web/people/ has their logic."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.playing import open_menu

RELEASED = Path(__file__).parents[1] / "web/people/released/everything-1.json"
#: A home-screen app on iOS, whose user closes the share sheet, then is too slow for it, and then saves.
APPLE_APP = """
  navigator.standalone = true;
  const failures = ["AbortError", "NotAllowedError"];
  navigator.share = async ({files}) => {
    if (failures.length) throw new DOMException("", failures.shift());
    window.shared = await files[0].text();
  };"""


def test_a_released_file_is_restored_saved_restored_elsewhere_and_its_doubles_are_merged(device, server):
    first, second = device(), device()
    first.goto(server.url)
    menu = open_menu(first)
    menu.get_by_label("Restore").set_input_files(RELEASED)
    expect(menu).to_contain_text("stayed behind on")
    with first.expect_download() as download:
        menu.get_by_role("button", name="Save everything").click()
    file = download.value.path().read_bytes()

    second.goto(server.url)
    menu = open_menu(second)
    for content, news in [(file[:-9], "or it is damaged. Nothing was changed."), (file, "Restored.")]:
        menu.get_by_label("Restore").set_input_files(
            {"name": "a", "mimeType": "text/plain", "buffer": content}
        )
        expect(menu).to_contain_text(news)
    second.goto(f"{server.url}/words")
    second.get_by_role("link", name="Lists and history of Ana (2)").click()
    expect(second.locator(".by-word tbody th")).to_have_text(["kite"])
    second.get_by_role("button", name="Merge with another child").click()
    second.get_by_role("button", name="Merge them").click()
    expect(second.locator(".by-word tbody th")).to_have_text(["kite", "sock", "sun"])


def test_a_home_screen_app_on_ios_shares_the_file_and_never_reports_one_that_was_cancelled(device, server):
    page = device()
    page.add_init_script(APPLE_APP)
    page.goto(server.url)
    menu = open_menu(page).first
    menu.get_by_role("button", name="Save everything").click()
    expect(menu).to_contain_text("Nothing was saved.")
    menu.get_by_role("button", name="Save everything").click()
    page.get_by_role("button", name="Save the file").click()
    expect(menu).to_contain_text("Everything is saved")
    assert page.evaluate("JSON.parse(shared).tiptoe") == "everything"
