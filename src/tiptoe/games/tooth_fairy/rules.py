"""The rules of Tooth Fairy, in the order of the printed sheet. Rulings are numbered as in the manual."""

from typing import Literal

from tiptoe.games.protocol import SpinAgain, Tell, with_item
from tiptoe.games.tooth_fairy import events
from tiptoe.games.tooth_fairy.edition import BRAVE_SPINS, CARDS, FINDING_SPIN, Edition
from tiptoe.games.tooth_fairy.state import Child, State
from tiptoe.games.turns import end_turn, finish


def set_up(edition: Edition, players: int) -> State:
    return State(
        edition, turn=0, next="place", children=(Child(edition.teeth),) * players, unseen=edition.deck
    )


def play(state: State, step: str, outcome: str, tell: Tell) -> State:
    return _STEPS[step](state, outcome, tell)


def _place(state: State, space: str, tell: Tell) -> State:
    tell(events.Placed(state.turn, int(space)))
    state = _change(state, position=int(space))
    if state.turn < len(state.children) - 1:
        return state._replace(turn=state.turn + 1)
    return end_turn(state, tell)


def _spin(state: State, sector: str, tell: Tell) -> State:
    number = int(sector)
    tell(events.Spun(state.mover, number))
    if number == FINDING_SPIN and state.child.lost:  # Ruling 5: one tooth for each 1.
        tell(events.ToothFound(state.mover))
        state = _change(state, lost=state.child.lost - 1, found=state.child.found + 1)
        state = _pack_found_tooth(_put_under_pile(state, "lost"), tell)
    return _move(state, number, "spin", tell)


def _move(state: State, steps: int, by: Literal["spin", "fairy"], tell: Tell) -> State:
    end = state.edition.ahead(state.child.position, steps)
    tell(events.Moved(state.mover, state.child.position, end, steps, by))
    state = _change(state, position=end)
    match state.edition.space(end):
        case "again":
            tell(SpinAgain(state.mover))
            return state
        case "bed":
            return _go_to_bed(state, tell)
        case _ if any(state.unseen) or state.underneath:
            return state._replace(next="draw")
        case _:  # Ruling 3: the players hold every card.
            tell(events.PileEmpty(state.mover))
            return end_turn(state, tell)


def _draw(state: State, card: str, tell: Tell) -> State:
    tell(events.Drew(state.mover, card))
    state = _take_from_pile(state, card)
    if card == "lost" and state.child.mouth:
        tell(events.ToothLost(state.mover))
        return end_turn(_change(state, mouth=state.child.mouth - 1, lost=state.child.lost + 1), tell)
    state = _put_under_pile(state, card)
    match card:
        case "comes-out":
            state = _pull(state, tell)
        case "fairy":  # Ruling 8: she moves the piece even with no tooth to swap.
            return _move(_pull(state, tell), state.edition.steps_to_bed(state.child.position), "fairy", tell)
        case "courage" if _can_pull(state.child):
            return state._replace(next="courage")
        case "no-luck":
            tell(events.ToothStayed(state.mover, "no-luck"))
        case _:  # Courage with nothing to pull, or (ruling 4) a lost card with nothing to lose.
            tell(_cannot_pull(state))
    return end_turn(state, tell)


def _courage(state: State, sector: str, tell: Tell) -> State:
    tell(events.Spun(state.mover, int(sector)))
    if int(sector) in BRAVE_SPINS:
        state = _pull(state, tell)
    else:
        tell(events.ToothStayed(state.mover, "no-courage"))
    return end_turn(state, tell)


def _go_to_bed(state: State, tell: Tell) -> State:
    if not state.child.backpack:
        tell(events.NothingToSwap(state.mover))
        return end_turn(state, tell)
    tell(events.ToothUnderPillow(state.mover))
    return _pack_found_tooth(_change(state, backpack=0), tell)._replace(next="wand")


def _wand(state: State, _coin: str, tell: Tell) -> State:
    state = _change(state, coins=state.child.coins + 1)
    tell(events.CoinAppeared(state.mover, state.child.coins))
    if state.child.coins < state.edition.teeth:
        return end_turn(state, tell)
    return finish(state, tell)


def _can_pull(child: Child) -> bool:
    return child.mouth > 0 and not child.backpack  # Ruling 2: a backpack holds one tooth.


def _pull(state: State, tell: Tell) -> State:
    if not _can_pull(state.child):
        tell(_cannot_pull(state))
        return state
    tell(events.ToothPulled(state.mover))
    return _change(state, mouth=state.child.mouth - 1, backpack=1)


def _cannot_pull(state: State) -> events.CannotPull:
    return events.CannotPull(state.mover, "backpack-full" if state.child.mouth else "mouth-empty")


def _pack_found_tooth(state: State, tell: Tell) -> State:
    """Ruling 6: a found tooth enters the backpack the moment that there is room."""
    if state.child.backpack or not state.child.found:
        return state
    tell(events.ToothPacked(state.mover))
    return _change(state, found=state.child.found - 1, backpack=1)


def _take_from_pile(state: State, card: str) -> State:
    if not any(state.unseen):
        return state._replace(underneath=state.underneath[1:])
    sort = CARDS.index(card)
    return state._replace(unseen=with_item(state.unseen, sort, state.unseen[sort] - 1))


def _put_under_pile(state: State, card: str) -> State:
    return state._replace(underneath=(*state.underneath, card))


def _change(state: State, **changes: int) -> State:
    """Changes the mover."""
    return state._replace(children=with_item(state.children, state.mover, state.child._replace(**changes)))


_STEPS = {"place": _place, "spin": _spin, "draw": _draw, "courage": _courage, "wand": _wand}
