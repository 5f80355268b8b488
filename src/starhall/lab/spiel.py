"""The OpenSpiel game.

Its only chance nodes come first, and spell the secret seed from which every later draw follows.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from hashlib import blake2b
from typing import Any, ClassVar

import msgspec
import numpy as np
import pyspiel

from starhall.kernel import saving
from starhall.kernel.errors import IllegalMove, StarhallError, quoted
from starhall.kernel.game import Game
from starhall.kernel.machine import Machine
from starhall.kernel.records import Report, Seat, events_for
from starhall.kernel.registry import find_rules
from starhall.kernel.rules import Rules
from starhall.lab.encoding import Encoding, encoding_for
from starhall.lab.episode import Episode
from starhall.lab.spiel_parameters import from_parameters, to_parameters

SEED_BYTES, BYTE = 8, 256
MOVES_A_ROUND, LONGEST_GAME = 100_000, 10**9
"""OpenSpiel wants a limit. Six seats that made every aside they may would stay far below it."""

_json = msgspec.json.Encoder(order="deterministic").encode


class StarhallGame(pyspiel.Game):  # type: ignore[misc]
    rules: ClassVar[Rules[Any]]

    def __init__(self, parameters: Mapping[str, Any]) -> None:
        rules, players = self.rules, parameters["players"]
        self._options = from_parameters(rules.options_type, parameters)
        options = Machine.start(rules, players, 0, self._options)[0].state.options
        self.encoding = encoding_for(rules.id, options)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.actions),
            max_chance_outcomes=BYTE,
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=min(options.max_rounds * MOVES_A_ROUND, LONGEST_GAME),
        )
        super().__init__(_game_type(rules), info, dict(parameters))

    def new_initial_state(self) -> "StarhallState":
        return StarhallState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        if isinstance(iig_obs_type, dict):  # Asked for no type, C++ passes the parameters first.
            iig_obs_type, params = None, iig_obs_type
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not wanted.public_info or wanted.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise StarhallError("The only observer is that of one seat's whole view, with no parameters.")
        return Observer(self.encoding, wanted.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        """It registers the game in the process that loads it."""
        return _load, (self.rules.id, self.get_parameters())


class StarhallState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and serializes it by its attributes."""

    def __init__(self, game: StarhallGame) -> None:
        super().__init__(game)
        self._seed = b""
        self._episode: Episode | None = None
        self._memories: tuple[bytes, ...] = (b"",) * game.num_players()
        """By seat: a digest of its own moves, and of every event that it has seen."""

    @property
    def game(self) -> Game | None:
        """A copy of the game as it stands, secrets included. None until the seed is drawn."""
        return None if self._episode is None else Game(self._episode.machine.clone())

    def current_player(self) -> int:
        if self._episode is None:
            return int(pyspiel.PlayerId.CHANCE)
        prompt = self._episode.prompt
        return int(pyspiel.PlayerId.TERMINAL) if prompt is None else prompt.seat

    def is_terminal(self) -> bool:
        return self._episode is not None and self._episode.prompt is None

    def returns(self) -> list[float]:
        return [0.0] * len(self._memories) if self._episode is None else self._episode.returns()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(byte, 1 / BYTE) for byte in range(BYTE)] if self._episode is None else []

    def resample_from_infostate(self, player: Seat, sampler: Callable[[], float]) -> "StarhallState":
        """A state that the player cannot tell from this one, by `determinize`. Its `history` is empty."""
        twin = StarhallState(self.get_game())
        if self._episode is None:
            twin._seed = bytes(int(sampler() * BYTE) % BYTE for _ in self._seed)
            return twin
        twin._episode = self._episode.redealt(player, int(sampler() * 2**53))
        # What the others remember would tell of their real cards.
        twin._memories = tuple(it if seat == player else b"" for seat, it in enumerate(self._memories))
        return twin

    def _legal_actions(self, player: Seat) -> list[int]:
        return [] if self._episode is None else sorted(self._episode.legal)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed:{action}"
        if self._episode is not None and player == self.current_player() and action in self._episode.legal:
            return self._episode.legal[action]
        return str(self.get_game().encoding.actions[action])

    def _apply_action(self, action: int) -> None:
        if self._episode is not None:
            seat, option = self.current_player(), self._episode.option(action)
            self._remember(self._episode.play(option), seat, option)
            return
        if not 0 <= action < BYTE:
            raise IllegalMove(
                f"A chance outcome is a whole number from 0 to {BYTE - 1}, not {quoted(action)}."
            )
        self._seed += bytes([action])
        if len(self._seed) == SEED_BYTES:
            game = self.get_game()
            seed = int.from_bytes(self._seed)
            machine, reports = Machine.start(game.rules, game.num_players(), seed, game._options)
            self._episode = Episode(machine)
            self._remember([*reports, *self._episode.make_forced_moves()])

    def _remember(self, reports: list[Report], mover: Seat | None = None, option: str = "") -> None:
        memories = list(self._memories)
        for seat in range(len(memories)):
            news: Iterable[object] = events_for(seat, reports)
            # One at a time, so that the digest does not tell which move brought which.
            for item in (option, *news) if seat == mover else news:
                memories[seat] = blake2b(memories[seat] + _json(item), digest_size=16).digest()
        self._memories = tuple(memories)

    def __str__(self) -> str:
        """A save, once the seed is drawn."""
        return (
            f"seed:{self._seed.hex()}"
            if self._episode is None
            else saving.encode(self._episode.machine).decode()
        )


class Observer:
    """With perfect recall there is a string, but no tensor."""

    def __init__(self, encoding: Encoding, perfect_recall: bool) -> None:
        self._perfect_recall = perfect_recall
        self.tensor = None if perfect_recall else np.zeros(encoding.size, np.float32)
        self.dict = {}
        if self.tensor is not None:
            self.dict = {
                name: self.tensor[it.slice].reshape(it.shape) for name, it in encoding.fields.items()
            }

    def set_from(self, state: StarhallState, player: Seat) -> None:
        if self.tensor is not None:
            self.tensor[:] = 0 if state._episode is None else state._episode.observe(player)

    def string_from(self, state: StarhallState, player: Seat) -> str:
        known: dict[str, object] = {"seat": player}
        if (episode := state._episode) is not None:
            known |= {"view": episode.machine.view(player), "prompt": episode.prompt_of(player)}
            if self._perfect_recall:
                known["memory"] = state._memories[player].hex()
        return _json(known).decode()


def _game_type(rules: Rules[Any]) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"starhall_{rules.id}",
        long_name=f"Starhall: {rules.name}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=rules.player_counts[-1],
        min_num_players=rules.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": rules.player_counts[0], **to_parameters(rules.options_type())},
    )


@cache
def _register(game: str) -> str:
    rules = find_rules(game)
    game_type = _game_type(rules)
    # A class, since OpenSpiel lets go of it after Python has shut down, and freeing a function then crashes.
    pyspiel.register_game(game_type, type(StarhallGame.__name__, (StarhallGame,), {"rules": rules}))
    return str(game_type.short_name)


def _load(game: str, parameters: Mapping[str, Any]) -> Any:
    return pyspiel.load_game(_register(game), parameters)


def load_game(game: str, players: int, options: Mapping[str, Any]) -> Any:
    state = Machine.start(find_rules(game), players, 0, options)[0].state
    return _load(game, {"players": len(state.players), **to_parameters(state.options)})
