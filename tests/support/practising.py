"""Getting to a game with practice words in as few page loads and pauses as can be."""

from tests.games.boards import wake_daddy
from tests.support.browsers import HURRIED
from tests.support.listening import warp_time

#: Four turns: each child takes a mat, then the first takes the last mat, and the second reaches the fridge.
HALLWAY = wake_daddy("red red red", alarm=(1, 1), spinner=["red"], name="Hallway")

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
    return warp_time(device(size, HURRIED, **options))


def keep_on(page, site, children=None):
    """Keeps the Hallway, and each child with a list of `{word: picture}`. Their ids count from 1."""
    page.goto(f"{site}static/locales/index.json")
    page.evaluate(_KEEP, [site, HALLWAY, children or {}])


def await_mark_answered(page):
    """A card can change before its mark is answered, and until then the next one takes no mark."""
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('unsent-mark'))")
