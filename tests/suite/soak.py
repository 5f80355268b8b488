from starhall.kernel.registry import find_rules
from tests.suite.checks import check_game, every_setting


def soak_game(game, seed):
    """Successive seeds go round the game's settings. Returns the endings."""
    rules = find_rules(game)
    settings = every_setting(rules)
    return check_game(rules, *settings[seed % len(settings)], seed).result.endings
