"""Each printed rule of The Magic Tooth Fairy, in the order of the sheet, and then each ruling."""

import pytest

import tiptoe
from tests.games.boards import Played, tooth_fairy

PLACES = ("mouths", "backpacks", "lost", "found", "coins")
PULL, LOSE = "spin:6 draw:comes-out", "spin:6 draw:lost"


def ana(*turns, **changes):
    """Ana starts on space 1 of: wobbly wobbly wobbly bed again bed. A 6 goes right round.

    Between her turns Bo spins a 6 from bed to bed, which changes nothing.
    """
    return Played(tooth_fairy(**changes), "place:1 place:4 " + " spin:6 ".join(turns))


def teeth(game):
    """Where Ana's teeth are."""
    return {place: getattr(game, place)[0] for place in PLACES if getattr(game, place)[0]}


def test_everyone_starts_with_four_teeth_and_no_coins():
    state = tiptoe.start("tooth-fairy", ["Ana", "Bo", "Cleo"]).state.as_data()
    assert (state["mouths"], state["coins"], state["backpacks"]) == ([4, 4, 4], [0, 0, 0], [0, 0, 0])


def test_each_player_chooses_any_space_and_then_the_youngest_starts():
    game = Played(tooth_fairy(), players=3)
    assert game.odds == {f"place:{space}": 1 for space in range(1, 7)}
    game.then("place:5 place:2 place:6")
    assert (game.positions, game.turn, game.next) == ([5, 2, 6], 0, "spin")
    assert game.told == ["placed", "turn-began"]


def test_play_passes_round_the_table():
    game = Played(tooth_fairy(), "place:4 place:4 place:4", players=3)
    assert [game.then("spin:6").turn for _ in range(3)] == [1, 2, 0]


def test_you_move_clockwise_by_the_number_spun_and_on_round_the_ring():
    game = Played(tooth_fairy(), "place:5 place:1 spin:3")
    assert game.events[1] == {"type": "moved", "seat": 0, "start": 5, "end": 2, "steps": 3, "by": "spin"}


def test_a_number_with_more_sectors_comes_up_more_often():
    assert ana(spinner=[1, 2, 2]).odds == {"spin:1": 1, "spin:2": 2}


def test_on_a_wobbly_space_you_draw_from_the_cards_that_nobody_has_seen():
    game = ana(PULL, "spin:1", deck={"comes-out": 3, "fairy": 1})
    assert (game.turn, game.odds) == (0, {"draw:comes-out": 2, "draw:fairy": 1})


def test_a_comes_out_card_puts_a_tooth_in_your_backpack_and_ends_your_turn():
    game = ana(PULL)
    assert (teeth(game), game.turn) == ({"mouths": 2, "backpacks": 1}, 1)


def test_the_fairy_pulls_a_tooth_and_takes_you_to_the_next_bed_to_swap_it():
    game = ana("spin:1 draw:fairy")
    assert game.told == ["drew", "tooth-pulled", "moved", "tooth-under-pillow"]
    assert (game.positions[0], game.pillow, game.odds) == (4, 1, {"wand:coin": 1})
    assert (teeth(game.then("wand:coin")), game.pillow, game.turn) == ({"mouths": 2, "coins": 1}, 0, 1)


def test_the_fairy_swaps_the_tooth_in_your_backpack_and_pulls_no_other():
    assert teeth(ana(PULL, "spin:1 draw:fairy wand:coin")) == {"mouths": 2, "coins": 1}


def test_the_fairy_finds_the_next_bed_past_the_end_of_the_ring():
    game = Played(tooth_fairy("again bed wobbly wobbly"), "place:3 place:2 spin:1 draw:fairy")
    assert game.positions[0] == 2


@pytest.mark.parametrize(("number", "mouth"), [(1, 2), (2, 2), (3, 3), (4, 3)])
def test_a_courage_spin_of_1_or_2_pulls_a_tooth_and_no_number_moves_the_piece(number, mouth):
    game = ana(f"spin:6 draw:courage courage:{number}")
    assert (game.mouths[0], game.backpacks[0], game.positions[0], game.turn) == (mouth, 3 - mouth, 1, 1)


def test_a_lost_card_takes_a_tooth_from_your_mouth_and_ends_your_turn():
    game = ana(LOSE)
    assert (teeth(game), game.turn) == ({"mouths": 2, "lost": 1}, 1)


def test_a_tooth_can_be_lost_while_the_backpack_is_full():
    assert teeth(ana(PULL, LOSE)) == {"mouths": 1, "backpacks": 1, "lost": 1}


def test_a_spin_of_1_finds_your_lost_tooth_and_then_moves_you_one_space():
    game = ana(LOSE, "spin:1")
    assert game.told == ["spun", "tooth-found", "tooth-packed", "moved"]
    assert (teeth(game), game.positions[0], game.next) == ({"mouths": 2, "backpacks": 1}, 2, "draw")


def test_no_other_number_finds_it():
    assert teeth(ana(LOSE, "spin:2")) == {"mouths": 2, "lost": 1}


def test_you_keep_the_lost_card_until_you_find_the_tooth_and_then_it_goes_under_the_pile():
    game = ana(LOSE, "spin:6 draw:no-luck", "spin:6 draw:no-luck", "spin:1", deck={"lost": 1, "no-luck": 1})
    assert game.odds == {"draw:no-luck": 1}
    assert game.then("draw:no-luck spin:6 spin:6").odds == {"draw:lost": 1}


def test_a_found_tooth_waits_while_the_backpack_is_full():
    assert teeth(ana(PULL, LOSE, "spin:1")) == {"mouths": 1, "backpacks": 1, "found": 1}


def test_a_comes_out_card_pulls_nothing_just_after_a_tooth_is_found():
    assert teeth(ana(LOSE, "spin:1 draw:comes-out")) == {"mouths": 2, "backpacks": 1}


def test_a_no_luck_card_only_ends_your_turn():
    game = ana("spin:1 draw:no-luck")
    assert (teeth(game), game.turn) == ({"mouths": 3}, 1)


def test_on_a_bed_space_your_tooth_goes_under_the_pillow_and_the_wand_makes_it_a_coin():
    game = ana(PULL, "spin:3")
    assert (teeth(game), game.pillow, game.turn) == ({"mouths": 2}, 1, 0)
    assert (teeth(game.then("wand:coin")), game.turn) == ({"mouths": 2, "coins": 1}, 1)


def test_on_a_bed_space_with_an_empty_backpack_your_turn_ends():
    assert ana("spin:3").told == ["spun", "moved", "nothing-to-swap", "turn-began"]


def test_on_spin_again_you_spin_and_move_on_and_the_new_space_applies():
    game = ana("spin:4")
    assert (game.told[-1], game.turn, game.next) == ("spin-again", 0, "spin")
    assert (game.then("spin:2").positions[0], game.turn, game.next) == (1, 0, "draw")


def test_the_first_to_swap_every_tooth_for_a_coin_wins():
    game = ana("spin:1 draw:fairy wand:coin", teeth=2)
    assert game.winner is None
    game.then("spin:6 spin:3 draw:fairy wand:coin")
    assert (game.winner, game.next, game.odds, game.told) == (0, None, {}, ["coin-appeared", "won"])


def test_ruling_1_pieces_may_share_a_space():
    assert ana("spin:3").positions == [4, 4]


@pytest.mark.parametrize("card", ["comes-out", "courage"])
def test_ruling_2_a_backpack_holds_one_tooth(card):
    game = ana(PULL, f"spin:6 draw:{card}")
    assert game.events[1] == {"type": "cannot-pull", "seat": 0, "reason": "backpack-full"}
    assert (teeth(game), game.turn) == ({"mouths": 2, "backpacks": 1}, 1)


def test_ruling_3_used_cards_come_round_again_in_the_same_order():
    deck = {"comes-out": 1, "courage": 1, "no-luck": 1}
    game = ana("spin:6 draw:no-luck", PULL, "spin:6 draw:courage", deck=deck)
    for card in ["no-luck", "comes-out", "courage"] * 2:
        assert game.then("spin:6 spin:6").odds == {f"draw:{card}": 1}
        game.then(f"draw:{card}")


def test_ruling_3_a_wobbly_space_ends_your_turn_when_the_players_hold_every_card():
    assert ana(LOSE, "spin:2", deck={"lost": 1}).told == ["spun", "moved", "pile-empty", "turn-began"]


def test_ruling_4_a_lost_card_does_nothing_to_an_empty_mouth_and_goes_under_the_pile():
    game = ana(PULL, LOSE, teeth=1, deck={"comes-out": 1, "lost": 1})
    assert (teeth(game), game.events[1]["reason"]) == ({"backpacks": 1}, "mouth-empty")
    assert game.then("spin:6 spin:6 draw:comes-out spin:6 spin:6").odds == {"draw:lost": 1}


def test_ruling_5_several_teeth_can_be_lost_and_each_1_finds_one():
    assert teeth(ana(LOSE, LOSE, "spin:1")) == {"mouths": 1, "backpacks": 1, "lost": 1}


def test_ruling_5_a_1_after_spin_again_finds_a_tooth():
    assert "tooth-found" in ana(LOSE, "spin:4 spin:1").told


def test_ruling_5_a_courage_spin_of_1_finds_none():
    assert teeth(ana(LOSE, "spin:6 draw:courage courage:1")) == {"mouths": 1, "backpacks": 1, "lost": 1}


def test_ruling_6_a_found_tooth_follows_into_the_backpack_but_one_visit_swaps_one_tooth():
    game = ana(PULL, LOSE, "spin:1 draw:no-luck", "spin:2")
    assert game.told[-2:] == ["tooth-under-pillow", "tooth-packed"]
    assert (teeth(game.then("wand:coin")), game.turn) == ({"mouths": 1, "backpacks": 1, "coins": 1}, 1)


def test_ruling_7_a_tooth_found_this_turn_may_be_swapped_this_turn():
    assert teeth(ana("spin:2 draw:lost", "spin:1 wand:coin")) == {"mouths": 2, "coins": 1}


def test_ruling_8_the_fairy_moves_you_even_with_no_tooth_to_swap():
    game = ana(LOSE, "spin:6 draw:fairy", teeth=1)
    assert (game.positions[0], game.told[-2], game.turn) == (4, "nothing-to-swap", 1)
