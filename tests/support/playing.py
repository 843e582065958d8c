"""Playing a table in a browser, as a child would."""

#: True once something glows or the game is over, whichever comes first.
_READY = "document.querySelector('.party') ? 'over' : document.querySelector('[data-next]') && 'next'"


def table_where(server, game, wanted, players=("Ana", "Bo"), **more):
    """A table played on until `wanted(table)` holds. Chance is the server's, so it may take a few games."""
    for _ in range(500):
        made = table = server.new_table(game, players, **more)
        while not wanted(table) and table["state"]["next"]:
            table = server.move(made)
        if wanted(table):
            return {**table, "token": made["token"]}
    raise AssertionError("no game ever got there")


def ready(page):
    """Waits for something to glow, and says whether the game goes on."""
    return page.wait_for_function(f"() => {_READY}").json_value() == "next"


def touch_next(page):
    box = page.locator("[data-next]").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def press_space(page):
    page.keyboard.press("Space")


def play_to_the_end(page, act=touch_next):
    while ready(page):
        act(page)


def open_menu(page):
    page.locator(".hold").hover()
    page.mouse.down()
    page.wait_for_selector(".hold.held")
    page.mouse.up()
    return page.get_by_role("dialog")
