"""Nothing appears or vanishes, on seeded random editions. Counts are rebuilt from the events as well."""

from collections import Counter

from hypothesis import given, settings

from tests.games.random_editions import new_games, play_on
from tiptoe.games.tooth_fairy.edition import CARDS

TOOTH_MOVES = {
    "tooth-pulled": ("mouths", "backpacks"),
    "tooth-lost": ("mouths", "lost"),
    "tooth-found": ("lost", "found"),
    "tooth-packed": ("found", "backpacks"),
    "tooth-under-pillow": ("backpacks", "pillow"),
    "coin-appeared": ("pillow", "coins"),
}
seeded = settings(max_examples=60)


@seeded
@given(new_games("wake-daddy"))
def test_every_picture_card_is_in_exactly_one_place(new_game):
    game, chance = new_game
    noises = sorted({space.noise for space in game.edition.track} - {None})
    for _ in play_on(game, chance):
        assert sorted([*game.state.undealt, *(card for hand in game.state.hands for card in hand)]) == noises


@seeded
@given(new_games("wake-daddy"))
def test_wake_daddy_pieces_never_share_a_space_and_go_backwards_only_to_bed(new_game):
    game, chance = new_game
    positions = [0] * len(game.players)
    for events in play_on(game, chance):
        for event in events:
            if event.type == "moved":
                assert positions[event.seat] == event.start < event.end <= len(game.edition.track) + 1
                assert event.end not in positions
                positions[event.seat] = event.end
            elif event.type == "sent-to-bed":
                positions[event.seat] = 0
        assert list(game.state.positions) == positions
        assert game.state.presses < game.edition.max_presses


@seeded
@given(new_games("tooth-fairy"))
def test_every_tooth_is_where_the_events_have_put_it(new_game):
    game, chance = new_game
    teeth = [Counter(mouths=game.edition.teeth) for _ in game.players]
    for events in play_on(game, chance):
        for event in events:
            if event.type in TOOTH_MOVES:
                source, target = TOOTH_MOVES[event.type]
                teeth[event.seat].update({source: -1, target: 1})
                assert teeth[event.seat][source] >= 0 and teeth[event.seat]["backpacks"] <= 1
        state = game.state.as_data()
        for place in ("mouths", "backpacks", "lost", "found", "coins"):
            assert state[place] == [own[place] for own in teeth]
        assert state["pillow"] == sum(own["pillow"] for own in teeth)


@seeded
@given(new_games("tooth-fairy"))
def test_every_wobbly_tooth_card_is_in_the_pile_or_holds_a_lost_tooth(new_game):
    game, chance = new_game
    for _ in play_on(game, chance):
        cards = Counter(dict(zip(CARDS, game.state.unseen, strict=True)))
        cards.update(game.state.underneath)
        cards["lost"] += sum(child.lost for child in game.state.children)
        assert dict(cards) == game.edition.as_data()["deck"]
