"""One contract for both back ends, through the interface that the pages use, in a real browser."""

import json

import pytest

import tiptoe
from tests.games.boards import wake_daddy
from tests.games.test_cases import CASES
from tests.support.browsers import new_device
from tests.support.playing import GAMES, TINY
from tiptoe.games.records import parse_record

#: Nothing is left to chance, and nothing is dealt.
STROLL = wake_daddy("red " * 12, spinner=["red"])
PLAYERS = [{"name": '=Zoë, "Z"', "look": "mia"}, {"name": "Bo"}, {"name": "", "robot": True}]

_OPEN = """async () => {
  const {Database} = await import("./static/ui/database.js");
  const {DeviceBackend} = await import("./static/backends/device/device.js");
  const {RemoteBackend} = await import("./static/backends/remote/remote.js");
  window.backends = {
    server: new RemoteBackend(),
    device: new DeviceBackend(new Database()),
    "other tab": new DeviceBackend(new Database()),
  };
}"""
_ASK = """async ([name, table, method, values]) => {
  const asked = table ? backends[name].table(table.id, table.token) : backends[name];
  try {
    const given = values.map((value) => (value?.blob ? new Blob([value.blob]) : value));
    const answer = await asked[method](...given);
    return answer instanceof Blob ? [...new Uint8Array(await answer.arrayBuffer())] : answer;
  } catch (error) {
    if (!error.status) throw error;
    return {refused: [error.status, error.code], options: error.body.options};
  }
}"""


class Asker:
    """Any method of a back end, or of one of its tables."""

    def __init__(self, page, name, table=None):
        self.page, self.name, self.made = page, name, table

    def __getattr__(self, method):
        return lambda *values: self.page.evaluate(_ASK, [self.name, self.made, method, values])

    def host(self, game="wake-daddy", edition=STROLL, players=PLAYERS, **more):
        made = self.create({"game": game, "edition": edition, "players": players, **more})
        return Asker(self.page, self.name, made)

    def at(self, table):
        return Asker(self.page, self.name, {**self.made, "id": table["id"]})

    def play(self, most=5000):
        table, steps = self.get(), []
        while table["state"]["next"] and len(steps) < most:
            table = self.move(table["version"])
            steps += table["steps"]
        return table, steps


@pytest.fixture(scope="module")
def page(browser, server):
    page = new_device(browser)
    page.goto(f"{server.url}/privacy")
    page.evaluate(_OPEN)
    yield page
    page.context.close()


@pytest.fixture(params=["server", "device"])
def backend(page, request):
    return Asker(page, request.param)


@pytest.mark.parametrize(("game", "together"), [(GAMES[0], True), (GAMES[1], False)])
def test_a_game_tells_the_story_that_python_replays_from_its_record(backend, game, together):
    table = backend.host(game, TINY[game], together=together, look={"sleeper": "grandma"})
    dealt = table.get(0)["steps"]
    assert not table.made["state"]["next"].startswith("deal")
    ended, steps = table.play()

    recorded = parse_record(bytes(table.record()))
    assert (
        (recorded.together, recorded.look)
        == (ended["together"], ended["look"])
        == (together, {"sleeper": "grandma"})
    )
    again = tiptoe.Game(recorded.edition, recorded.players, together=together)
    for step in dealt + steps:
        assert step["events"] == json.loads(
            json.dumps([event.as_data() for event in again.apply(step["move"])])
        )
        assert step["state"] == again.state.as_data()
    assert again.moves == recorded.moves and again.winners
    assert table.move(ended["version"])["refused"] == [409, "game-over"]


def test_a_record_from_python_is_replayed_or_refused(backend):
    case = next(case for path, case in CASES.items() if "together-whole-game" in path.name)
    replayed = backend.replay({"blob": json.dumps(case)})
    assert (replayed["steps"][-1]["state"], replayed["together"]) == (case["expect"], True)
    assert backend.replay({"blob": json.dumps(case | {"format": 3})})["refused"] == [422, "newer-format"]
    assert backend.replay({"blob": "Dear diary"})["refused"] == [422, "not-json"]


def test_only_a_starting_space_is_chosen_and_a_stale_move_is_not_made(backend):
    table = backend.host("tooth-fairy", "short", PLAYERS[:2])
    assert table.move(0, "place:99")["refused"] == [422, "invalid"]
    assert table.move(0, "place:5")["state"]["positions"] == [5, 0]
    assert table.move(0)["refused"] == [409, "stale"]
    table.move(1)
    assert table.move(2, "spin:1")["refused"] == [422, "invalid"]
    assert [step["version"] for step in table.get(1)["steps"]] == [2]


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ({"game": "chess"}, "invalid"),
        ({"edition": "longest"}, "invalid"),
        ({"edition": TINY["tooth-fairy"]}, "other-game"),
        ({"edition": wake_daddy(alarm=(5, 4))}, "min-above-max"),
        ({"players": PLAYERS[:1]}, "invalid"),
        ({"players": [{"name": "x" * 41}] * 2}, "long-name"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(backend, plan, code):
    assert backend.create({"game": "wake-daddy", "players": PLAYERS, **plan})["refused"] == [422, code]


def test_play_again_makes_one_table_with_the_same_choices_and_a_deleted_table_is_gone(backend):
    table = backend.host(together=True, look={"skin": "2"})
    table.setHolder(1, "robot")
    after = table.again()
    assert after["id"] == table.again()["id"] == table.get()["next_table"]
    assert (after["together"], after["look"], after["version"]) == (True, {"skin": "2"}, 0)
    assert [player["robot"] for player in after["players"]] == [False, True, True]
    table.delete()
    assert table.get()["refused"] == table.move(0)["refused"] == [404, "no-such-table"]


def test_deleting_a_run_deletes_the_games_before_and_after(backend):
    first = backend.host()
    second = first.at(first.again())
    third = second.at(second.again())
    second.deleteRun()
    assert [table.get()["refused"][1] for table in (first, second, third)] == ["no-such-table"] * 3


TYPED = {
    "sun\r\n\r\n  ice   cream \n007": ["sun", "ice cream", "007"],
    "sun, sock,ice cream": ["sun", "sock", "ice cream"],
    "sun; yes, please": ["sun", "yes, please"],
    "This week\n- sun\n- yes, please": ["sun", "yes, please"],
    "S words:\n1. sun\n(2) sock": ["sun", "sock"],
    '"yes, please"\n"say ""ah"""': ["yes, please", 'say "ah"'],
    "sun\nyes, please\nsock": ["sun", "yes, please", "sock"],
    "Week 3\n\nSound\tWord\ns\tsun\nk\tkey": ["sun", "key"],
    "1\tsun\n2\tsock": ["sun", "sock"],
    'Sound\tWord\ns\t"ice\ncream"\nk\tkey; car': ["ice cream", "key; car"],
    "Word\nsun": ["sun"],
}


def test_typed_and_pasted_words_are_read(page):
    backend = Asker(page, "server")

    def read(text, **where):
        return backend.readWords({"blob": text}, where)

    assert {text: read(text).get("words") for text in TYPED} == TYPED
    assert read("x" * 81)["refused"] == [422, "long-word"]
    pasted = "dog\tbarks\ncat\tpurrs"
    assert read(pasted)["refused"] == [422, "which-column"]
    assert read(pasted, column="2")["words"] == ["barks", "purrs"]
    assert read(pasted, column="all", headings="true")["words"] == ["cat", "purrs"]


def test_of_two_tabs_that_race_for_a_move_or_the_next_game_one_wins(page):
    made = Asker(page, "device").host("tooth-fairy", "standard").made
    race = """async (id) => {
      const tabs = [backends.device.table(id), backends["other tab"].table(id)];
      const won = [];
      for (let version = 0; version < 8; version++) {
        const tries = await Promise.allSettled(tabs.map((tab) => tab.move(version)));
        won.push(tries.filter((one) => one.value).length);
      }
      const next = await Promise.all(tabs.map(async (tab) => (await tab.again()).id));
      return [won, next, await Promise.all(tabs.map((tab) => tab.get(0)))];
    }"""
    won, next_ids, tables = page.evaluate(race, made["id"])
    assert (won, next_ids[0], tables[0]) == ([1] * 8, next_ids[1], tables[1])


def test_a_page_that_is_being_left_keeps_no_transaction_open(page):
    leave = """async () => {
      const {Database} = await import("./static/ui/database.js");
      const {add} = IDBObjectStore.prototype, database = new Database();
      IDBObjectStore.prototype.add = function (...row) {
        IDBObjectStore.prototype.add = add;
        queueMicrotask(() => dispatchEvent(new Event("pagehide")));
        return add.apply(this, row);
      };
      return [await database.add([[["left", 1], 1]]).catch(() => "given up"), await database.read(["left"])];
    }"""
    assert page.evaluate(leave) == ["given up", []]
