"""Bots for Twilight Imperium. They weigh everything in resources, and look no further than one action."""

from functools import partial

from starhall.bots.registry import BotMaker
from starhall.bots.ti4.player import ImperiumBot
from starhall.bots.ti4.position import EASY, NORMAL

BOTS: dict[str, BotMaker] = {"easy": partial(ImperiumBot, EASY), "normal": partial(ImperiumBot, NORMAL)}
