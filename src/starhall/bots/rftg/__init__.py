"""Bots for Race for the Galaxy."""

from functools import partial

from starhall.bots.registry import BotMaker, hard_maker
from starhall.bots.rftg.player import RaceBot
from starhall.bots.rftg.taste import EASY, NORMAL

BOTS: dict[str, BotMaker] = {
    "easy": partial(RaceBot, EASY),
    "normal": partial(RaceBot, NORMAL),
    "hard": hard_maker(__name__),
}
