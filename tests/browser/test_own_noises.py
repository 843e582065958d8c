"""A noise that has no drawing looks like no other, and the same on every screen as on paper."""

import json
from urllib.parse import quote

import tomli_w

from tests.games.boards import wake_daddy
from tests.support.browsers import HURRIED
from tests.support.editing import open_editor, open_file, says
from tests.support.playing import sit
from tiptoe.games.editions import read_edition
from tiptoe.pictures.wake_daddy import noise_pictures

#: No picture matches any of these but the dog.
BOARD = wake_daddy("red/Glub/1 red/dog/1 blue/gronk/2 red/Glub/3 red/éek/1 blue/oomf/1 red/urk/1 red/izz/1")
#: The fields of a printed badge.
_BADGES = """all => all.map((badge) => {
  const shape = badge.querySelector("polygon");
  const [spike, dent] = [...shape.points].map(({x, y}) => Math.hypot(x, y));
  return [badge.textContent, shape.getAttribute("fill"), shape.points.length / 2, +(dent / spike).toFixed(3)];
})"""


def test_the_editor_the_heat_map_the_mats_and_the_cards_have_the_printed_badges(device, server):
    printed = {
        noise: [badge.label, badge.fill, badge.spikes, badge.dent]
        for noise, badge in noise_pictures(read_edition(BOARD)).items()
        if not isinstance(badge, str)
    }
    assert len({badge[0] for badge in printed.values()}) == 6
    assert len({tuple(badge[1:]) for badge in printed.values()}) == 6
    along_the_track = [printed[space["noise"]] for space in BOARD["track"] if space["noise"] in printed]
    page = device("tablet", HURRIED)

    def badges(where):
        page.locator(f"{where} .lettered").first.wait_for(state="attached")
        return page.locator(f"{where} .lettered").evaluate_all(_BADGES)

    open_file(open_editor(page, server), tomli_w.dumps(BOARD).encode())
    says(page, "Space 1 of 8", "#spaces-panel h2")
    assert badges(".board .mat") == along_the_track

    page.goto(f"{server.url}/odds?game=wake-daddy#board={quote(json.dumps(BOARD))}")
    assert badges(".heat-space") == along_the_track

    table = server.new_table("wake-daddy", edition=BOARD)
    sit(page, server, table)
    assert badges(".mat") == along_the_track
    dealt = [printed[noise] for hand in table["state"]["hands"] for noise in hand if noise in printed]
    assert set(map(tuple, badges(".noise-card"))) == set(map(tuple, dealt))
    widths = "mat => ['.mat-rug', '.lettered'].map(part => mat.querySelector(part).offsetWidth)"
    colour, on_top = page.locator(".mat").first.evaluate(widths)
    assert on_top < 0.8 * colour
