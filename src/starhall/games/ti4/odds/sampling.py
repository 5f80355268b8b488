"""Plays a battle out many times with the game's own rules, for what the exact method does not cover."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt

from msgspec.structs import replace

from starhall.games.ti4 import RULES
from starhall.games.ti4.components.box import AREAS_OF, PLANETS, SYSTEM_OF, TYPE_OF
from starhall.games.ti4.components.records import Area
from starhall.games.ti4.odds.matchup import Matchup
from starhall.games.ti4.odds.model import ATTACKER, DEFENDER, FIGHTER, INFANTRY, KINDS, Counts, Odds
from starhall.games.ti4.odds.policy import Policy
from starhall.games.ti4.odds.staging import area_of, stage
from starhall.games.ti4.odds.tally import Tally
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.combat import space_combat
from starhall.games.ti4.tactical.invasion import invasion
from starhall.games.ti4.tactical.space_cannon import space_cannon_offence
from starhall.games.ti4.units import count
from starhall.kernel.chance import Chance
from starhall.kernel.machine import Machine
from starhall.kernel.records import Event, events_for
from starhall.kernel.steps import Lane

WORK = 50_000
"""Unless told how many battles to play, it stops after about this many events, which is a few seconds."""
FEWEST, MOST = 100, 5_000
_Z = 1.96


def first_steps(matchup: Matchup) -> Lane:
    return Lane([invasion()] if matchup.place == "ground" else [space_combat(), space_cannon_offence()])


def sample(matchup: Matchup, battles: int | None = None, seed: int = 0) -> Odds:
    start = Machine(RULES, stage(matchup), Chance.from_seed(seed, b"odds"), first_steps(matchup))
    area, extras = area_of(matchup), [matchup.extras(side) for side in (ATTACKER, DEFENDER)]
    tally, played, work, stalemates = Tally(area in PLANETS), 0, 0, 0
    while played < (battles or FEWEST) or (battles is None and work < WORK and played < MOST):
        machine = start.clone()
        policy, reports = Policy(machine.state, extras), machine.resume()
        while not machine.over:
            prompt = machine.prompts()[0]
            reports += machine.apply(prompt.seat, policy.choose(prompt)).reports
            work += 1
        events = events_for(None, reports)
        attacker, defender = (_left(machine.state, seat, area, events) for seat in (ATTACKER, DEFENDER))
        tally.add(attacker, defender, 1.0)
        stalemates += any(it.key == "stalemate" for it in events)
        start.chance, played, work = machine.chance, played + 1, work + len(events)
    odds = tally.odds(stalemates)
    error = max(_margin(it, played) for it in (odds.attacker, odds.draw, odds.defender))
    return replace(odds, samples=played, error=error)


def _margin(chance: float, battles: int) -> float:
    """How far Wilson's 95% interval reaches from the share seen. It is not 0 for a share of 0."""
    spread = _Z * _Z / battles
    centre = (chance + spread / 2) / (1 + spread)
    return abs(centre - chance) + _Z * sqrt((chance * (1 - chance) + spread / 4) / battles) / (1 + spread)


def _left(game: Imperium, seat: int, area: Area, events: Iterable[Event]) -> Counts:
    """As the combat ended: before capacity counted again, and before fighters or infantry went back."""
    player, on_ground = game.players[seat], area in PLANETS
    left = [0 if on_ground and unit != "infantry" else count(player, area, unit) for unit in KINDS]
    adrift: Counter[str] = Counter()
    over = enlisted = False
    for event in events:
        over = over or event.key == "combat_over"
        if event.args.get("seat") != seat:
            continue
        enlisted = enlisted or event.key == "enlisted"
        if (over and not on_ground and event.key == "removed") or (on_ground and event.key == "redeployed"):
            adrift.update({TYPE_OF[piece]: number for piece, number in event.args["units"].items()})
    left[FIGHTER] += adrift["fighter"]
    if not on_ground:
        infantry = sum(count(player, it, "infantry") for it in AREAS_OF[SYSTEM_OF[area]]) + adrift["infantry"]
        left[INFANTRY] = infantry if enlisted else 0
    return tuple(left)
