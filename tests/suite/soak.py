from collections import Counter
from functools import cache
from time import process_time

from starhall.kernel.registry import find_rules
from tests.suite.checks import check_game, every_setting


@cache
def _settings(game):
    return every_setting(find_rules(game))


def soak_game(game, seed, bots=None):
    """Successive seeds go round the game's settings. Returns the endings, and counts of what was done."""
    settings, done, started = _settings(game), Counter(), process_time()
    machine = check_game(find_rules(game), *settings[seed % len(settings)], seed, bots=bots, done=done)
    done["CPU seconds"] = process_time() - started
    return machine.result.endings, done
