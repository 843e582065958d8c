"""Getting to a game with practice words in as few page loads and pauses as can be."""

from tests.games.boards import wake_daddy
from tests.support.browsers import HURRIED
from tests.support.listening import warp_time

#: Four turns: each child takes a mat, then the first takes the last mat, and the second reaches the fridge.
HALLWAY = wake_daddy("red red red", alarm=(1, 1), spinner=["red"], name="Hallway")

#: A card's rest after a mark, the pause after typing, and the hold that opens the menu.
_NO_PAUSES = """{
  const later = setTimeout;
  const PAUSES = /(table\\/practice|word-chooser|hold-button)\\.js/;
  window.setTimeout = (act, ms, ...more) =>
    later(act, ms <= 1200 && PAUSES.test(new Error().stack.split("\\n", 5)) ? 0 : ms, ...more);
}"""

_KEEP = """async ([site, board, children]) => {
  const {keptLists, pupils} = await import(`${site}static/backends/roster.js`);
  (await import(`${site}static/backends/editions.js`)).keepEdition(board);
  for (const [name, pictures] of Object.entries(children)) {
    const id = String(pupils.all().length + 1);
    keptLists.put({id, name: `${name}’s`, words: Object.keys(pictures), pictures});
    pupils.put({id, name, lists: [id]});
  }
}"""


def brisk_device(device, size="phone", **options):
    """A device on which nothing pauses for a person's sake."""
    page = device(size, HURRIED, **options)
    page.add_init_script(_NO_PAUSES)
    return warp_time(page)


def keep_on(page, site, children=None):
    """Keeps the Hallway, and each child with a list of `{word: picture}`. Their ids count from 1."""
    page.goto(f"{site}static/locales/index.json")
    page.evaluate(_KEEP, [site, HALLWAY, children or {}])


def await_mark_answered(page):
    """A card can change before its mark is answered, and until then the next one takes no mark."""
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('unsent-mark'))")
