"""Bots for New Frontiers. They judge a tile by its data, so they play any pack."""

from functools import partial

from starhall.bots.new_frontiers.player import EASY, NORMAL, FrontiersBot
from starhall.bots.registry import BotMaker, hard_maker

BOTS: dict[str, BotMaker] = {
    "easy": partial(FrontiersBot, EASY),
    "normal": partial(FrontiersBot, NORMAL),
    "hard": hard_maker(__name__),
}
