"""Using the board editor, as a grown-up would."""

import tomllib

from playwright.sync_api import expect

from tests.support.browsers import HURRIED, await_fonts
from tests.support.waiting import await_shown


def open_editor(page, server, game="wake-daddy"):
    page.goto(f"{server.url}/editor?game={game}")
    await_shown(page, ".board-spaces > [style]")
    return await_fonts(page)


def editor(device, server, game="wake-daddy", size="tablet", **settings):
    return open_editor(device(size, {**HURRIED, **settings}), server, game)


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).tap()


def start_from(page, name):
    press(page, "Start from…")
    page.locator(".start-tile", has_text=name).tap()


def open_file(page, content, name="box.toml"):
    if not page.get_by_role("dialog").count():
        page.locator(".editor-top > button").tap()
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    page.locator("dialog input[type=file]").set_input_files(file)


def spaces(page):
    """What a screen reader is told of each space, without its number."""
    labels = page.locator(".board-spaces > *").evaluate_all("all => all.map(one => one.ariaLabel)")
    return [label.partition(": ")[2] for label in labels]


def says(page, text, where=".appraisal [role=status]"):
    expect(page.locator(where)).to_contain_text(text)


def download(page):
    with page.expect_download() as started:
        press(page, "Download")
    return started.value


def edition(page):
    return tomllib.loads(download(page).path().read_text(encoding="utf-8"))
