"""Starhall: space board games on one engine. What is exported here is public; the rest is private."""

from starhall.kernel.errors import IllegalMove, SaveError, SetupError, StarhallError
from starhall.kernel.game import Game, load, new_game
from starhall.kernel.records import Event, Prompt, Result
from starhall.kernel.turn import Bot, Turn

__all__ = [
    "Bot",
    "Event",
    "Game",
    "IllegalMove",
    "Prompt",
    "Result",
    "SaveError",
    "SetupError",
    "StarhallError",
    "Turn",
    "load",
    "new_game",
]
