"""Bots for Transgalactica. They judge a component by its data, so they play any pack."""

from functools import partial
from random import Random

from starhall.bots.registry import BotMaker
from starhall.bots.transgalactica.player import EASY, NORMAL, GalaxyBot
from starhall.kernel.turn import Bot


def _hard(random: Random) -> Bot:
    from starhall.bots.transgalactica.hard.player import HardBot  # It loads NumPy.

    return HardBot(random)


BOTS: dict[str, BotMaker] = {
    "easy": partial(GalaxyBot, EASY),
    "normal": partial(GalaxyBot, NORMAL),
    "hard": _hard,
}
