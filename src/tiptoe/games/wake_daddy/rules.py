"""The rules of Wake Daddy, in the order of the printed sheet. Rulings are numbered as in the manual."""

from tiptoe.games.protocol import SpinAgain, Tell, with_item
from tiptoe.games.turns import end_turn, finish
from tiptoe.games.wake_daddy import events
from tiptoe.games.wake_daddy.edition import STAR, Edition
from tiptoe.games.wake_daddy.state import BED, State


def set_up(edition: Edition, players: int) -> State:
    return State(
        edition,
        turn=0,
        next="deal" if len(edition.cards) >= players else "spin",
        positions=(BED,) * players,
        hands=(frozenset(),) * players,
        undealt=edition.cards,
    )


def play(state: State, step: str, outcome: str, tell: Tell) -> State:
    return _STEPS[step](state, outcome, tell)


def _deal(state: State, noise: str, tell: Tell) -> State:
    tell(events.Dealt(state.turn, noise))
    players = len(state.hands)
    state = state._replace(
        hands=with_item(state.hands, state.turn, state.hands[state.turn] | {noise}),
        undealt=tuple(card for card in state.undealt if card != noise),
    )
    if state.turn < players - 1 or len(state.undealt) >= players:
        return state._replace(turn=(state.turn + 1) % players)
    if state.undealt:
        tell(events.SetAside(state.turn, state.undealt))
    return end_turn(state, tell)


def _spin(state: State, sector: str, tell: Tell) -> State:
    seat, position = state.mover, state.positions[state.mover]
    tell(events.Spun(seat, sector))
    if sector != STAR:
        end = _first_free_space(state, sector)
        tell(events.Moved(seat, position, end, "color"))
        return _land(state, end, tell)
    leader = max(state.positions)
    if position == leader != BED:  # Ruling 5: even when alone on the track.
        tell(SpinAgain(seat))
        return state
    end = min(leader + 1, state.edition.refrigerator)  # Together 4: the leader may be there already.
    tell(events.Moved(seat, position, end, "star"))
    return _land(state, end, tell)


def _first_free_space(state: State, color: str) -> int:
    edition = state.edition
    for position in range(state.positions[state.mover] + 1, edition.refrigerator):
        if edition.space(position).color == color and position not in state.positions:
            return position
    return edition.refrigerator  # Ruling 3: also when the last such spaces are occupied.


def _land(state: State, position: int, tell: Tell) -> State:
    seat = state.mover
    state = state._replace(positions=with_item(state.positions, seat, position))
    if position == state.edition.refrigerator:
        return finish(state, tell)
    space = state.edition.space(position)
    if space.noise is None:
        tell(events.Safe(seat, "plain"))
    elif space.noise in state.hands[seat]:
        tell(events.Safe(seat, "own-card", space.noise))
    elif space.noise in state.undealt:
        tell(events.Safe(seat, "spare-card", space.noise))
    else:
        tell(events.MadeNoise(seat, space.noise, space.presses))
        return state._replace(next="press", presses_left=space.presses)
    return end_turn(state, tell)


def _press(state: State, outcome: str, tell: Tell) -> State:
    seat = state.mover
    space = state.edition.space(state.positions[seat])
    state = state._replace(presses=state.presses + 1, presses_left=state.presses_left - 1)
    tell(events.Pressed(seat, space.presses - state.presses_left, space.presses))
    if outcome == "wake":
        return _wake(state, tell)  # Ruling 2: no more presses.
    tell(events.Snored(seat))
    if state.presses_left:
        return state
    tell(events.SleptThrough(seat))
    return end_turn(state, tell)


def _wake(state: State, tell: Tell) -> State:
    seat, position = state.mover, state.positions[state.mover]
    noise = state.edition.space(position).noise
    assert noise is not None  # Only a picture space leads to the alarm,
    holder = state.holder(noise)
    assert holder is not None  # and only when another player has its card.
    tell(events.Woke(seat))
    tell(events.CardTaken(seat, noise, holder))
    tell(events.SentToBed(seat, position))
    hands = with_item(state.hands, holder, state.hands[holder] - {noise})
    hands = with_item(hands, seat, hands[seat] | {noise})
    positions = with_item(state.positions, seat, BED)
    return end_turn(state._replace(hands=hands, positions=positions, presses=0, presses_left=0), tell)


_STEPS = {"deal": _deal, "spin": _spin, "press": _press}
