"""Each printed rule of Don't Wake Daddy, in the order of the sheet, and then each ruling."""

import random
from fractions import Fraction

import pytest

import tiptoe
from tests.games.boards import Played, wake_daddy

QUIET = wake_daddy("red yellow red yellow red yellow")
SHIPPED = tiptoe.start("wake-daddy", ["Ana", "Bo"]).edition.as_data()


def dealt(moves="", **changes):
    """Ana has the duck (space 2, two presses), and Bo has the cat (space 3, three presses)."""
    return Played(wake_daddy(**changes), f"deal:duck deal:cat {moves}")


def bo_meets_the_duck(moves="", **changes):
    return dealt(f"spin:red spin:yellow {moves}", **changes)


def test_everyone_starts_in_bed_with_daddy_asleep():
    game = Played(SHIPPED, players=4)
    assert (game.positions, game.presses) == ([0, 0, 0, 0], 0)


@pytest.mark.parametrize(("players", "each"), [(2, 8), (3, 5), (4, 4)])
def test_the_sixteen_cards_are_dealt_so_that_everyone_has_the_same_number(players, each):
    game, chance = Played(SHIPPED, players=players), random.Random(1)
    assert list(game.odds.values()) == [1] * 16
    while game.next == "deal":
        game.then(game.game.draw(chance))
    assert [len(hand) for hand in game.hands] == [each] * players


def test_the_deal_goes_round_the_table_from_the_first_seat():
    game = Played(SHIPPED, "deal:dog deal:cat deal:bell deal:duck", players=3)
    assert game.hands == [["dog", "duck"], ["cat"], ["bell"]]
    assert "deal:dog" not in game.odds


def test_a_card_that_cannot_go_round_is_put_aside_and_its_space_is_safe_for_all():
    game = Played(wake_daddy("red/dog/1 yellow/cat/1 yellow/duck/1"), "deal:cat deal:duck")
    assert game.events[1] == {"type": "set-aside", "seat": 1, "noises": ("dog",)}
    game.then("spin:red")
    assert game.events[2] == {"type": "safe", "seat": 0, "reason": "spare-card", "noise": "dog"}
    assert (game.turn, game.next) == (1, "spin")


def test_two_spaces_with_one_noise_share_one_card():
    assert Played(wake_daddy("red/dog/1 red/cat/1 red/dog/2")).odds == {"deal:dog": 1, "deal:cat": 1}


def test_with_fewer_cards_than_players_nothing_is_dealt():
    assert Played(wake_daddy(), players=3).next == "spin"


def test_the_youngest_goes_first_and_play_passes_round_the_table():
    game = Played(QUIET, players=3)
    assert [game.turn] + [game.then("spin:red").turn for _ in range(3)] == [0, 1, 2, 0]


def test_a_colour_with_more_sectors_comes_up_more_often():
    game = Played({**QUIET, "spinner": ["red", "star", "red", "yellow"]})
    assert game.odds == {"spin:red": 2, "spin:star": 1, "spin:yellow": 1}


def test_a_colour_moves_you_to_the_first_space_of_that_colour_ahead():
    assert Played(QUIET, "spin:yellow spin:red spin:red").positions == [3, 1]


def test_a_colour_skips_a_space_that_is_occupied():
    assert Played(QUIET, "spin:red spin:red").positions == [1, 3]


def test_the_star_takes_you_to_the_space_just_ahead_of_the_leader():
    game = Played(QUIET, "spin:red spin:red spin:star")
    assert game.events[1] == {"type": "moved", "seat": 0, "start": 1, "end": 4, "by": "star"}


def test_the_leader_spins_again_on_a_star():
    game = Played(QUIET, "spin:yellow spin:red spin:star")
    assert (game.told, game.positions, game.turn) == (["spun", "spin-again"], [2, 1], 0)


def test_with_nobody_on_the_track_the_star_takes_you_to_the_first_space():
    assert Played(QUIET, "spin:star").positions == [1, 0]


def test_a_plain_space_is_safe_and_ends_your_turn():
    game = dealt("spin:red")
    assert (game.told, game.turn) == (["spun", "moved", "safe", "turn-began"], 1)


def test_a_picture_space_is_safe_if_you_have_its_card_and_you_keep_the_card():
    game = dealt("spin:yellow")
    assert (game.events[2]["reason"], game.turn, game.hands) == ("own-card", 1, [["duck"], ["cat"]])


def test_without_its_card_you_press_the_alarm_as_often_as_the_space_says():
    game = bo_meets_the_duck()
    assert (game.next, game.turn, game.presses_left) == ("press", 1, 2)
    game.then("press:snore")
    assert (game.next, game.turn, game.presses_left) == ("press", 1, 1)


def test_if_daddy_sleeps_through_you_stay_and_take_no_card():
    game = bo_meets_the_duck("press:snore press:snore")
    assert game.told == ["pressed", "snored", "slept-through", "turn-began"]
    assert (game.positions, game.hands, game.turn) == ([1, 2], [["duck"], ["cat"]], 0)


def test_if_daddy_wakes_you_take_the_card_from_its_holder_and_go_back_to_bed():
    game = bo_meets_the_duck("press:snore press:wake")
    assert game.told == ["pressed", "woke", "card-taken", "sent-to-bed", "turn-began"]
    assert (game.positions, game.hands, game.turn) == ([1, 0], [[], ["cat", "duck"]], 0)


def test_a_card_that_you_have_taken_makes_its_space_safe_for_you_and_not_for_its_last_holder():
    woken = "press:snore press:wake"
    assert bo_meets_the_duck(f"{woken} spin:yellow").next == "press"
    game = bo_meets_the_duck(f"{woken} spin:red press:snore press:snore press:snore spin:yellow")
    assert game.events[2] == {"type": "safe", "seat": 1, "reason": "own-card", "noise": "duck"}


def test_with_no_space_of_your_colour_ahead_you_reach_the_refrigerator_and_win():
    game = Played(wake_daddy("red yellow yellow"), "spin:yellow spin:yellow spin:red")
    assert (game.positions, game.winner, game.next, game.odds) == ([4, 3], 0, None, {})
    assert game.told == ["spun", "moved", "won"]


def test_ruling_1_every_count_from_the_least_to_the_most_is_as_likely_to_wake_him():
    game = bo_meets_the_duck(track="red yellow/duck/9 red/cat/1", alarm=(3, 7))
    asleep, wakes_on = Fraction(1), []
    while asleep:
        wakes_on.append(asleep * Fraction(game.odds.get("press:wake", 0), sum(game.odds.values())))
        asleep -= wakes_on[-1]
        game.then("press:snore" if asleep else "press:wake")
    assert wakes_on == [0, 0, *[Fraction(1, 5)] * 5]


def test_ruling_1_the_count_carries_over_from_player_to_player():
    game = bo_meets_the_duck("press:snore press:snore spin:red")
    assert (game.turn, game.presses, game.odds) == (0, 2, {"press:snore": 1, "press:wake": 1})


def test_ruling_1_the_count_starts_again_when_he_wakes():
    game = bo_meets_the_duck("press:snore press:wake spin:red")
    assert (game.presses, game.odds) == (0, {"press:snore": 1})


def test_ruling_2_pressing_stops_as_soon_as_he_wakes():
    game = bo_meets_the_duck("press:wake", alarm=(1, 4))
    assert (game.next, game.turn, game.presses_left) == ("spin", 0, 0)


def test_ruling_3_if_every_space_of_the_colour_ahead_is_occupied_you_reach_the_refrigerator():
    assert Played(wake_daddy("yellow red yellow"), "spin:red spin:red").winner == 1


def test_ruling_4_the_star_works_from_bed():
    assert Played(QUIET, "spin:yellow spin:star").positions == [2, 3]


def test_ruling_5_alone_on_the_track_you_are_the_leader_and_a_star_never_takes_you_back():
    game = bo_meets_the_duck("press:snore press:wake spin:star")
    assert (game.told, game.positions, game.turn) == (["spun", "spin-again"], [1, 0], 0)


def test_ruling_6_a_star_wins_when_the_leader_is_on_the_last_space():
    assert Played(wake_daddy("red yellow"), "spin:yellow spin:star").winner == 1


def test_ruling_7_a_picture_space_reached_by_the_star_counts_like_any_other():
    game = dealt("spin:red spin:star")
    assert game.events[-1] == {"type": "made-noise", "seat": 1, "noise": "duck", "presses": 2}
