"""Finds the best way to finish an action after each option, by a beam search that the network guides."""

from collections.abc import Container, Hashable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from starhall.bots.network import Network
from starhall.bots.transgalactica.hard.features import Survey
from starhall.bots.transgalactica.hard.forecast import Forecast, forecasts
from starhall.bots.transgalactica.search import FREE, rehearsal
from starhall.games.transgalactica.state import Galaxy, Stock
from starhall.games.transgalactica.turns import invite_followers, turn, wrap_up
from starhall.kernel.flow import Flow
from starhall.kernel.machine import Machine
from starhall.kernel.records import DONE, PASS, Prompt, Seat
from starhall.kernel.steps import Step, Steps

_FLYING = ("explore", "move", "jump")
_FLIGHTS = ("move:", "drift:", "warp:", "jump:")


class Effort(NamedTuple):
    tried: int
    """How many flights, missions or bundles are tried at a prompt. Of payments, it is half as many."""
    width: int
    """How many alike ways of flying are followed up. Of other alike choices, it is half as many."""
    moves: int
    """After so many in one search, each option is finished in the first way found."""


QUICK, THOROUGH = Effort(2, 2, 200), Effort(8, 6, 2000)


class Plan(NamedTuple):
    options: tuple[str, ...]
    forecast: Forecast
    after: Galaxy


class _Action(Machine):
    """It stops when the action, or the free action, is done."""

    __slots__ = ()

    def _call(self, step: Step, flow: Flow) -> Steps:
        kind = step.kind
        if kind is invite_followers or ((kind is wrap_up or kind is turn) and not flow.answers):
            return ()
        return kind.run(self.state, flow, *step.args)


_Line = tuple[tuple[str, ...], Machine]


class Planner:
    """For one prompt. It leaves the machine as it was."""

    def __init__(self, network: Network, machine: Machine, seat: Seat, effort: Effort) -> None:
        self._network, self._seat, self._effort = network, seat, effort
        short = rehearsal(machine, seat)
        self._root = _Action(short.rules, short.state, short.chance, short.main)
        self._root.telling = False
        self._survey = Survey(machine.state, seat)
        self.moves = 0

    def standing(self, *options: str) -> Plan:
        """For options that change nothing."""
        game = self._root.state
        return Plan(options, forecasts(self._network, [self._survey(game)])[0], game)

    def plans(self, options: Iterable[str], copied: Iterable[str] = ()) -> list[Plan]:
        """The best for each option, the best first. The omni action is not used to take those in `copied`."""
        start: _Line = ((), self._root)
        lines, done, needless = [self._after(start, it) for it in options], list[_Line](), set(copied)
        while lines:
            # Lines with the same business left can be compared before it is done.
            alike: dict[Hashable, list[_Line]] = {}
            for line in lines:
                path, machine = line
                prompt = machine.main.prompt
                if prompt is None or prompt.seat != self._seat:
                    done.append(line)
                else:
                    aim = [it for it in path if it.startswith(("action:", "choice:"))]
                    alike.setdefault((path[0], *aim, prompt.kind, len(machine.main.steps)), []).append(line)
            lines = []
            for group in alike.values():
                for line in self._kept(group):
                    prompt = line[1].main.prompt
                    assert prompt is not None
                    ways = self.ways(line[1].state, prompt, needless if line[0] == ("main:omni",) else set())
                    hurried = self.moves > self._effort.moves
                    lines += [self._after(line, it) for it in (ways[:1] if hurried else ways)]
        found: dict[str, Plan] = {}
        for (path, machine), forecast in zip(done, self._judged(done), strict=True):
            if path[0] not in found or forecast.score > found[path[0]].forecast.score:
                found[path[0]] = Plan(path, forecast, machine.state)
        return sorted(found.values(), key=lambda it: -it.forecast.score)

    def _kept(self, group: list[_Line]) -> list[_Line]:
        prompt, width = group[0][1].main.prompt, self._effort.width
        if prompt is None or prompt.kind not in _FLYING:
            width //= 2
        if len(group) <= width:
            return group
        # Two ways to the same position count once.
        distinct = dict(zip(self._judged(group[::-1]), group[::-1], strict=True))
        return [distinct[it] for it in sorted(distinct, reverse=True)[:width]]

    def _judged(self, lines: list[_Line]) -> list[Forecast]:
        return forecasts(self._network, [self._survey(it.state) for _, it in lines])

    def _after(self, line: _Line, option: str) -> _Line:
        self.moves += 1
        machine = line[1].clone()
        # A follower has no free actions. They are slow to list, and are judged at their own prompt.
        machine.state.following = "omni"
        machine.apply(self._seat, option)
        return (*line[0], option), machine

    def ways(self, game: Galaxy, prompt: Prompt, needless: Container[str] = ()) -> list[str]:
        """The options worth trying, apart from free actions."""
        options = [it for it in prompt.options if not it.startswith(FREE)]
        amounts, tried = prompt.context.get("amounts", {}), self._effort.tried
        if prompt.kind in ("resources", "pay", "deal"):
            sign, stock = 1 if prompt.kind == "resources" else -1, game.players[self._seat].stock
            bundles = sorted(amounts, key=lambda it: -_handiness(stock, sign, *amounts[it].values()))
            return bundles[: tried if sign > 0 else tried // 2] + [it for it in options if it not in amounts]
        if prompt.kind == "mission":
            taking = [it for it in options if it != PASS]
            promise = partial(self._survey.prospects.promise, game)
            taking.sort(key=lambda it: sum(map(promise, it.split(":")[2:])) - promise(it.split(":")[1]))
            return taking[:tried] + [PASS] * (not taking or taking[0].startswith("swap:"))
        if prompt.kind not in _FLYING:
            return [it for it in options if it not in needless] or options
        rest = [it for it in options if not it.startswith(_FLIGHTS)]
        if any(it.startswith("fight:") for it in rest):
            rest.remove(DONE)
        onward = max(0, prompt.context.get("steps", 1) - 1)

        def lure(option: str) -> float:
            fare = sum(amounts[option].values()) if option in amounts else 1.5 * option.startswith("warp:")
            return self._survey.prospects.lure(game, option.rpartition(":")[2], onward) - 0.7 * fare

        flights = [it for it in options if it.startswith(_FLIGHTS)]
        flights = [it for it in flights if not (it.startswith("move:") and f"drift:{it[5:]}" in options)]
        return rest + sorted(flights, key=lure, reverse=True)[:tried]


@lru_cache(maxsize=8192)
def _handiness(stock: Stock, sign: int, *bundle: int) -> float:
    """Of a stock, once a bundle is taken or paid: each further piece of a kind is of less use."""
    ore, energy, alien, credit = (held + sign * it for held, it in zip(stock, bundle, strict=True))
    return 4.2 * (1 - 0.8**ore) + 4 * (1 - 0.8**energy) + 2 * (1 - 0.55**alien) + 1.1 * credit
