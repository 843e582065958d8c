"""What a kit calls its sleeper, and so itself."""

from tiptoe.pictures.wake_daddy import SLEEPERS, Sleeper
from tiptoe.printing.order import Order


def sleeper_name(order: Order) -> str:
    return order.say(f"sleeper.{Sleeper.of(order.look).who}")


def title(order: Order) -> str:
    if Sleeper.of(order.look).who == SLEEPERS[0]:
        return order.say("game.wake-daddy")
    return order.say("daddy.title", sleeper=sleeper_name(order))
