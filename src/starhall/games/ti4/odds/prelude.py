"""All that comes before the first combat roll: cannon or bombardment, opening abilities, and barrage."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TypeAlias

from starhall.games.ti4.abilities.factions.mentak import AMBUSHERS
from starhall.games.ti4.abilities.technologies import ASSAULT_SHIPS
from starhall.games.ti4.odds.chances import certain, repeated, total
from starhall.games.ti4.odds.fleet import EXPLODED, WIPED_OUT, Fleet, Moves, State
from starhall.games.ti4.odds.model import (
    ATTACKER,
    CRUISER,
    DEFENDER,
    DESTROYER,
    FLAGSHIP,
    KINDS,
    NO_HITS,
    Battle,
    Volley,
)

Pair: TypeAlias = tuple[State, State]
"""The attacker's state and the defender's. For an opener: its user's and the enemy's."""
Spread: TypeAlias = dict[Pair, float]
Opener: TypeAlias = Callable[[Fleet, Fleet, State, State], Spread | None]
"""Where an ability leads, or None if it cannot be used now."""


def is_contested(pair: Pair) -> bool:
    return min(pair) > EXPLODED


def _against(own: State, moves: Moves) -> Spread:
    return {(own, enemy): chance for enemy, chance in moves.items()}


def ambush(ours: Fleet, theirs: Fleet, own: State, enemy: State) -> Spread | None:
    units = ours.forces[own].units
    if not (dice := [die for kind, die in ours.army.ambushers for _ in range(units[kind])][:AMBUSHERS]):
        return None
    sustainers = theirs.army.sustainers[ours.flagship[own]]
    return _against(own, theirs.suffer(enemy, (total(dice), NO_HITS), sustainers))


def arc_secundus(ours: Fleet, theirs: Fleet, own: State, enemy: State) -> Spread | None:
    return {(ours.with_damage(own, FLAGSHIP, -1), enemy): 1.0} if ours.forces[own].damaged[FLAGSHIP] else None


def assault_cannon(ours: Fleet, theirs: Fleet, own: State, enemy: State) -> Spread | None:
    if ours.large[own] < ASSAULT_SHIPS or not theirs.large[enemy]:
        return None
    return {(own, theirs.without(enemy, theirs.first_to_go(enemy, large=True))): 1.0}


def dimensional_splicer(ours: Fleet, theirs: Fleet, own: State, enemy: State) -> Spread | None:
    """At the best ship that it would destroy, or else at the first that would sustain."""
    units, damaged, _ = theirs.forces[enemy]
    sustainers = theirs.army.sustainers[ours.flagship[own]]
    bare = [kind for kind in range(len(KINDS)) if damaged[kind] or (units[kind] and kind not in sustainers)]
    kind = bare[-1] if bare else next(kind for kind in sustainers if units[kind])
    return {(own, theirs.hit_one_ship(enemy, kind, damaged[kind] > 0, sustainers)): 1.0}


def impulse_core(ours: Fleet, theirs: Fleet, own: State, enemy: State) -> Spread | None:
    if not (martyrs := [kind for kind in (DESTROYER, CRUISER) if ours.forces[own].units[kind]]):
        return None
    sustainers = theirs.army.sustainers[ours.flagship[own]]
    return _against(ours.without(own, martyrs[0]), theirs.suffer(enemy, (NO_HITS, certain(1)), sustainers))


def indoctrination(ours: Fleet, theirs: Fleet, own: State, enemy: State) -> Spread | None:
    if not theirs.large[enemy]:
        return None
    return {(ours.with_infantry(own, 1), theirs.with_infantry(enemy, -1)): 1.0}


def the_alastor(ours: Fleet, theirs: Fleet, own: State, enemy: State) -> Spread | None:
    recruits = ours.forces[own].aboard + ours.army.garrisons
    return {(ours.with_infantry(own, recruits), enemy): 1.0} if recruits and ours.flagship[own] else None


OPENERS: dict[str, Opener] = {
    it.__name__: it
    for it in (
        ambush,
        arc_secundus,
        assault_cannon,
        dimensional_splicer,
        impulse_core,
        indoctrination,
        the_alastor,
    )
}
"""By the name of the ability in the game."""


class Prelude:
    def __init__(self, battle: Battle, fleets: tuple[Fleet, Fleet]) -> None:
        self.battle, self.fleets = battle, fleets

    def play(self) -> Spread:
        attacker, defender = (self._settled(it, it.state(it.army.force)) for it in self.fleets)
        spread: Spread = {(attacker, defender): 1.0}
        for volley in self.battle.volleys:
            spread = _then(spread, self._volley, volley)
        openers = (self.fleets[ATTACKER].army.openers, self.fleets[DEFENDER].army.openers)
        spread = _then(spread, self._open, self.battle.first_to_open, openers)
        return _then(spread, self._barrage)

    def _settled(self, fleet: Fleet, state: State) -> State:
        return state if self.battle.under_way else fleet.within_capacity(state)

    def _volley(self, pair: Pair, volley: Volley) -> Iterator[tuple[Pair, float]]:
        fleet, state, enemy = self.fleets[volley.victim], pair[volley.victim], pair[1 - volley.victim]
        facing_flagship = self.fleets[1 - volley.victim].flagship[enemy]
        hits, sustainers = volley.hits[facing_flagship], fleet.army.sustainers[facing_flagship]
        if volley.only:
            moves = {fleet.hit_one_ship(state, *volley.only, sustainers): 1.0}
        elif volley.aim == "fighters":
            moves = fleet.less_fighters(state, hits)
        else:
            fire = (NO_HITS, hits) if volley.aim == "large" else (hits, NO_HITS)
            moves = fleet.suffer(state, fire, sustainers)
        for lower, chance in moves.items():
            yield _seen_by(volley.victim, (self._settled(fleet, lower), enemy)), chance

    def _open(
        self, pair: Pair, first: int, unused: tuple[tuple[str, ...], tuple[str, ...]]
    ) -> Iterator[tuple[Pair, float]]:
        """The sides take turns, an ability at a time, until neither has one to use (TIM-5, TIM-8)."""
        for side in (first, 1 - first) if is_contested(pair) else ():
            for name in unused[side]:
                ours, theirs = self.fleets[side], self.fleets[1 - side]
                if (spread := OPENERS[name](ours, theirs, *_seen_by(side, pair))) is not None:
                    rest = tuple(it for it in unused[side] if it != name)
                    left = (unused[ATTACKER], rest) if side == DEFENDER else (rest, unused[DEFENDER])
                    after = {_seen_by(side, it): chance for it, chance in spread.items()}
                    yield from _then(after, self._open, 1 - side, left).items()
                    return
        yield pair, 1.0

    def _barrage(self, pair: Pair) -> Iterator[tuple[Pair, float]]:
        """Infantry aboard no longer matter from here on, so states that differ only in them are merged."""
        if not is_contested(pair):
            yield pair, 1.0
            return
        moves = []
        for side, fleet in enumerate(self.fleets):
            enemy = self.fleets[1 - side]
            hits = total(map(repeated, enemy.army.barrage, enemy.forces[pair[1 - side]].units))
            moves.append(fleet.less_fighters(fleet.state(fleet.forces[pair[side]]._replace(aboard=0)), hits))
        for attacker, chance in moves[ATTACKER].items():
            for defender, other in moves[DEFENDER].items():
                yield (attacker, defender), chance * other


def _seen_by(side: int, pair: Pair) -> Pair:
    """With this side's state first. It is its own inverse."""
    return (pair[1], pair[0]) if side == DEFENDER else pair


def _then(spread: Spread, happen: Callable[..., Iterator[tuple[Pair, float]]], *args: object) -> Spread:
    after: Spread = defaultdict(float)
    for pair, weight in spread.items():
        for outcome, chance in happen(pair, *args):
            if chance:
                after[(WIPED_OUT, WIPED_OUT) if EXPLODED in outcome else outcome] += weight * chance
    return after
