"""The user's own bots that a server offers. Requests know them only by the names that its host gave."""

import os
import re
from collections.abc import Hashable, Mapping
from functools import lru_cache
from pathlib import Path
from random import Random

import msgspec
from msgspec import Struct

from starhall.bots.own import BotError, OwnBot, load, locate
from starhall.kernel.errors import quoted
from starhall.kernel.records import message
from starhall.kernel.turn import Bot

VARIABLE = "STARHALL_SERVED_BOTS"
"""Set by `serve --bot`: the environment reaches every process that the server starts."""

_RESERVED = ("me", "open", "random", "easy", "normal", "hard")
_MOST_KEPT = 64


class ServedBot(Struct, frozen=True):
    """Its code is loaded only where it has to think."""

    name: str
    game: str | None
    """None: every game."""
    bot: str
    base: str

    def __call__(self, random: Random) -> Bot:
        return load(_located(self))()

    def at(self, chair: Hashable) -> Bot:
        """The object that this process last used for a seat of a game, if it still has it."""
        return _kept(self, chair)


def check_name(bot: ServedBot, others: list[ServedBot]) -> None:
    name = bot.name
    rivals = [it.name for it in others if None in (it.game, bot.game) or it.game == bot.game]
    if not re.fullmatch(r"\w([\w .-]{0,22}\w)?", name):
        raise BotError(message("bot-name", name=quoted(name)))
    if name.lower() in _RESERVED or name in rivals:
        raise BotError(message("bot-name-taken", name=quoted(name)))


def offer(bots: list[ServedBot]) -> None:
    """To this process, and those that it starts from now on."""
    if bots:
        os.environ[VARIABLE] = msgspec.json.encode(bots).decode()


def served_bots(game: str) -> Mapping[str, ServedBot]:
    return {it.name: it for it in _decoded(os.environ.get(VARIABLE) or "[]") if it.game in (None, game)}


@lru_cache(maxsize=1)
def _decoded(text: str) -> list[ServedBot]:
    return msgspec.json.decode(text, type=list[ServedBot])


@lru_cache(maxsize=_MOST_KEPT)
def _located(served: ServedBot) -> OwnBot:
    return locate(served.bot, Path(served.base))


@lru_cache(maxsize=_MOST_KEPT)
def _kept(served: ServedBot, chair: Hashable) -> Bot:
    return served(Random())
