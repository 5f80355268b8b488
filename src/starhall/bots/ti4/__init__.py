"""The bots for Twilight Imperium."""

from starhall.bots.registry import BotMaker

BOTS: dict[str, BotMaker] = {}
