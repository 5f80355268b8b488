"""The game as one bot sees it for one decision, and how well that bot plays."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property, lru_cache, wraps
from random import Random
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from msgspec.structs import replace

from starhall.games.ti4.components.box import SHIPS, SYSTEMS
from starhall.games.ti4.components.records import Area, PlanetId, SystemId
from starhall.games.ti4.galaxy import Links, home_system, links
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.sheet import has, sheet
from starhall.games.ti4.state import Force, Imperium
from starhall.games.ti4.tactical.routes import may_cross
from starhall.games.ti4.victory import points, points_to_win
from starhall.kernel.records import Seat

T = TypeVar("T")
P = ParamSpec("P")
Distances: TypeAlias = dict[SystemId, dict[SystemId, int]]

FAR = 9
_NOTHING: Force = {}


@dataclass(frozen=True)
class Level:
    noise: float
    """How far it misjudges an action, a strategy card or a technology, in resources."""
    ambition: float
    """How much it cares for objectives that it has not met."""
    caution: float
    """How much it fears what rivals could do."""
    plans: bool
    """It saves up, works out exact odds, and proposes deals."""
    throne: float = 0.5
    """What holding Mecatol Rex is worth, in points."""
    thrift: float = 1.0
    """How much it cares for a tactic token."""
    reserve: int = 5
    """The tokens that it wants in the other pools before the fleet pool grows."""
    least_odds: float = 0.55
    """Of a space combat that it thinks of starting."""
    bid: int = 0
    """The trade goods that it saves up to buy a rival's Support for the Throne."""


EASY = Level(noise=5.0, ambition=0.15, caution=0.4, plans=False)
NORMAL = Level(noise=0.0, ambition=1.0, caution=1.0, plans=True)
HARD = Level(
    noise=0.0,
    plans=True,
    ambition=1.35,
    caution=0.7,
    throne=0.9,
    thrift=1.5,
    reserve=7,
    least_odds=0.35,
    bid=8,
)


class Position:
    """Of a sample's secrets, only the seat's own are ever read."""

    def __init__(self, game: Imperium, seat: Seat, level: Level, random: Random) -> None:
        self.game, self.seat, self.level, self.random = game, seat, level, random
        self.me = game.players[seat]
        self.hand = game.secrets[seat].action_cards
        self.units = sheet(self.me).units if self.me.faction else {}
        self.memory: dict[Hashable, Any] = {}

    @cached_property
    def rivals(self) -> list[Seat]:
        return rivals(self.game, self.seat)

    @cached_property
    def home(self) -> SystemId:
        return home_system(self.me)

    @cached_property
    def links(self) -> Links:
        return links(self.game, self.seat, moving=True)

    @cached_property
    def holders(self) -> dict[PlanetId, Seat]:
        return {planet: seat for seat, player in enumerate(self.game.players) for planet in player.planets}

    @cached_property
    def rival_fleets(self) -> dict[SystemId, Seat]:
        return {
            area: other
            for other in self.rivals
            for area, here in self.game.players[other].units.items()
            if area in SYSTEMS and not SHIPS.isdisjoint(here)
        }

    @cached_property
    def distances(self) -> Distances:
        walls = [it for it in self.links if SYSTEMS[it].anomaly and not may_cross(self.game, self.seat, it)]
        return _distances(tuple(self.links.items()), frozenset(walls))

    @cached_property
    def scores(self) -> list[int]:
        return [points(player) for player in self.game.players]

    @cached_property
    def point(self) -> float:
        """What a victory point is worth. Resources matter less as the end nears."""
        return 9 + 16 * max(self.game.round / 9, max(self.scores) / points_to_win(self.game))

    def has(self, source: str) -> bool:
        return has(self.game, self.seat, source)

    def force(self, area: Area, seat: Seat | None = None) -> Force:
        return (self.me if seat is None else self.game.players[seat]).units.get(area, _NOTHING)

    def troops(self, area: Area, seat: Seat | None = None) -> int:
        return self.force(area, seat).get("infantry", 0)

    def holds_ready(self, card: str) -> bool:
        return card in self.me.strategy_cards and card not in self.me.exhausted

    def is_coming(self, card: str) -> bool:
        """A rival has yet to play this strategy card in this round."""
        others = (self.game.players[other] for other in self.rivals)
        return any(card in it.strategy_cards and card not in it.exhausted for it in others)

    def lacks(self, seat: Seat) -> int:
        """The points that a seat needs to win."""
        return points_to_win(self.game) - self.scores[seat]

    def enmity(self, seat: Seat) -> float:
        """What a resource lost by this seat is worth to the bot: most for a leader who is about to win."""
        if seat == self.seat:
            return -1.0
        lead = self.scores[seat] - sum(self.scores) / len(self.scores)
        return max(0.1, 0.9 / len(self.rivals) + 0.06 * lead) + 0.4 * (self.lacks(seat) <= 2)

    def blur(self, worth: float) -> float:
        return worth + self.random.gauss(0, self.level.noise) if self.level.noise else worth

    def supposing(self, **changes: Any) -> Imperium:
        """The game with these fields of the bot's player changed. For reading only."""
        players = list(self.game.players)
        players[self.seat] = replace(self.me, **changes)
        return replace(self.game, players=players)


def remembered(function: Callable[Concatenate[Position, P], T]) -> Callable[Concatenate[Position, P], T]:
    """Works a thing out once for a position."""

    @wraps(function)
    def recall(at: Position, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = function, args
        found: T | None = at.memory.get(key)
        if found is None:
            found = at.memory[key] = function(at, *args, **kwargs)
        return found

    return recall


@lru_cache(maxsize=64)
def _distances(pairs: tuple[tuple[SystemId, tuple[SystemId, ...]], ...], walls: frozenset[str]) -> Distances:
    adjacent, table = dict(pairs), {}
    for start in adjacent:
        found, queue = {start: 0}, [start]
        for here in queue:
            for there in adjacent[here] if here == start or here not in walls else ():
                if there not in found:
                    found[there] = found[here] + 1
                    queue.append(there)
        table[start] = dict.fromkeys(adjacent, FAR) | found
    return table
