"""Bots for Race for the Galaxy."""

from functools import partial
from random import Random

from starhall.bots.registry import BotMaker
from starhall.bots.rftg.player import RaceBot
from starhall.bots.rftg.taste import EASY, NORMAL
from starhall.kernel.turn import Bot


def _hard(random: Random) -> Bot:
    from starhall.bots.rftg.hard.player import HardBot  # It loads NumPy.

    return HardBot(random)


BOTS: dict[str, BotMaker] = {
    "easy": partial(RaceBot, EASY),
    "normal": partial(RaceBot, NORMAL),
    "hard": _hard,
}
