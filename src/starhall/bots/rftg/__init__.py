"""Bots for Race for the Galaxy. They read their seat's view, and nothing else."""

from functools import partial

from starhall.bots.registry import BotMaker
from starhall.bots.rftg.player import RaceBot
from starhall.bots.rftg.taste import EASY, NORMAL

BOTS: dict[str, BotMaker] = {"easy": partial(RaceBot, EASY), "normal": partial(RaceBot, NORMAL)}
