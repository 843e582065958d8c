"""Don't Wake Daddy: tiptoe from bed to the refrigerator, past everything that makes a noise."""

from tiptoe.games.protocol import Rules
from tiptoe.games.wake_daddy.edition import Edition, read_edition
from tiptoe.games.wake_daddy.rules import play, set_up

RULES = Rules(Edition.game, "Don't Wake Daddy", read_edition, set_up, play, dealt_step="deal")
