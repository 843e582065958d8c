"""Getting to a game with practice words in as few page loads and pauses as can be."""

from tests.games.boards import wake_daddy
from tests.support.browsers import HURRIED
from tests.support.listening import warp_time
from tests.support.waiting import await_shown

#: Four turns: each child takes a mat, then the first takes the last mat, and the second reaches the fridge.
HALLWAY = wake_daddy("red red red", alarm=(1, 1), spinner=["red"], name="Hallway")

_KEEP = """async ([site, board, children]) => {
  const load = (path) => import(`${site}static/${path}`);
  const people = new (await load("people/people.js")).People(new (await load("ui/database.js")).Database());
  const {newRecord} = await load("people/records.js");
  (await load("backends/editions.js")).keepEdition(board);
  const {game, name} = board;
  (await load("ui/storage.js")).keep("practice.game", {game, edition: `edition.${game}.${name}`});
  for (const [id, media] of Object.entries(children)) {
    const list = newRecord({id, name: `${id}’s`, words: Object.keys(media), media});
    const person = newRecord({id, name: id, look: "mia", lists: [id]});
    await people.save([["list", id], list], [["person", id], person]);
  }
}"""


def brisk_device(device, size="phone", **options):
    """A device on which nothing pauses for a person's sake."""
    return warp_time(device(size, HURRIED, **options))


def keep_on(page, site, children=None, board=HALLWAY):
    """Keeps and chooses the board, and each child with a list of `{word: picture}`. A name is its id."""
    page.goto(f"{site}static/locales/index.json")
    page.evaluate(_KEEP, [site, board, children or {}])


def start_with(page, *names):
    """From the practice page."""
    for name in names:
        page.get_by_role("checkbox", name=name, exact=True).check()
    page.get_by_role("button", name="Play with these children").click()


def waiting_word(page):
    """Plays on until a word is up, and gives it. At the party it gives None."""
    while True:
        await_shown(page, ".stage [data-next], .party")
        if page.locator(".party").count():
            return None
        if word := page.evaluate(
            "document.querySelector('.practice:has([data-next]) [data-word]')?.textContent"
        ):
            return word
        page.evaluate("document.querySelector('.stage [data-next]:not(.practice *)')?.click()")


def mark(page, how):
    """Marks the next word, and gives it."""
    word = waiting_word(page)
    if word:
        page.locator(f"[data-mark={how}]").tap()
    return word
