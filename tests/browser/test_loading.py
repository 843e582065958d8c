"""What a table leaves until it is wanted."""

from tests.support.playing import hurried_page, open_menu, tiny_table


def scripts_of(page):
    addresses = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    return {address.partition("/static/")[2] for address in addresses if address.endswith(".js")}


def test_a_table_loads_no_other_game_and_the_backup_code_only_to_save(device, plain_server):
    page = hurried_page(device, plain_server, tiny_table(plain_server))
    at_the_table = scripts_of(page)
    assert "games/wake-daddy/rules/rules.js" in at_the_table
    assert [script for script in at_the_table if "tooth-fairy" in script] == []

    page.evaluate("performance.clearResourceTimings()")
    with page.expect_download():
        open_menu(page).get_by_role("button", name="Save everything").click()
    assert [script for script in scripts_of(page) - at_the_table if "backup" in script]
