"""A round: secret action cards, the chosen phases, and the hand limit (rulebook, "Rozgrywka")."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import starmap
from typing import cast

from starhall.games.rftg import deck
from starhall.games.rftg.consume import consume_phase
from starhall.games.rftg.explore import explore_phase
from starhall.games.rftg.placing import develop_phase, settle_phase
from starhall.games.rftg.produce import produce_phase
from starhall.games.rftg.scoring import endings, points
from starhall.games.rftg.state import ACTIONS, HAND_LIMIT, Action, Phase, Race, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps, all_at_once, together

_PHASES = {
    "explore": explore_phase,
    "develop": develop_phase,
    "settle": settle_phase,
    "consume": consume_phase,
    "produce": produce_phase,
}
_PHASE_OF: dict[Action, Phase] = {
    "explore_5": "explore",
    "explore_1_1": "explore",
    "develop": "develop",
    "settle": "settle",
    "consume_trade": "consume",
    "consume_x2": "consume",
    "produce": "produce",
}
_REPEATABLE: tuple[Action, ...] = ("develop", "settle")
_ADVANCED_ACTIONS = tuple(sorted(ACTIONS + _REPEATABLE, key=ACTIONS.index))


def action_cards(race: Race) -> tuple[Sequence[Action], int]:
    """A player's action cards, and how many of them are played in a round."""
    return (_ADVANCED_ACTIONS, 2) if race.options.advanced else (ACTIONS, 1)


def chosen_phases(race: Race) -> tuple[tuple[Phase, bool], ...]:
    """This round's phases in order, each with whether it is a repeat: one player chose both its cards."""
    return _phases_of(frozenset([player.actions for player in race.players]))


@lru_cache(maxsize=1024)
def _phases_of(choices: frozenset[tuple[Action, ...]]) -> tuple[tuple[Phase, bool], ...]:
    played = {action for actions in choices for action in actions}
    phases: list[tuple[Phase, bool]] = []
    for phase in dict.fromkeys(_PHASE_OF[action] for action in ACTIONS if action in played):
        phases.append((phase, False))
        if any(actions.count(phase) == 2 for actions in choices):
            phases.append((phase, True))
    return tuple(phases)


@step
def begin_round(race: Race, flow: Flow, number: int) -> Steps:
    race.round, race.stage = number, "actions"
    for player in race.players:
        player.actions = ()
    flow.tell("round", round=number)
    return [all_at_once(range(len(race.players)), choose_actions), reveal_actions()]


@step
def choose_actions(race: Race, flow: Flow, seat: Seat) -> Steps:
    cards, count = action_cards(race)
    race.players[seat].choice = in_phase_order(flow.pick(seat, "action", "action", cards, count))
    return ()


def in_phase_order(actions: Sequence[str]) -> tuple[Action, ...]:
    cards = cast("Sequence[Action]", actions)
    return tuple(sorted(cards, key=ACTIONS.index) if len(cards) > 1 else cards)


@step
def reveal_actions(race: Race, flow: Flow) -> Steps:
    for seat, player in enumerate(race.players):
        player.actions, player.choice = cast("tuple[Action, ...]", player.choice), None
        flow.reveal("actions", seat=seat, actions=player.actions)
    return [*starmap(begin_phase, chosen_phases(race)), apply_hand_limit()]


@step
def begin_phase(race: Race, flow: Flow, phase: Phase, repeat: bool) -> Steps:
    race.stage, race.repeat = phase, repeat
    flow.tell("phase", phase=phase, repeat=repeat)
    return _PHASES[phase](race)


@step
def apply_hand_limit(race: Race, flow: Flow) -> Steps:
    race.stage, race.repeat = "discard", False
    discards = {
        seat: deck.discard_down_to(seat, HAND_LIMIT)
        for seat, player in enumerate(race.players)
        if len(player.hand) > HAND_LIMIT
    }
    return [together(discards), end_round()] if discards else [end_round()]


@step
def end_round(race: Race, flow: Flow) -> Steps:
    if flow.telling:
        flow.tell("standings", round=race.round, scores=[points(race, it) for it in race.players])
    reached = endings(race)
    if not reached:
        return [begin_round(race.round + 1)]
    race.stage = "over"
    for ending in reached:
        flow.tell("ending", ending=ending)
    return ()
