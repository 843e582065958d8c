"""The Magic Tooth Fairy: be the first to swap every tooth for a golden coin."""

from tiptoe.games.protocol import Rules
from tiptoe.games.tooth_fairy.edition import Edition, read_edition
from tiptoe.games.tooth_fairy.rules import play, set_up

RULES = Rules(Edition.game, "The Magic Tooth Fairy", read_edition, set_up, play, chosen_step="place")
