"""Bots for Twilight Imperium. `easy` and `normal` weigh everything in resources, and do not search."""

from functools import partial

from starhall.bots.registry import BotMaker, hard_maker
from starhall.bots.ti4.player import ImperiumBot
from starhall.bots.ti4.position import EASY, NORMAL

BOTS: dict[str, BotMaker] = {
    "easy": partial(ImperiumBot, EASY),
    "normal": partial(ImperiumBot, NORMAL),
    "hard": hard_maker(__name__),
}
