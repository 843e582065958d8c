"""Playing a table in a browser, as a child would."""

import time

from tests.games.boards import tooth_fairy, wake_daddy
from tests.support.browsers import HURRIED, screen
from tests.support.waiting import await_shown, await_true

GAMES = ("wake-daddy", "tooth-fairy")
#: Full motion at the top speed.
LIVELY = HURRIED | {"motion": "full"}
SOUNDING = LIVELY | {"effects": True}

#: Editions that leave little to chance. See `tiny_table`.
TINY = {
    "wake-daddy": wake_daddy("red/duck/2 red/cat/2", alarm=(3, 3), spinner=["red"]),
    "tooth-fairy": tooth_fairy("wobbly bed", teeth=1, spinner=[1], deck={"courage": 2}),
}

_KINDS = ("wheel", "mat", "big-bed", "snack", "space", "pile", "pillow-touch")
#: A turn is on offer, and not just a way past the deal.
_TURN = ".stage [data-next]:not(.skip > *)"
#: True once a turn is on offer or the game is over, whichever comes first.
_READY = f"document.querySelector('.party') ? 'over' : document.querySelector('{_TURN}') && 'next'"

_FLAWS = """() => {
  const flaws = [];
  // Things are judged where the camera comes to rest.
  for (const move of document.querySelector(".world")?.getAnimations() ?? []) move.finish();
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) flaws.push("the page scrolls");
  const caption = document.querySelector("[role=status]");
  if (caption.scrollHeight > caption.clientHeight + 4) flaws.push(`cut off: ${caption.textContent}`);
  const glowing = document.querySelectorAll("[data-next]");
  if (glowing.length !== 1) return [...flaws, `${glowing.length} things glow`];
  const {left, top, right, bottom, width, height} = glowing[0].getBoundingClientRect();
  if (Math.min(width, height) < 80) flaws.push(`it is only ${width} by ${height}`);
  if (left < 0 || top < 0 || right > innerWidth) flaws.push("it is off the screen");
  if (innerHeight - bottom < 24) flaws.push(`it is ${innerHeight - bottom} from the bottom edge`);
  for (const [x, y] of [[0.5, 0.5], [0.2, 0.5], [0.8, 0.5], [0.5, 0.2], [0.5, 0.8]]) {
    const hit = document.elementFromPoint(left + x * width, top + y * height);
    if (!glowing[0].contains(hit)) return [...flaws, `it is under "${hit?.className}"`];
  }
  return flaws;
}"""


def table_where(server, game, wanted, players=("Ana", "Bo"), **more):
    """A table played on until `wanted(table)` holds. Chance is the server's, so it may take a few games."""
    for _ in range(500):
        made = table = server.new_table(game, players, **more)
        while not wanted(table) and table["state"]["next"]:
            table = server.move(made, version=table["version"])
        if wanted(table):
            return {**table, "token": made["token"]}
    raise AssertionError("no game ever got there")


def tiny_table(server, game="wake-daddy", players=("Ana", "Bo"), moves=0):
    """A game whose every move is known, and which the first player wins.

    Wake Daddy: spin, press, press; spin, press (he wakes); spin, press, press; spin; spin.
    Tooth Fairy: place, place; spin, draw, courage; spin, draw, courage; spin, wand. It goes this way
    once both start on the bed, as they do if `moves` is two or more.
    """
    table = server.new_table(game, players, edition=TINY[game])
    while table["state"].get("hands", [["cat"]])[0] != ["cat"]:
        table = server.new_table(game, players, edition=TINY[game])
    for _ in range(moves):
        choice = {"move": "place:2"} if table["state"]["next"] == "place" else {}
        table |= server.move(table, version=table["version"], **choice)
    return table


def sit(page, server, table):
    """Opens a table as its host, and waits for the first turn or the party."""
    page.goto(server.page_url(table))
    await_shown(page, f"{_TURN}, .party")
    return page


def hurried_page(device, server, table, size="phone", **settings):
    return sit(device(size, HURRIED | settings), server, table)


def moves_since(server, table):
    return server.table(table)["version"] - table["version"]


def ready(page):
    """Waits until the deal is over and something glows, and says whether the game goes on."""
    return await_true(page, f"() => {_READY}") == "next"


def status(page):
    return page.get_by_role("status").text_content().strip()


def flaws(page):
    """Whatever would get between a child and the thing that glows."""
    return page.evaluate(_FLAWS)


def glowing(page):
    """The kind of thing that glows. Whatever is not one of the kinds is named for where it is."""
    own, around = page.evaluate("""() => {
      const thing = document.querySelector("[data-next]").parentNode;
      return [[...thing.classList], [...thing.parentNode.classList]];
    }""")
    return next((kind for kind in _KINDS if kind in own), around[-1])


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def centre(locator):
    return middle(locator.bounding_box())


def box_of(page, selector):
    """As a locator's `bounding_box`, for a tenth of the work."""
    box = """(selector) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return box?.width && box;
    }"""
    return await_true(page, box, selector)


def centre_of_next(page):
    return middle(box_of(page, "[data-next]"))


def touch_next(page):
    page.touchscreen.tap(*centre_of_next(page))


def click_next(page):
    page.mouse.click(*centre_of_next(page))


def press_space(page):
    page.keyboard.press("Space")


def press_enter(page):
    page.keyboard.press("Enter")


def take_turns(page, count, act=press_space):
    """Makes some moves, and waits for what comes after the last."""
    for _ in range(count):
        ready(page)
        act(page)
    ready(page)


def play_to_the_end(page, act=touch_next):
    while ready(page):
        act(page)


def play_side_by_side(acts):
    """Plays every page to its end, each by its own `act`. While one is busy, the others go on."""
    playing = dict(acts)
    while playing:
        for page, act in list(playing.items()):
            match page.evaluate(f"() => {_READY}"):
                case "over":
                    del playing[page]
                case "next":
                    act(page)
        time.sleep(0.2)


def turn_to(page, size):
    page.set_viewport_size(screen(size))
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def set_hidden(page, hidden):
    """Headless Chromium never hides a tab, so this tells the page that it has."""
    page.evaluate(
        """value => {
          Object.defineProperty(document, "hidden", {value, configurable: true});
          document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
        }""",
        hidden,
    )


def stop_the_clock(page):
    """From now on the page's timers wait for `page.clock.run_for`. Needs `page.clock.install()` first."""
    # It cannot be paused at a time that has gone by, so the time is held still meanwhile.
    now = page.evaluate("Date.now()") // 1000 + 1
    page.clock.set_fixed_time(now)
    page.clock.pause_at(now + 3)
    page.clock.set_system_time(now + 3)


def open_menu(page, *, more=True):
    """A touch lets there be sound, and a screen reader's click needs no holding."""
    page.locator(".hold").click()
    page.locator(".hold").dispatch_event("click")
    menu = page.get_by_role("dialog")
    if more:
        menu.locator("summary").first.click()
    return menu
