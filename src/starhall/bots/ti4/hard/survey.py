"""One quick pass over the board: how likely each seat is to win each system and planet, if it tries."""

from functools import lru_cache
from typing import NamedTuple

from starhall.bots.ti4.strength import ROLL_BONUSES, hits, price_of
from starhall.games.ti4.components.box import AREAS_OF, PLANETS, SHIPS, SYSTEMS, TYPE_OF
from starhall.games.ti4.components.records import Piece, PlanetId, SystemId
from starhall.games.ti4.galaxy import links
from starhall.games.ti4.sheet import sheet_of
from starhall.games.ti4.state import Imperium, Player
from starhall.kernel.records import Seat

FARTHEST = 3
_DEAD_ENDS = frozenset(it.id for it in SYSTEMS.values() if it.anomaly not in (None, "gravity_rift"))


class Might(NamedTuple):
    lives: float = 0.0
    fire: float = 0.0
    troops: float = 0.0
    bombardment: float = 0.0


class Piecework(NamedTuple):
    """What the survey needs of a stat block."""

    lives: int
    fire: float
    move: int
    capacity: int
    bombardment: float
    price: float


class Reach(NamedTuple):
    """Chances of winning. A planet's includes the space above it."""

    systems: dict[SystemId, float]
    planets: dict[PlanetId, float]


@lru_cache(maxsize=1024)
def pieces_of(faction: str, technologies: tuple[str, ...]) -> dict[Piece, Piecework]:
    owned = sheet_of(faction, technologies)
    bonus = sum(change for source, change in ROLL_BONUSES.items() if source in owned.sources)
    return {
        piece: Piecework(
            1 + (it.sustain_damage and piece == TYPE_OF[piece]),
            hits(it.combat, bonus),
            it.move,
            it.capacity,
            hits(it.bombardment),
            price_of(it),
        )
        for piece, it in owned.units.items()
    }


@lru_cache(maxsize=4096)
def _mights(
    faction: str, technologies: tuple[str, ...], force: tuple[tuple[Piece, int], ...], troops: int
) -> list[Might]:
    """What a fleet can bring to bear, by distance."""
    pieces, found = pieces_of(faction, technologies), []
    fighters = dict(force).get("fighter", 0)
    ships = sorted(
        (pieces[piece] for piece, n in force if piece in SHIPS and piece != "fighter" for _ in range(n)),
        key=lambda it: (-it.capacity, it),
    )
    for distance in range(FARTHEST + 1):
        able = [it for it in ships if it.move >= distance]
        if "gravity_drive" in technologies:
            able += [it for it in ships if it.move == distance - 1][:1]
        if distance and not able:
            break
        room = sum(it.capacity for it in able)
        aboard = min(room, troops)
        screen = min(fighters, room - min(aboard, room // 2)) if distance else fighters
        lives, fire = sum(it.lives for it in able), sum(it.fire for it in able)
        shells = sum(it.bombardment for it in able)
        found.append(Might(lives + screen, fire + screen * pieces["fighter"].fire, aboard, shells))
    return found


def is_ready(player: Player, card: str) -> bool:
    return card in player.strategy_cards and card not in player.exhausted


class Survey:
    def __init__(self, game: Imperium) -> None:
        self.game = game
        self.holders = {planet: seat for seat, it in enumerate(game.players) for planet in it.planets}
        self.coming = {card for it in game.players for card in it.strategy_cards if card not in it.exhausted}
        self.fleets: dict[SystemId, tuple[Seat, list[Might]]] = {}
        self.cannons: dict[SystemId, int] = {}
        for seat, player in enumerate(game.players):
            for area, here in player.units.items():
                if area not in SYSTEMS:
                    if "pds" in here:
                        system = PLANETS[area].system
                        self.cannons[system] = self.cannons.get(system, 0) + here["pds"]
                elif not SHIPS.isdisjoint(here):
                    troops = sum([player.units.get(it, {}).get("infantry", 0) for it in AREAS_OF[area]])
                    mights = _mights(player.faction, player.technologies, tuple(here.items()), troops)
                    self.fleets[area] = seat, mights
        self.actions = [self._actions(it) for it in game.players]
        """The tactical actions that each seat can still count on in this round."""
        reaches = [self._reach(seat) for seat in range(len(game.players))]
        self.now, self.later = [it[0] for it in reaches], [it[1] for it in reaches]

    def _actions(self, player: Player) -> float:
        if player.passed:
            return 0.0
        more = 2.0 if is_ready(player, "leadership") else 0.5 * ("leadership" in self.coming)
        return player.pools["tactic"] + more + is_ready(player, "warfare")

    def _reach(self, seat: Seat) -> tuple[Reach, Reach]:
        """In this round, and early in the next."""
        player, adjacent, fleets = self.game.players[seat], links(self.game, seat, moving=True), self.fleets
        now: dict[SystemId, list[Might]] = {}
        later: dict[SystemId, list[Might]] = {}
        for origin, (owner, mights) in fleets.items():
            if owner != seat:
                continue
            free = self.actions[seat] >= 1 and origin not in player.tokens
            seen, ring = {origin}, [origin]
            for might in mights:
                beyond = []
                for system in ring:
                    later.setdefault(system, []).append(might)
                    if free and system not in player.tokens:
                        now.setdefault(system, []).append(might)
                    blocked = system in _DEAD_ENDS or (system in fleets and fleets[system][0] != seat)
                    if might is not mights[-1] and (system == origin or not blocked):
                        fresh = [it for it in adjacent[system] if it not in seen]
                        seen.update(fresh)
                        beyond += fresh
                ring = beyond
        soon, afterwards = Reach({}, {}), Reach({}, {})
        for system, mights in later.items():
            self._assail(seat, system, mights, afterwards)
            if system in now:
                self._assail(seat, system, now[system], soon)
        return soon, afterwards

    def _assail(self, seat: Seat, system: SystemId, mights: list[Might], reach: Reach) -> None:
        tile = SYSTEMS[system]
        if tile.anomaly == "supernova":
            return
        lives, fire, troops, shells = mights[0] if len(mights) == 1 else map(sum, zip(*mights, strict=True))
        wanted = [it for it in tile.planets if self.holders.get(it) != seat]
        chance, (owner, defence) = 1.0, self.fleets.get(system, (seat, []))
        if owner != seat:
            power = (max(0.1, lives - 0.5 * self.cannons.get(system, 0) * bool(wanted)) * fire) ** 2
            chance = power / (power + 1.5 * (defence[0].lives * defence[0].fire) ** 2 + 1e-6)
        reach.systems[system] = chance
        if chance < 0.05:
            return
        for planet in wanted:
            if troops <= 0:
                break
            holder = self.holders.get(planet)
            there = {} if holder is None else self.game.players[holder].units.get(planet, {})
            guard: float = there.get("infantry", 0)
            guard = guard + 0.5 * there["pds"] if "pds" in there else max(0.2 * guard, guard - shells)
            reach.planets[planet] = chance * troops**4 / (troops**4 + 1.4 * guard**4)
            troops -= 1 + guard

    def dangers(self, reaches: list[Reach]) -> dict[PlanetId, float]:
        """For each planet, the best chance of a seat that does not hold it."""
        found: dict[PlanetId, float] = {}
        for reach in reaches:
            for planet, chance in reach.planets.items():
                if chance > found.get(planet, 0.0):
                    found[planet] = chance
        return found
