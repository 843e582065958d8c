from tiptoe.games.wake_daddy.edition import DRAWN_NOISES
from tiptoe.pictures.art import TONES, drawing, noise_drawing, size_of


def test_a_tint_replaces_the_red_and_nothing_else():
    red, blue = drawing("wake-daddy/mat-red"), drawing("wake-daddy/mat-red", "blue")
    assert TONES["red"][0] not in blue
    assert blue.replace("#4DA8F5", "#F0545C").replace("#2F7FD6", "#C73A4B") == red


def test_every_drawn_noise_has_a_square_drawing():
    assert {size_of(noise_drawing(noise)) for noise in DRAWN_NOISES} == {(100, 100)}


def test_a_typed_noise_never_names_a_file():
    assert noise_drawing("../icons/home") is None
