from dataclasses import replace

import pytest

from tiptoe.games.editions import find_edition
from tiptoe.games.wake_daddy.edition import DRAWN_NOISES, Space
from tiptoe.pictures.art import TONES, drawing, size_of
from tiptoe.pictures.board import Badge
from tiptoe.pictures.wake_daddy import SKINS, SLEEPERS, Sleeper, noise_pictures


def test_a_tint_replaces_the_red_and_nothing_else():
    red, blue = drawing("wake-daddy/mat-red"), drawing("wake-daddy/mat-red", "blue")
    assert TONES["red"][0] not in blue
    assert blue.replace("#4DA8F5", "#F0545C").replace("#2F7FD6", "#C73A4B") == red


def test_a_character_keeps_their_own_head_skin_and_wheels_in_any_pose():
    ruby, leo = drawing("children/ruby-run"), drawing("children/leo-run")
    hair, wheel, drawn_skin = "#8E3B46", 'r="20"', "#FFD9BD"
    assert [part in ruby for part in (hair, wheel, drawn_skin)] == [True, True, False]
    assert [part in leo for part in (hair, wheel, drawn_skin)] == [False, False, False]


def pictures_of(noises):
    track = tuple(Space("red", noise, 1) for noise in noises)
    return noise_pictures(replace(find_edition("wake-daddy"), track=track))


def test_every_drawn_noise_has_a_square_drawing():
    assert {size_of(picture) for picture in pictures_of(DRAWN_NOISES).values()} == {(100, 100)}


def test_a_typed_noise_never_names_a_file():
    assert isinstance(pictures_of(["../icons/home"])["../icons/home"], Badge)


def test_ones_own_noises_differ_even_to_a_child_who_knows_no_letters():
    own = [f"toy {number}" for number in range(15)]
    badges = list(map(pictures_of(["dog", *own]).get, own))
    assert len({badge.label for badge in badges}) == len({replace(b, label="") for b in badges}) == 15
    assert badges[1] == Badge("T2", "#FF9EC7", 8, 0.72)


@pytest.mark.parametrize("who", SLEEPERS)
def test_a_sleeper_has_every_pose_and_only_people_change_their_skin(who):
    for pose in ("asleep", "stirring", "restless", "awake", "yawning", "smiling"):
        sleeper = Sleeper(who, "2")
        assert {size_of(layer) for layer in sleeper.layers(pose)} == {(400, 400)}
        tinted = drawing(f"sleeper-{who}/{pose}", sleeper.tint)
        assert (SKINS["2"][0] in tinted, SKINS["0"][0] in tinted) == (who != "bear", False)
