"""Finds a game's bots through the entry point `starhall.bots`."""

import os
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache, partial
from importlib import import_module
from importlib.metadata import entry_points
from random import Random
from typing import Any, TypeAlias

from starhall.bots.served import ServedBot, served_bots
from starhall.kernel.errors import SetupError, quoted
from starhall.kernel.machine import Machine
from starhall.kernel.options import Options
from starhall.kernel.records import Message, message
from starhall.kernel.registry import find_rules
from starhall.kernel.turn import Bot, Turn

BotMaker: TypeAlias = Callable[[Random], Bot]
"""A bot keeps nothing between decisions, so a table can make a new one for each."""


class RandomBot:
    """Any option, with equal chances. It plays every game."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, turn: Turn) -> str:
        return self._random.choice(turn.prompt.options)


def hard_maker(package: str) -> BotMaker:
    """For the package's `hard.player.HardBot`. That loads NumPy, so it is imported only when it plays."""
    return partial(_hard, package)


def _hard(package: str, random: Random) -> Bot:
    bot: Bot = import_module(f"{package}.hard.player").HardBot(random)
    return bot


def bots_of(game: str) -> Mapping[str, BotMaker]:
    """By name: the game's own from the weakest, and then those that this server's host has added."""
    return {**_built_in(game), **served_bots(game)}


@lru_cache(maxsize=16)
def _built_in(game: str) -> Mapping[str, BotMaker]:
    makers: dict[str, BotMaker] = {"random": RandomBot}
    for entry in entry_points(group="starhall.bots", name=game):
        makers |= entry.load()
    return makers


def find_bot(game: str, name: str) -> BotMaker:
    title, makers = find_rules(game).name, bots_of(game)
    if name not in makers:
        raise SetupError(message("setup-unknown-bot", bot=quoted(name), game=title, known=", ".join(makers)))
    return makers[name]


def bots_package(game: str) -> str | None:
    return next((entry.module for entry in entry_points(group="starhall.bots", name=game)), None)


def check_weights(game: str) -> None:
    """Raises `SetupError` before play begins, if `hard` is to play with a file that does not fit the game."""
    if os.environ.get("STARHALL_WEIGHTS"):
        from starhall.bots.network import shipped_network  # It loads NumPy.

        shipped_network(f"{bots_package(game)}.hard")


def table_bot(game: str, name: str, chair: Hashable, random: Random) -> Bot:
    """For one decision at a table, which plays on when its host no longer offers the bot."""
    makers = bots_of(game)
    make = makers.get(name) or makers.get("normal", RandomBot)
    return make.at(chair) if isinstance(make, ServedBot) else make(random)


def check_line_up(game: str, players: int, bots: Iterable[str], options: Mapping[str, Any]) -> Options:
    """Raises `SetupError` with every mistake, or gives the options with their defaults filled in."""
    rules = find_rules(game)
    mistakes: list[Message] = []
    for name in dict.fromkeys(bots):
        try:
            find_bot(game, name)
        except SetupError as error:
            mistakes += error.causes
    try:
        # Only a set-up finds options that do not go with the number of players.
        trial, _ = Machine.start(rules, players, None, options)
    except SetupError as error:
        mistakes += error.causes
    if mistakes:
        raise SetupError(*mistakes)
    chosen: Options = trial.state.options
    return chosen
