"""The exact method: a Markov chain over the two sides' states, in which a step is a round of combat.

No round raises a side's rank, so probability is passed down once, from the strongest pairs of states to the
weakest. Pairs of equal ranks form a block. Repairs make cycles within a block, which are iterated.
"""

from collections import defaultdict
from functools import lru_cache
from operator import itemgetter
from typing import TypeAlias

from starhall.games.ti4.odds.chances import added
from starhall.games.ti4.odds.fleet import EXPLODED, WIPED_OUT, Fire, Fleet, Moves, State
from starhall.games.ti4.odds.model import ATTACKER, DEFENDER, FLAGSHIP, NONE, Battle, Odds
from starhall.games.ti4.odds.prelude import Pair, Prelude, Spread, is_contested
from starhall.games.ti4.odds.tally import Tally

NEGLIGIBLE = 1e-10
"""A branch less likely than this is not followed. Together they move a chance by a few millionths at most."""

Branches: TypeAlias = list[tuple[Moves, Moves]]
"""Where a round leads. In a branch the two sides' moves are independent, and each has the likeliest first."""


class _Combatant:
    """One side in one round. It remembers each answer, since many pairs of states share it."""

    def __init__(self, fleet: Fleet, round: int) -> None:
        stances = fleet.army.stances
        self.fleet, self.stance = fleet, stances[min(round, len(stances) - 1)]
        self.sustainers = fleet.army.sustainers if self.stance.sustaining else ((), ())
        self.fires: list[Fire] = []
        self._counts_enemy = len(self.stance.guns[True][FLAGSHIP].dice) > 1
        self._fire_of_state: dict[tuple[State, int], int] = {}
        self._fire_of_units: dict[tuple[tuple[int, ...], int], int] = {}
        self._moves: dict[tuple[State, int, bool], Moves] = {}
        self._mended: dict[Pair, State] = {}

    def fire(self, state: State, enemy_large: int) -> int:
        """A place in `fires`. Damage makes no difference to it."""
        enemy_large *= self._counts_enemy
        if (number := self._fire_of_state.get((state, enemy_large))) is None:
            key = self.fleet.forces[state].units, enemy_large
            number = self._fire_of_units.setdefault(key, len(self.fires))
            self._fire_of_state[state, enemy_large] = number
            if number == len(self.fires):
                self.fires.append(self.fleet.fire(state, self.stance, enemy_large))
        return number

    def under_fire(self, state: State, enemy: "_Combatant", enemy_state: State) -> Moves:
        fire, facing = enemy.fire(enemy_state, self.fleet.large[state]), enemy.fleet.flagship[enemy_state]
        if (moves := self._moves.get((state, fire, facing))) is None:
            anywhere, on_large = enemy.fires[fire]
            moves = self.suffer(state, (added(anywhere, enemy.stance.afterwards), on_large), facing)
            self._moves[state, fire, facing] = moves
        return moves

    def suffer(self, state: State, fire: Fire, facing_flagship: bool) -> Moves:
        moves = self.fleet.suffer(state, fire, self.sustainers[facing_flagship])
        if self.fleet.heals:
            unmended, moves = moves, defaultdict(float)
            for lower, chance in unmended.items():
                if (after := self._mended.get((state, lower))) is None:
                    after = self._mended[state, lower] = self.fleet.mended(state, lower, self.stance)
                moves[after] += chance
        return dict(sorted(moves.items(), key=itemgetter(1), reverse=True))


class _Round:
    def __init__(self, fleets: tuple[Fleet, Fleet], number: int) -> None:
        self.attacker, self.defender = (_Combatant(fleet, number) for fleet in fleets)
        self.entangled = self.attacker.stance.answers_hits or self.defender.stance.answers_hits
        self.is_rolled = self.attacker.stance.scored is not None

    def branches(self, attacker: State, defender: State) -> Branches:
        if self.entangled:
            return self._entangled_branches(attacker, defender)
        ours, theirs = self.attacker, self.defender
        return [(ours.under_fire(attacker, theirs, defender), theirs.under_fire(defender, ours, attacker))]

    def _entangled_branches(self, attacker: State, defender: State) -> Branches:
        """A side scores once more if the other scores, so there is a branch for each case of who has."""
        sides, branches = (self.attacker, self.defender), []
        rolls = [side.fires[side.fire(state, 0)][0] for side, state in zip(sides, (attacker, defender))]  # noqa: B905
        answering = [side.stance.answers_hits for side in sides]
        for scored in ((False, False), (False, True), (True, False), (True, True)):
            fires = []
            for at, side in enumerate(sides):
                hits = (0.0, *rolls[at][1:]) if scored[at] else rolls[at][:1]
                # If both can, the one's extra hit is a hit for the other to answer.
                if answering[at] and (scored[1 - at] or (scored[at] and answering[1 - at])):
                    hits = (0.0, *hits)
                fires.append((added(hits, side.stance.afterwards), (1.0,)))
            ours = self.attacker.suffer(attacker, fires[DEFENDER], False)
            branches.append((ours, self.defender.suffer(defender, fires[ATTACKER], False)))
        return branches


class _Chain:
    def __init__(self, battle: Battle, negligible: float) -> None:
        self.battle, self.negligible = battle, negligible
        self.fleets = Fleet(battle.armies[ATTACKER]), Fleet(battle.armies[DEFENDER])
        self.mass: list[list[float]] = [[]]
        """The probability that waits at each pair of states, the attacker's first."""
        self.stalemate = 0.0

    def solve(self) -> Odds:
        start = Prelude(self.battle, self.fleets).play()
        self._make_room()
        for (attacker, defender), chance in start.items():
            self.mass[attacker][defender] = chance
        last = max(len(army.stances) for army in self.battle.armies) - 1
        for number in range(last):
            self._play_once(_Round(self.fleets, number))
        self._play_out(_Round(self.fleets, last))
        tally = Tally(self.battle.on_ground)
        for pair, chance in self._take_all().items():
            if EXPLODED in pair:
                tally.add(NONE, NONE, chance)
            elif not is_contested(pair):
                left = [fleet.forces[state].units for fleet, state in zip(self.fleets, pair, strict=True)]
                tally.add(left[ATTACKER], left[DEFENDER], chance)
        return tally.odds(self.stalemate)

    def _take_all(self) -> Spread:
        spread = {(ours, at): it for ours, row in enumerate(self.mass) for at, it in enumerate(row) if it}
        self.mass[:] = [[0.0] * len(row) for row in self.mass]
        return spread

    def _make_room(self) -> None:
        """For the states that have been met since the last time."""
        mass, height, width = self.mass, len(self.fleets[ATTACKER].forces), len(self.fleets[DEFENDER].forces)
        if missing := width - len(mass[0]):
            for row in mass:
                row.extend([0.0] * missing)
        while len(mass) < height:
            mass.append([0.0] * width)

    def _play_once(self, round: _Round) -> None:
        for pair, weight in self._take_all().items():
            # Hits on the table land even if those who scored them are gone.
            if is_contested(pair) or round.is_rolled:
                self._pass_on(weight, round.branches(*pair))
            else:
                self.mass[pair[ATTACKER]][pair[DEFENDER]] += weight

    def _play_out(self, round: _Round) -> None:
        attackers, defenders = (fleet.ranks for fleet in self.fleets)
        mass, negligible = self.mass, self.negligible
        for our_rank in range(len(attackers) - 1, 0, -1):
            for their_rank in range(len(defenders) - 1, 0, -1):
                block = {
                    (ours, theirs): weight
                    for ours in attackers[our_rank]
                    for theirs in defenders[their_rank]
                    if (weight := mass[ours][theirs]) > negligible
                }
                if not block:
                    continue
                if self.fleets[ATTACKER].heals or self.fleets[DEFENDER].heals:
                    self._leave_block(round, block, attackers[our_rank], defenders[their_rank])
                    continue
                for (ours, theirs), weight in block.items():
                    branches = round.branches(ours, theirs)
                    stay = sum(a.get(ours, 0.0) * d.get(theirs, 0.0) for a, d in branches)
                    if stay < 1.0:
                        self._pass_on(weight / (1.0 - stay), branches)
                    else:
                        self._give_way(theirs, weight)

    def _pass_on(self, weight: float, branches: Branches) -> None:
        """What falls back on a pair that has been dealt with is never read again."""
        self._make_room()
        mass, least = self.mass, self.negligible / weight
        for ours, theirs in branches:
            outcomes = [*theirs.items()]
            for attacker, chance in ours.items():
                while outcomes and outcomes[-1][1] * chance <= least:
                    outcomes.pop()
                if not outcomes:
                    break
                row, share = mass[attacker], chance * weight
                for defender, other in outcomes:
                    row[defender] += share * other

    def _leave_block(
        self, round: _Round, entering: Spread, attackers: list[State], defenders: list[State]
    ) -> None:
        """Finds how many rounds are fought from each pair of the block, and passes on what they lead to."""
        branches: dict[Pair, Branches] = {}
        within: dict[Pair, Spread] = {}
        waiting = dict(entering)
        rounds: Spread = defaultdict(float)
        exits: dict[Pair, bool] = {}

        def links(pair: Pair) -> Spread:
            if pair not in within:
                branches[pair], within[pair] = round.branches(*pair), defaultdict(float)
                for ours, theirs in branches[pair]:
                    staying = [(it, theirs[it]) for it in defenders if theirs.get(it)]
                    for attacker in attackers:
                        if chance := ours.get(attacker):
                            for defender, other in staying:
                                within[pair][attacker, defender] += chance * other
            return within[pair]

        def can_end(start: Pair) -> bool:
            seen, ahead = {start}, [start]
            for pair in ahead:
                if exits.get(pair) or sum(links(pair).values()) < 1.0 - 1e-12:
                    return True
                ahead += [it for it in links(pair) if it not in seen]
                seen.update(links(pair))
            return False

        while waiting:
            pair = next(iter(waiting))
            if (weight := waiting.pop(pair)) <= self.negligible:
                continue
            if pair not in exits:
                exits[pair] = can_end(pair)
            if not exits[pair]:
                self._give_way(pair[DEFENDER], weight)
                continue
            weight /= 1.0 - within[pair].get(pair, 0.0)
            rounds[pair] += weight
            for other, chance in within[pair].items():
                if other != pair:
                    waiting[other] = waiting.get(other, 0.0) + weight * chance
        self._make_room()
        for pair, weight in rounds.items():
            self._pass_on(weight, branches[pair])

    def _give_way(self, defender: State, weight: float) -> None:
        """Neither side can win, and nobody retreats, so the attacker loses everything (SPC-6)."""
        self.mass[WIPED_OUT][defender] += weight
        self.stalemate += weight


@lru_cache(maxsize=2048)
def solve(battle: Battle, negligible: float = NEGLIGIBLE) -> Odds:
    return _Chain(battle, negligible).solve()
