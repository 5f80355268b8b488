"""Asks a game's own stat blocks and modifiers what each side of a battle can do.

The questions are put to a scratch copy of the public state, in which the combat has begun. Of the units in a
combat, the rules let only two things change dice and sustains: whether a side still has its flagship, and how
many non-fighter ships a flagship faces. So each question is asked once for each of those cases.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import ABILITIES
from starhall.games.ti4.components.box import AREAS_OF, DAMAGED, PLANETS, SHIPS, SYSTEM_OF, TYPE_OF
from starhall.games.ti4.components.records import Area, Dice
from starhall.games.ti4.galaxy import wormholes
from starhall.games.ti4.limits import berths, capacity, fleet_limit
from starhall.games.ti4.odds.chances import certain, of_faces, repeated, rerolled, total
from starhall.games.ti4.odds.model import (
    ATTACKER,
    CRUISER,
    DEFENDER,
    DESTROYER,
    FLAGSHIP,
    KINDS,
    NO_HITS,
    NONE,
    Army,
    Battle,
    Chances,
    Force,
    Gun,
    Hold,
    Kind,
    Stance,
    Volley,
)
from starhall.games.ti4.odds.moment import Moment
from starhall.games.ti4.odds.prelude import OPENERS
from starhall.games.ti4.seats import clockwise
from starhall.games.ti4.sheet import has, sheet
from starhall.games.ti4.state import Combat, Die, Effect, Hits, Imperium, Side, Tactical
from starhall.games.ti4.tactical.combat import combat_bonus, combatants
from starhall.games.ti4.tactical.dice import combat_hits, hits_of, succeeds, with_extra_dice
from starhall.games.ti4.tactical.hits import can_sustain
from starhall.games.ti4.tactical.invasion import bombardable, bombers, is_shielded
from starhall.games.ti4.tactical.space_cannon import guns_of
from starhall.games.ti4.units import count, force
from starhall.games.ti4.usable import abilities_in, affordable
from starhall.kernel.records import Seat

FACES = range(1, 11)
REROLLS = ("munitions_reserves_round", "war_funding_round")
COSTLY_OPENERS = ("impulse_core", "indoctrination")


@dataclass(frozen=True)
class Plan:
    """What the sides mean to spend, beyond the policy."""

    rounds: Sequence[Sequence[Effect]] = ()
    """The effects that they will bring about in each of the next rounds."""
    openers: Sequence[tuple[Seat, str]] = ()


NO_PLAN = Plan()


def scratch(game: Imperium) -> Imperium:
    """A copy without secrets, in which a force can be replaced. Forces themselves are still shared."""
    players = [replace(player, units=dict(player.units)) for player in game.players]
    return replace(game, players=players, secrets=[], action_deck=[], secret_deck=[], agenda_deck=[])


def read_battle(
    game: Imperium, area: Area, attacker: Seat, defender: Seat, moment: Moment, plan: Plan = NO_PLAN
) -> Battle:
    """`game` is a `scratch` copy, and is used up."""
    return _Reader(game, area, (attacker, defender), moment, plan).battle()


def _volley(guns: Iterable[tuple[str, Dice]], bonus: int = 0) -> Chances:
    """Dice that no change to combat rolls touches (DIE-2)."""
    return total(
        repeated(of_faces([succeeds(Die(unit, gun.hit, it, bonus)) for it in FACES]), gun.dice * number)
        for (unit, gun), number in Counter(guns).items()
    )


class _Reader:
    def __init__(
        self, game: Imperium, area: Area, seats: tuple[Seat, Seat], moment: Moment, plan: Plan
    ) -> None:
        self.game, self.area, self.seats, self.moment, self.plan = game, area, seats, moment, plan
        self.system, self.on_ground = SYSTEM_OF[area], area in PLANETS
        if not (moment.under_way and game.combat):
            game.combat = Combat(area, Side(seats[ATTACKER]), Side(seats[DEFENDER]))
        if game.tactical is None or (game.tactical.seat, game.tactical.system) != (seats[0], self.system):
            game.tactical = Tactical(seats[ATTACKER], self.system)
        self.sides = game.combat.attacker, game.combat.defender
        self.forces = [self._force(seat) for seat in seats]
        self.effects = game.effects

    def battle(self) -> Battle:
        volleys = (*self._pending_hits(), *self._bombardment(), *self._cannons())
        opening = self.moment.window(self._window("start_{}_combat"))
        first = DEFENDER if opening and opening.after == self.seats[ATTACKER] else ATTACKER
        armies = self._army(ATTACKER), self._army(DEFENDER)
        return Battle(armies, self.on_ground, volleys, self.moment.under_way, first)

    def _window(self, name: str) -> str:
        return name.format("ground" if self.on_ground else "space")

    def _can_use(self, seat: Seat, name: str, window: str | None = None) -> bool:
        """With a window: whether its chance in this round is still to come."""
        game, ability = self.game, ABILITIES[name]
        if not has(game, seat, ability.needs):
            return False
        if window and ((it := self.moment.window(window)) is None or (seat, name) in it.used):
            return False
        return affordable(game, seat, ability.source, ability.cost) and modifiers.may_use(
            game, seat, True, ability.source, ability.optional
        )

    def _force(self, seat: Seat) -> Force:
        there = Counter(combatants(self.game, seat))
        damaged = tuple(there[DAMAGED[unit]] for unit in KINDS)
        units = tuple(there[unit] + it for unit, it in zip(KINDS, damaged, strict=True))
        return Force(
            units, damaged, count(self.game.players[seat], self.area, "infantry") - there["infantry"]
        )

    def _suppose(self, seat: Seat, **changes: int) -> dict[str, int]:
        """Changes the seat's force, and returns the one to put back."""
        player, before = self.game.players[seat], force(self.game.players[seat], self.area)
        player.units[self.area] = {piece: it for piece, it in (before | changes).items() if it}
        return before

    # Before the rounds.

    def _pending_hits(self) -> list[Volley]:
        volleys = []
        for hits in self.game.hits:
            if hits.area == self.area and hits.cause != "combat" and hits.count and hits.victim in self.seats:
                volleys.append(self._landing(hits))
        for wreck in self.game.wrecks:
            exploding = wreck.unit == "flagship" and self._can_use(wreck.seat, "van_hauge")
            if exploding and wreck.area == self.area:
                for side, (units, _, _) in enumerate(self.forces):
                    everything = certain(3 * sum(units))
                    volleys.append(Volley(side, (everything, everything)))
        return volleys

    def _landing(self, hits: Hits) -> Volley:
        volley = Volley(self.seats.index(hits.victim), (certain(hits.count), certain(hits.count)))
        if hits.only:
            return replace(volley, only=(KINDS.index(TYPE_OF[hits.only]), hits.only != TYPE_OF[hits.only]))
        if hits.cause == "anti_fighter_barrage":
            return replace(volley, aim="fighters")
        return replace(volley, aim="large") if hits.on_large else volley

    def _shells(self) -> Chances:
        """Of a bombardment of this planet by every ship that can."""
        game, (attacker, defender) = self.game, self.seats
        guns = bombers(game, attacker, self.system) if self.on_ground else []
        if not guns or self.area not in bombardable(game, attacker, self.system):
            return NO_HITS
        guns = with_extra_dice(guns, modifiers.extra_volley_dice(game, attacker, 0))
        return _volley(guns, modifiers.incoming_bombardment_bonus(game, defender, 0))

    def _bombardment(self) -> list[Volley]:
        shells = self._shells() if self.moment.bombardment else NO_HITS
        return [] if shells == NO_HITS else [Volley(DEFENDER, (shells, shells))]

    def _cannons(self) -> list[Volley]:
        """The attacker's first, then everyone else's clockwise (CAN-1). On a planet, only the defender's."""
        game, volleys = self.game, []
        for seat in [self.seats[DEFENDER]] if self.on_ground else clockwise(game, self.seats[ATTACKER]):
            if self.moment.gunners is not None and seat not in self.moment.gunners:
                continue
            if not (guns := guns_of(game, seat, self.area)):
                continue
            victim = DEFENDER if seat == self.seats[ATTACKER] else ATTACKER
            bonus = modifiers.incoming_cannon_bonus(game, self.seats[victim], 0)
            extra = modifiers.extra_volley_dice(game, seat, 0)
            # A flagship's cannon is lost with it, if it is here to be shot at first.
            exposed = count(game.players[seat], self.area, "flagship") > 0
            rest = [it for it in guns if not (exposed and it[0] == "flagship")]
            without, whole = (
                _volley(with_extra_dice(it, extra), bonus) if it else NO_HITS for it in (rest, guns)
            )
            focused = not self.on_ground and (
                modifiers.cannon_hits_large_ships(game, seat) or self._can_use(seat, "graviton_laser_system")
            )
            volleys.append(Volley(victim, (without, whole), "large" if focused else "any"))
        return volleys

    def _openers(self, seat: Seat) -> tuple[str, ...]:
        """The compulsory ones first, as in any window."""
        windows = self._window("start_{}_combat"), self._window("start_{}_round")
        found = [
            it
            for it in abilities_in(windows, self.game.options.errata)
            if it.name in OPENERS
            and (it.name not in COSTLY_OPENERS or (seat, it.name) in self.plan.openers)
            and self._can_use(seat, it.name, it.windows[0])
            and (it.name != "dimensional_splicer" or wormholes(self.game, self.system))
        ]
        return tuple(it.name for it in sorted(found, key=lambda it: it.optional))

    # The sides.

    def _army(self, side: int) -> Army:
        game, seat, own = self.game, self.seats[side], self.forces[side]
        player, openers = game.players[seat], self._openers(seat)
        kinds = [kind for kind, number in enumerate(own.units) if number]
        if not {"the_alastor", "indoctrination"}.isdisjoint(openers):
            kinds = sorted({*kinds, KINDS.index("infantry")})
        army = Army(own, self._stances(side, kinds), openers=openers)
        if self.on_ground:
            return army
        blocks = {kind: sheet(player).units[KINDS[kind]] for kind in kinds}
        barrage = [NO_HITS] * len(KINDS)
        for kind, block in blocks.items():
            if block.anti_fighter_barrage:
                barrage[kind] = _volley([(block.type, block.anti_fighter_barrage)])
        printed = [(dice.hit, kind) for kind, it in blocks.items() if (dice := it.combat)]
        ambushers = [
            (kind, _volley([(KINDS[kind], Dice(hit, 1))]))
            for hit, kind in sorted(printed)
            if kind in (CRUISER, DESTROYER) and "ambush" in openers
        ]
        has_flagship = own.units[FLAGSHIP] > 0
        return replace(
            army,
            sustainers=self._sustainers(side, sorted(kinds, key=lambda kind: blocks[kind].cost or 0)),
            hits_per_sustain=modifiers.hits_per_sustain(game, seat, 1),
            hold=self._hold(seat),
            barrage=tuple(barrage) if self.moment.barrage else (),
            ambushers=tuple(ambushers),
            garrisons=sum(count(player, it, "infantry") for it in AREAS_OF[self.system][1:]),
            flagship_explodes=has_flagship and self._can_use(seat, "van_hauge"),
            flagship_mends=has_flagship and self._can_use(seat, "arc_secundus"),
        )

    def _sustainers(self, side: int, kinds: list[Kind]) -> tuple[tuple[Kind, ...], tuple[Kind, ...]]:
        def able() -> tuple[Kind, ...]:
            return tuple(it for it in kinds if can_sustain(self.game, self.seats[side], self.area, KINDS[it]))

        facing, enemy = able(), self.seats[1 - side]
        if not self.forces[1 - side].units[FLAGSHIP]:
            return facing, facing
        before = self._suppose(enemy, flagship=0, damaged_flagship=0)
        alone = able()
        self.game.players[enemy].units[self.area] = before
        return alone, facing

    def _hold(self, seat: Seat) -> Hold:
        player = self.game.players[seat]
        units, there = sheet(player).units, force(player, self.area)
        of_ships = sum(units[piece].capacity * number for piece, number in there.items() if piece in SHIPS)
        return Hold(
            tuple(units[unit].capacity if unit in units else 0 for unit in KINDS),
            capacity(player, self.area) - of_ships,
            berths(player, self.area),
            fleet_limit(self.game, seat),
            units["fighter"].per_fleet_token if units["fighter"].move else 0,
        )

    # The rounds.

    def _rounds(self) -> list[tuple[Effect, ...]]:
        """The effects in force in each round, up to one that is like all that follow it."""
        lasting = tuple(it for it in self.effects if it.until != "combat_round")
        rounds = [[*it] for it in self.plan.rounds] or [[]]
        rounds[0] += [it for it in self.effects if it.until == "combat_round"]
        for side, seat in enumerate(self.seats) if self.on_ground else ():
            if self._can_use(seat, "magen_defense_grid") and is_shielded(self.game, seat, self.area):
                number = 0 if self.moment.window("start_ground_round") else 1
                rounds += [[] for _ in range(len(rounds), number + 1)]
                rounds[number].append(
                    Effect("magen_defense_grid_round", self.seats[1 - side], "combat_round")
                )
        if rounds[-1] or self.moment.under_way:
            rounds.append([])
        return [(*lasting, *it) for it in rounds]

    def _stances(self, side: int, kinds: list[Kind]) -> tuple[Stance, ...]:
        seat, stances = self.seats[side], []
        harrows = side == ATTACKER and self._can_use(seat, "harrow")
        for effects in self._rounds():
            self.game.effects = effects
            guns = without = self._guns(side, kinds)
            if self.forces[side].units[FLAGSHIP]:
                before = self._suppose(seat, flagship=0, damaged_flagship=0)
                without = self._guns(side, kinds[:-1])
                self.game.players[seat].units[self.area] = before
            stance = Stance(
                (without, guns),
                answers_hits=self.on_ground and self._can_use(seat, "valkyrie_particle_weave"),
                afterwards=self._shells() if harrows else NO_HITS,
                mends=not self.on_ground and self._can_use(seat, "duranium_armor"),
            )
            stances.append(stance)
        self.game.effects = self.effects
        if self.moment.under_way:
            stances[0] = self._rest_of_round(side, stances[0])
        return tuple(stances)

    def _rest_of_round(self, side: int, stance: Stance) -> Stance:
        game, seat, moment, own = self.game, self.seats[side], self.moment, self.sides[side]
        scored = None
        pending = {it.victim: it for it in game.hits if it.cause == "combat" and moment.scored}
        if moment.scored:
            hits = pending.get(self.seats[1 - side])
            scored = (hits.count, min(hits.on_large, hits.count)) if hits else (0, 0)
        elif seat in moment.rolled:
            scored = combat_hits(game, own), modifiers.hits_on_large_ships(game, seat, 0, own)
        return Stance(
            stance.guns,
            scored,
            stance.answers_hits and self._can_use(seat, "valkyrie_particle_weave", "after_combat_rolls"),
            stance.afterwards if self._can_use(seat, "harrow", "end_ground_round") else NO_HITS,
            seat not in pending or pending[seat].sustaining,
            stance.mends and self._can_use(seat, "duranium_armor", "after_assign_hits"),
            tuple(own.sustained.count(unit) for unit in KINDS) if own.sustained else NONE,
        )

    def _guns(self, side: int, kinds: list[Kind]) -> tuple[Gun, ...]:
        game, seat, guns = self.game, self.seats[side], [Gun()] * len(KINDS)
        if modifiers.rolls_no_combat_dice(game, seat):
            return tuple(guns)
        rerolls = not self.on_ground and any(has(game, seat, it) for it in REROLLS)
        for kind in kinds:
            unit = KINDS[kind]
            printed = sheet(game.players[seat]).units[unit].combat
            assert printed is not None
            bonus = combat_bonus(game, seat, unit)
            faces = [Die(unit, printed.hit, result, bonus) for result in FACES]
            die = of_faces([hits_of(game, seat, it) for it in faces])
            on_large = modifiers.hits_on_large_ships(game, seat, 0, Side(seat, (faces[-1],))) > 0
            guns[kind] = Gun(
                rerolled(die) if rerolls else die, self._dice(side, unit, printed.dice), on_large
            )
        return tuple(guns)

    def _dice(self, side: int, unit: str, printed: int) -> tuple[int, ...]:
        game, seat, enemy = self.game, self.seats[side], self.game.players[self.seats[1 - side]]
        block = sheet(game.players[seat]).units[unit]
        if unit != "flagship":
            return (modifiers.combat_dice(game, seat, printed, block),)
        before, fight, dice = force(enemy, self.area), game.combat, []
        most = sum(count(enemy, it, "infantry") for it in AREAS_OF[self.system]) + sum(before.values())
        # A new combat, in which no infantry is enlisted.
        game.combat = Combat(self.area, Side(self.seats[ATTACKER]), Side(self.seats[DEFENDER]))
        for ships in range(most + 1):
            enemy.units[self.area] = {"cruiser": ships} if ships else {}
            dice.append(modifiers.combat_dice(game, seat, printed, block))
            if ships == 1 and dice[0] == dice[1]:
                dice.pop()
                break
        enemy.units[self.area], game.combat = before, fight
        return tuple(dice)
