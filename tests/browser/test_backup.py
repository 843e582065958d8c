"""Save everything, and Restore."""

import json

import pytest
from playwright.sync_api import expect

from tests.games.boards import wake_daddy
from tests.support.playing import open_menu

_FILL = """async ([values, rows]) => {
  const {keep} = await import("./static/ui/storage.js");
  const {Database} = await import("./static/ui/database.js");
  for (const [key, value] of Object.entries(values)) keep(key, value);
  await new Database().add(rows);
}"""


@pytest.fixture
def menu_with(device, server):
    def open_with(values, rows):
        page = device()
        page.goto(server.url)
        page.evaluate(_FILL, [values, rows])
        return open_menu(page)

    return open_with


def save(menu):
    with menu.page.expect_download() as download:
        menu.get_by_role("button", name="Save everything").click()
    return download.value.path().read_bytes()


def restore(menu, content, outcome="Restored"):
    menu.get_by_label("Restore").set_input_files(
        {"name": "a.json", "mimeType": "text/plain", "buffer": content}
    )
    expect(menu).to_contain_text(outcome)


def test_two_devices_things_are_merged_without_loss_however_often(menu_with):
    board, other_board = wake_daddy("red"), wake_daddy("red red")
    theirs = menu_with(
        {
            "edition.wake-daddy.Small": other_board,
            "practice.plan": {"everyones": ["sun", "key"], "own": [["go"]]},
            "table.forked": {"id": "forked", "token": "t"},
            "line-up.count": 4,
        },
        [
            [["table", "ahead", 0], "a"],
            [["table", "ahead", 1], "b"],
            [["table", "forked", 0], "x"],
            [["photo", 7], {}],
        ],
    )
    ours = menu_with(
        {
            "edition.wake-daddy.Small": board,
            "practice.plan": {"everyones": ["sun", "sea"]},
            "line-up.count": 3,
        },
        [[["table", "ahead", 0], "a"], [["table", "forked", 0], "y"]],
    )
    file = save(theirs)
    restore(ours, file)
    once = save(ours)
    restore(ours, file.decode().encode("utf-16"))
    assert (
        json.loads(save(ours))
        == json.loads(once)
        == {
            "tiptoe": "everything",
            "format": 1,
            "values": {
                "edition.wake-daddy.Small": board,
                "edition.wake-daddy.Small (2)": other_board | {"name": "Small (2)"},
                "practice.plan": {"everyones": ["sun", "sea", "key"], "own": [["go"]]},
                "table.forked": {"id": "forked", "token": "t"},
                "table.forked_2": {"id": "forked_2", "token": "t"},
                "line-up.count": 3,
            },
            "rows": [
                [["photo", 7], {}],
                [["table", "ahead", 0], "a"],
                [["table", "ahead", 1], "b"],
                [["table", "forked", 0], "y"],
                [["table", "forked_2", 0], "x"],
            ],
        }
    )


def test_a_file_that_cannot_be_restored_changes_nothing(menu_with):
    menu = menu_with({"line-up.count": 3}, [])
    before = save(menu)
    good = json.loads(before) | {"values": {"new": 1}}
    for spoilt, complaint in [
        (json.dumps(good)[:-9], "not a file from Save everything"),
        (json.dumps(good | {"format": 2}), "from a newer Tiptoe"),
        (json.dumps(good | {"rows": [[None]]}), "not a file from Save everything"),
        (json.dumps(good | {"values": {"new": 1, "edition.x": None}}), "or it is damaged"),
    ]:
        restore(menu, spoilt.encode(), complaint)
    assert save(menu) == before
