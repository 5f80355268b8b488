"""Bots for New Frontiers. They judge a tile by its data, so they play any pack."""

from functools import partial
from random import Random

from starhall.bots.new_frontiers.player import EASY, NORMAL, FrontiersBot
from starhall.bots.registry import BotMaker
from starhall.kernel.turn import Bot


def _hard(random: Random) -> Bot:
    from starhall.bots.new_frontiers.hard.player import HardBot  # It loads NumPy.

    return HardBot(random)


BOTS: dict[str, BotMaker] = {
    "easy": partial(FrontiersBot, EASY),
    "normal": partial(FrontiersBot, NORMAL),
    "hard": _hard,
}
