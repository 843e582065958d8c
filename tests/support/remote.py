"""What tests of remote play do to a page, and wait for on it."""

from tests.support.callers import REMOTE, eventually, hosting
from tests.support.playing import touch_next
from tests.support.waiting import await_shown, await_true

#: What a screen shows of the game: where each piece stands, and whose turn it is.
_BOARD = """() => [...document.querySelectorAll('[data-piece]')]
    .map((piece) => [piece.style.left, piece.style.top, piece.classList.contains('on-turn')])"""


def stroll(moves=40):
    """A game with no chance in it: each turn is one spin, and it is won on the move after the last space."""
    track = [{"color": "red"}] * (moves - 1)
    alarm = {"min_presses": 1, "max_presses": 1}
    return {
        "format": 1,
        "game": "wake-daddy",
        "name": "Stroll",
        "spinner": ["red"],
        "track": track,
        "alarm": alarm,
    }


def new_stroll(server, players=("Ana", REMOTE), moves=40):
    """Its host, without a browser."""
    return hosting(server, players=players, edition=stroll(moves))


def with_clock(page):
    """Time still runs by itself, and `page.clock` can push it on."""
    page.clock.install()


def without_websockets(page):
    page.network.refuses_websockets = True


def second_tab(page):
    tab = page.context.new_page()
    tab.on("pageerror", lambda error: page.errors.append(str(error)))
    tab.goto(page.link)
    return tab


def await_turn(page):
    """Waits until this device is asked for a move."""
    await_shown(page, ":is(.controls, .scene) .thing:not(.skip) > [data-next]")


def spin(page):
    await_turn(page)
    touch_next(page)


def choose(page, name):
    page.get_by_role("button", name=f"Play as {name}", exact=True).tap()


def await_presence(page, seat, presence):
    await_shown(page, f".corner.seat-{seat} [data-presence={presence}]")


def await_space(page, space):
    """Waits for the story to tell of the move to this space of a stroll."""
    page.get_by_role("status").get_by_text(f"space {space}.").wait_for()


def await_event(page, happened):
    """Playwright passes on a page's events only while it is being asked something."""
    eventually(lambda: page.evaluate("1") and happened())


def await_socket(page):
    await_event(page, lambda: page.broadcasts)


def hurry_until(page, done):
    """Pushes on the clock of a page that has `with_clock`."""
    eventually(lambda: done() or page.clock.run_for(500))


def await_calm_picture(page):
    await_shown(page, ".notice.away")


def board(page):
    return page.evaluate(_BOARD)


def await_same_board(page, other):
    wanted = board(other)
    assert wanted
    await_true(page, f"wanted => JSON.stringify(({_BOARD})()) === JSON.stringify(wanted)", wanted)


def await_table(page, table_id):
    await_true(page, "id => location.pathname.endsWith(id)", table_id)


def anyone(caller):
    """Someone who has only the link."""
    return caller.holding(None)


def taken(caller):
    return [player["taken"] for player in anyone(caller).get()["players"]]


def version(caller):
    """Asks with no token, as asking with one counts as being there."""
    return anyone(caller).get()["version"]


def offers_nothing(page):
    return page.locator("[data-next]").count() == 0
