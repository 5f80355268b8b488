"""The tactical action under way."""

from msgspec.structs import replace

from starhall.games.ti4.state import Combat, Imperium, Stage, Tactical


def tactical(game: Imperium) -> Tactical:
    assert game.tactical is not None
    return game.tactical


def combat(game: Imperium) -> Combat:
    assert game.combat is not None
    return game.combat


def enter(game: Imperium, stage: Stage) -> Tactical:
    game.tactical = replace(tactical(game), stage=stage)
    return game.tactical
