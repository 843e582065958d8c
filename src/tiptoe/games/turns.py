"""Whose turn it is and when a game is over: as printed, or by the house rule Together.

A game's rules end a turn with ``end_turn`` and reach the goal with ``finish``, and know no more of
Together than that a turn happens to the ``mover``. Rules are numbered as in the manual.
"""

from tiptoe.games.protocol import EveryoneWon, Finished, Helping, S, State, Tell, TurnBegan, Won


def end_turn(state: S, tell: Tell) -> S:
    turn = (state.turn + 1) % len(state.still_to_go)
    tell(TurnBegan(turn))
    helping = None
    if state.together and not state.still_to_go[turn]:  # Together 3.
        helping = _furthest_behind(state, after=turn)
        tell(Helping(turn, helping))
    return state._replace(turn=turn, helping=helping, next="spin")


def finish(state: S, tell: Tell) -> S:
    """The mover has reached the goal."""
    if not state.together:
        tell(Won(state.mover))
        return state._replace(next=None)
    tell(Finished(state.mover))
    if any(state.still_to_go):  # Together 1.
        return end_turn(state, tell)
    tell(EveryoneWon(state.mover))  # Together 5.
    return state._replace(next=None)


def mover(state: State) -> int:
    return state.turn if state.helping is None else state.helping


def winner(state: State) -> int | None:
    return state.turn if state.next is None and not state.together else None


def winners(state: State) -> tuple[int, ...]:
    if state.next is not None:
        return ()
    return tuple(range(len(state.still_to_go))) if state.together else (state.turn,)


def _furthest_behind(state: State, after: int) -> int:
    """A tie goes to the first such seat round the table."""
    to_go = state.still_to_go
    seats = [(after + step) % len(to_go) for step in range(1, len(to_go))]
    return max(seats, key=lambda seat: to_go[seat])
