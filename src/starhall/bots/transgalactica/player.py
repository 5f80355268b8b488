"""Chooses the option that most raises the estimated final score, less what its worker could earn later."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from statistics import fmean

from starhall.bots.transgalactica.judge import Judge
from starhall.bots.transgalactica.search import FREE, Search, rehearsal
from starhall.bots.transgalactica.worth import Prices, prices
from starhall.games.transgalactica.state import Galaxy
from starhall.kernel.machine import Machine
from starhall.kernel.records import PASS, Seat
from starhall.kernel.turn import Turn

_OPENERS = ("boost", "wormhole_access", "use_occupied_action")
"""Effects that are worth only what the turn's action then makes of them."""


@dataclass(frozen=True)
class Level:
    foresight: float
    width: int
    """How many of a ship's first steps are followed up."""
    noise: float
    """In VP."""


EASY = Level(foresight=0.55, width=1, noise=1.3)
NORMAL = Level(foresight=1.0, width=2, noise=0.02)


class GalaxyBot:
    def __init__(self, level: Level, random: Random) -> None:
        self._level, self._random = level, random

    def choose(self, turn: Turn) -> str:
        prompt, seat = turn.prompt, turn.prompt.seat
        options = [it for it in prompt.options if not it.startswith("exchange:")]
        if len(options) == 1:
            return options[0]
        machine = rehearsal(turn.sample()._machine, seat)
        game: Galaxy = machine.state
        known = _prices(game, seat, placing=prompt.kind in ("turn", "follow"))
        if prompt.kind == "draft":
            return self._best(_draft_values(known, options))
        judge = Judge(seat, known, self._level.foresight)
        search, now = Search(seat, judge, self._level.width), judge(game)
        free = {it: search.value(machine, it) - now for it in options if it.startswith(FREE)}
        if free and max(free.values()) > 0.05:
            return max(free, key=free.__getitem__)
        rest = [it for it in options if it not in free]
        if prompt.kind not in ("turn", "follow"):
            rest = search.likely(game, prompt, self._level.width + 2)
            if len(rest) == 1:
                return rest[0]
            return self._best({it: search.value(machine, it, narrow=prompt.kind == "explore") for it in rest})
        gains = _gains(search, machine, seat, rest, now, known)
        for option in free if prompt.kind == "turn" else ():
            token = game.box.tokens.get(option.partition(":")[2])
            if token and all(it.do in _OPENERS for it in token.effects):
                opened = search.after(machine, option)
                if (then := opened.main.prompt) and then.kind == "turn":
                    placing = (it for it in then.options if not it.startswith(FREE))
                    gains[option] = max(_gains(search, opened, seat, placing, now, known).values()) - 0.1
        return self._best(gains)

    def _best(self, values: dict[str, float]) -> str:
        return max(values, key=lambda it: values[it] + self._random.gauss(0, self._level.noise))


def _prices(game: Galaxy, seat: Seat, *, placing: bool) -> Prices:
    player = game.players[seat]
    if game.stage in ("draft", "income"):
        return prices(
            game.box, game.last_round - game.round + (game.stage == "draft"), game.last_round - game.round + 1
        )
    workers = player.captains + player.ready_crew + (player.lieutenant == "ready") - placing
    incomes = game.last_round - game.round
    return prices(game.box, incomes, incomes + min(4, max(0, workers)) / 5)


def _gains(
    search: Search, machine: Machine, seat: Seat, options: Iterable[str], now: float, known: Prices
) -> dict[str, float]:
    """A planet or a follow is judged once, for the cheapest worker that can take it."""
    game, gains, tried = machine.state, {PASS: 0.0}, set()
    for option in options:
        verb, *_, worker = option.split(":") if option != PASS else (PASS, "")
        place = (
            option.removesuffix(worker) if verb in ("planet", "follow") and worker != "lieutenant" else option
        )
        if option != PASS and place not in tried:
            tried.add(place)
            kept = 0.0 if verb == "main" or option == "private:captain" else _kept(game, seat, worker, known)
            gains[option] = search.value(machine, option) - now - kept
    return gains


def _kept(game: Galaxy, seat: Seat, worker: str, known: Prices) -> float:
    """What the worker is likely to earn if it waits."""
    player = game.players[seat]
    if worker == "captain":
        spaces = 8 - len({it.space for it in game.placements if it.role == "main"})
        return (2.0 + 2.0 * known.urge) * min(1.0, spaces / 3) if game.following else 0.0
    leaders = sum(it.captains for it in game.players) - player.captains
    waiting = 1 if worker == "lieutenant" else player.ready_crew
    spare = max(0.0, leaders + 0.5 - waiting + 1) if leaders else 0.0
    return (1.0 + 1.4 * known.urge) * (1.5 if worker == "lieutenant" else 1) * spare / (spare + 1.5)


def _draft_values(known: Prices, options: list[str]) -> dict[str, float]:
    """Each over the average of its kind, as one of the other kind will be left."""
    box, values = known.box, {}
    for option in options:
        verb, *names = option.split(":")
        if verb == "wealth":
            values[option] = sum(known.of(box.wealth[it].effects) for it in names)
        else:
            powers = box.abilities[names[0]].powers
            values[option] = known.powers(powers) + known.at_once(powers)
    return {
        option: value - fmean(it for other, it in values.items() if other[0] == option[0])
        for option, value in values.items()
    }
