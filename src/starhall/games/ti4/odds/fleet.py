"""The states that one side can be in, and how hits take it from one to another.

States are numbered as they are met, so that the chain works on small integers.
"""

from collections import defaultdict
from typing import TypeAlias

from starhall.games.ti4.odds.chances import added, certain, repeated
from starhall.games.ti4.odds.model import (
    FIGHTER,
    FLAGSHIP,
    INFANTRY,
    KINDS,
    NO_HITS,
    NONE,
    Army,
    Chances,
    Counts,
    Force,
    Kind,
    Stance,
)

State: TypeAlias = int
Moves: TypeAlias = dict[State, float]
Fire: TypeAlias = tuple[Chances, Chances]
"""Hits that can go anywhere, and hits that must go to non-fighters."""
Sustainers: TypeAlias = tuple[Kind, ...]

WIPED_OUT: State = 0
EXPLODED: State = 1
"""Wiped out, along with the enemy."""

_ALL = range(len(KINDS))
_LARGE_FIRST = (*_ALL[1:], FIGHTER)


def changed(counts: Counts, kind: Kind, change: int) -> Counts:
    return (*counts[:kind], counts[kind] + change, *counts[kind + 1 :])


class Fleet:
    def __init__(self, army: Army) -> None:
        self.army = army
        self.heals = army.flagship_mends or army.stances[-1].mends
        self.forces = [Force(NONE), Force(NONE)]
        self.ranks: list[list[State]] = [[]]
        """The states by a strength that no round can raise. Without repairs, any hit lowers it."""
        self.flagship = [False, False]
        self.large = [0, 0]
        self._armoured = {*army.sustainers[0], *army.sustainers[1]}
        self._numbers: dict[Force, State] = {}
        self._ladders: dict[tuple[State, Sustainers], list[State]] = {}

    def state(self, force: Force) -> State:
        if (number := self._numbers.get(force)) is not None:
            return number
        units, damaged, _ = force
        if not (rank := sum(units)):
            return WIPED_OUT
        number = self._numbers[force] = len(self.forces)
        self.forces.append(force)
        self.flagship.append(units[FLAGSHIP] > 0)
        self.large.append(rank - units[FIGHTER])
        if not self.heals:
            rank += sum(units[kind] - damaged[kind] for kind in self._armoured)
        self.ranks += [[] for _ in range(len(self.ranks), rank + 1)]
        self.ranks[rank].append(number)
        return number

    def without(self, state: State, kind: Kind, damaged_one: bool = True) -> State:
        units, damaged, aboard = self.forces[state]
        if kind == FLAGSHIP and self.army.flagship_explodes:
            return EXPLODED
        if damaged_one and damaged[kind]:
            damaged = changed(damaged, kind, -1)
        return self.state(Force(changed(units, kind, -1), damaged, aboard))

    def with_damage(self, state: State, kind: Kind, change: int) -> State:
        units, damaged, aboard = self.forces[state]
        return self.state(Force(units, changed(damaged, kind, change), aboard))

    def first_to_go(self, state: State, large: bool) -> Kind:
        units = self.forces[state].units
        return next(kind for kind in (_LARGE_FIRST if large else _ALL) if units[kind])

    def _hit(self, state: State, sustainers: Sustainers, large: bool) -> tuple[State, int]:
        """The state after one hit, and how many hits that has used up."""
        units, damaged, _ = self.forces[state]
        for kind in sustainers:
            if units[kind] > damaged[kind]:
                return self.with_damage(state, kind, 1), self.army.hits_per_sustain
        return self.without(state, self.first_to_go(state, large)), 1

    def _ladder(self, state: State, sustainers: Sustainers) -> list[State]:
        """The state after each number of hits, until nothing is left."""
        if state <= EXPLODED:
            return [state]
        if (ladder := self._ladders.get((state, sustainers))) is None:
            lower, used = self._hit(state, sustainers, large=False)
            ladder = [state, *[lower] * (used - 1), *self._ladder(lower, sustainers)]
            self._ladders[state, sustainers] = ladder
        return ladder

    def suffer(self, state: State, fire: Fire, sustainers: Sustainers) -> Moves:
        anywhere, on_large = fire
        if on_large == NO_HITS and self.army.hits_per_sustain == 1:  # By far the commonest case.
            ladder = self._ladder(state, sustainers)
            last = len(ladder) - 1
            hits_taken = anywhere if len(anywhere) <= last else (*anywhere[:last], sum(anywhere[last:]))
            return dict(zip(ladder, hits_taken, strict=False))
        moves: Moves = {}
        spare = 0  # What the last sustain can cancel beyond the hits taken so far.
        for hits, weight in enumerate(on_large):
            if hits and not spare and state > EXPLODED:
                state, spare = self._hit(state, sustainers, large=True)
            spare = max(spare - 1, 0)
            ladder = [state] * spare + self._ladder(state, sustainers)
            for lower, chance in zip(ladder, anywhere, strict=False):
                moves[lower] = moves.get(lower, 0.0) + weight * chance
            if len(anywhere) > len(ladder):
                moves[ladder[-1]] += weight * sum(anywhere[len(ladder) :])
        return moves

    def hit_one_ship(self, state: State, kind: Kind, damaged: bool, sustainers: Sustainers) -> State:
        """Only that ship may sustain it (FAC-12)."""
        if kind in sustainers and not damaged:
            return self.with_damage(state, kind, 1)
        return self.without(state, kind, damaged)

    def less_fighters(self, state: State, hits: Chances) -> Moves:
        units, damaged, aboard = self.forces[state]
        moves: Moves = defaultdict(float)
        for number, chance in enumerate(hits):
            left = changed(units, FIGHTER, -min(number, units[FIGHTER]))
            moves[self.state(Force(left, damaged, aboard)) if state > EXPLODED else state] += chance
        return moves

    def within_capacity(self, state: State) -> State:
        """Fighters go before infantry, as they do to hits."""
        units, damaged, aboard = self.forces[state]
        if (hold := self.army.hold) is None or state <= EXPLODED:
            return state
        room = hold.other_capacity + sum(map(int.__mul__, units, hold.capacity))
        flying = max(hold.fleet_limit - self.large[state], 0) * hold.fighters_per_token
        excess = units[FIGHTER] - max(room - aboard, 0) - hold.berths - flying
        return self.state(Force(changed(units, FIGHTER, -max(excess, 0)), damaged, min(aboard, room)))

    def with_infantry(self, state: State, number: int) -> State:
        units, damaged, aboard = self.forces[state]
        return self.state(Force(changed(units, INFANTRY, number), damaged, aboard))

    def mended(self, before: State, state: State, stance: Stance) -> State:
        """After a round's repair, and the flagship's at the start of the next.

        Of two damaged ships alike, the one lost was the one that could not be repaired. The one repaired is
        the one that will be given up last.
        """
        if stance.mends:
            old, now = self.forces[before].damaged, self.forces[state].damaged
            for kind in reversed(_ALL):
                if now[kind] and old[kind] > stance.sustained[kind]:
                    state = self.with_damage(state, kind, -1)
                    break
        if self.army.flagship_mends and self.forces[state].damaged[FLAGSHIP]:
            state = self.with_damage(state, FLAGSHIP, -1)
        return state

    def fire(self, state: State, stance: Stance, enemy_large: int) -> Fire:
        if stance.scored:
            hits, on_large = stance.scored
            return certain(hits - on_large), certain(on_large)
        fire = [NO_HITS, NO_HITS]
        for gun, number in zip(stance.guns[self.flagship[state]], self.forces[state].units, strict=True):
            if number:
                dice = gun.dice[min(enemy_large, len(gun.dice) - 1)]
                fire[gun.on_large] = added(fire[gun.on_large], repeated(gun.die, number * dice))
        return fire[0], fire[1]
