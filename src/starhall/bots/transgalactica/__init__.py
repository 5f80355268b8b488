"""Bots for Transgalactica. They judge a component by its data, so they play any pack."""

from functools import partial

from starhall.bots.registry import BotMaker, hard_maker
from starhall.bots.transgalactica.player import EASY, NORMAL, GalaxyBot

BOTS: dict[str, BotMaker] = {
    "easy": partial(GalaxyBot, EASY),
    "normal": partial(GalaxyBot, NORMAL),
    "hard": hard_maker(__name__),
}
