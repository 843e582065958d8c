"""Don't Wake Daddy: tiptoe from bed to the refrigerator, past everything that makes a noise."""

from tiptoe.games.protocol import Rules
from tiptoe.games.wake_daddy.edition import Edition, read_edition
from tiptoe.games.wake_daddy.rules import play, start

RULES = Rules(Edition.game, "Don't Wake Daddy", read_edition, start, play, dealt_step="deal")
