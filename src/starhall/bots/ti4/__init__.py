"""Bots for Twilight Imperium. `easy` and `normal` weigh everything in resources, and do not search."""

from functools import partial
from random import Random

from starhall.bots.registry import BotMaker
from starhall.bots.ti4.player import ImperiumBot
from starhall.bots.ti4.position import EASY, NORMAL
from starhall.kernel.turn import Bot


def _hard(random: Random) -> Bot:
    """NumPy loads only when it plays."""
    from starhall.bots.network import shipped_network
    from starhall.bots.ti4.hard.player import HardBot

    return HardBot(shipped_network(f"{__name__}.hard"), random)


BOTS: dict[str, BotMaker] = {
    "easy": partial(ImperiumBot, EASY),
    "normal": partial(ImperiumBot, NORMAL),
    "hard": _hard,
}
