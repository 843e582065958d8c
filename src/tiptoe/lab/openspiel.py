"""Importing this registers each game with OpenSpiel, as ``tiptoe_`` and its name with underscores.

The parameters are ``players``, ``edition`` (a shipped name or a file) and ``together``. Every step that no
player chooses is a chance node. An action is one of our moves, and means the same move in every state.
"""

import json
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from tiptoe.games import limits
from tiptoe.games.editions import SHIPPED, find_edition
from tiptoe.games.players import check_player_count
from tiptoe.games.protocol import Rules, State
from tiptoe.games.registry import GAMES
from tiptoe.lab.studies import study_of

try:
    import pyspiel
except ModuleNotFoundError as error:
    error.add_note('Install Tiptoe with its extra "openspiel".')
    raise

_PARAMETERS: dict[str, Any] = {"players": 2, "edition": SHIPPED[0], "together": False}


class _Game(pyspiel.Game):  # type: ignore[misc]
    rules: ClassVar[Rules[Any, Any]]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _PARAMETERS | (params or {})
        check_player_count(players := params["players"])
        self.edition = find_edition(self.rules.game, params["edition"])
        self.together = params["together"]
        self.moves = study_of(self.rules.game).moves(self.edition)
        self.actions = {move: action for action, move in enumerate(self.moves)}
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.moves),
            max_chance_outcomes=len(self.moves),
            num_players=players,
            min_utility=0.0 if self.together else -1 / (players - 1),
            max_utility=1.0,
            utility_sum=None if self.together else 0.0,
            max_game_length=limits.MOVES,
        )
        super().__init__(_type_of(self.rules, self.together), info, params)

    def new_initial_state(self) -> "_State":
        return _State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        return _Observer(recalls=bool(iig_obs_type and iig_obs_type.perfect_recall))


@dataclass(frozen=True)
class _Shared:
    """OpenSpiel clones a state by deep copy, which an immutable one has no need of."""

    state: State

    def __deepcopy__(self, _: object) -> Self:
        return self


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._shared = _Shared(game.rules.start(game.edition, game.num_players(), game.together))

    @property
    def state(self) -> State:
        """Tiptoe's own state."""
        return self._shared.state

    def is_terminal(self) -> bool:
        return self.state.next is None or self.move_number() >= limits.MOVES

    def current_player(self) -> Any:
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        return (
            self.state.turn
            if self.state.next == self.get_game().rules.chosen_step
            else pyspiel.PlayerId.CHANCE
        )

    def chance_outcomes(self) -> list[tuple[int, float]]:
        odds, actions = self.state.odds(), self.get_game().actions
        total = sum(odds.values())
        return sorted((actions[move], weight / total) for move, weight in odds.items())

    def _legal_actions(self, _player: int) -> list[int]:
        return sorted(self.get_game().actions[move] for move in self.state.odds())

    def _apply_action(self, action: int) -> None:
        game = self.get_game()
        self._shared = _Shared(game.rules.apply(self.state, game.moves[action])[0])

    def _action_to_string(self, _player: int, action: int) -> str:
        return str(self.get_game().moves[action])

    def returns(self) -> list[float]:
        """Each winner gets 1, and any losers share its cost. A game cut off at the move limit is a draw."""
        players, winners = self.num_players(), self.state.winners
        if not winners:
            return [0.0] * players
        return [1.0 if seat in winners else -1 / (players - 1) for seat in range(players)]

    def __str__(self) -> str:
        return json.dumps(self.state.as_data())


class _Observer:
    """Nothing is hidden, so every player observes the same."""

    def __init__(self, recalls: bool) -> None:
        self.recalls = recalls
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: _State, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: _State, player: int) -> str:
        return state.history_str() if self.recalls else str(state)


def _type_of(rules: Rules[Any, Any], together: bool = False) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"tiptoe_{rules.game.replace('-', '_')}",
        long_name=f"Tiptoe: {rules.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.IDENTICAL if together else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=limits.PLAYERS[-1],
        min_num_players=limits.PLAYERS[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
        parameter_specification=_PARAMETERS,
    )


for _rules in GAMES.values():
    _name = _rules.game.title().replace("-", "")
    # Pickle finds a game's class here by its name.
    globals()[_name] = type(_name, (_Game,), {"rules": _rules, "__module__": __name__})
    pyspiel.register_game(_type_of(_rules), globals()[_name])
