"""What the suite leaves out for a game that is too long to be checked in depth at every prompt."""

from collections import Counter
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from tests.suite.movers import verb_of

GAMES = Path(__file__).parents[1] / "games"


@dataclass(frozen=True)
class Sampling:
    deep_checks: int
    """In one game."""
    options: int
    """How many of a prompt's options a deep check follows to their end."""


def sampling_of(rules):
    """A game asks for it with `SAMPLING` in `tests/games/<id>/sampling.py`. Others are checked in full."""
    if not (GAMES / rules.id / "sampling.py").exists():
        return None
    return import_module(f"tests.games.{rules.id}.sampling").SAMPLING


def choose_moves(moves, count, random):
    """The numbers of `count` of these (kind of prompt, option) pairs, favouring the rare.

    Each kind of prompt has one share of the chances, and so has each verb of each kind. The distinct
    options, of which there are far more, have half as much together as those two.
    """
    kinds = Counter(kind for kind, _ in moves)
    verbs = Counter((kind, verb_of(option)) for kind, option in moves)
    options = Counter(option for _, option in moves)
    share = (len(kinds) + len(verbs)) / len(options) / 2

    def waiting_time(number):
        kind, option = moves[number]
        return random.expovariate(
            1 / kinds[kind] + 1 / verbs[kind, verb_of(option)] + share / options[option]
        )

    return set(sorted(range(len(moves)), key=waiting_time)[:count])


def covering(settings):
    """A few of the settings, among which each player count and each option's value occurs."""

    def features(setting):
        players, options = setting
        return {("", players), *options.items()}

    chosen, seen = [], set()
    while features(best := max(reversed(settings), key=lambda it: len(features(it) - seen))) - seen:
        chosen.append(best)
        seen |= features(best)
    return chosen
