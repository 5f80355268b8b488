"""Where a player stands: levels, planets, and all that cards count."""

from collections.abc import Iterable
from functools import lru_cache

from starhall.games.transgalactica.components.box import Ref
from starhall.games.transgalactica.components.effects import COLOURS, Count, Requirement, Rule, TrackId
from starhall.games.transgalactica.components.pieces import Planet
from starhall.games.transgalactica.obstacles import Obstacle
from starhall.games.transgalactica.state import Galaxy, Player


def level(game: Galaxy, player: Player, track: TrackId) -> int:
    """For access and requirements (T17, T28). Rewards and scoring go by the marker."""
    reached = player.levels[track] + player.boosts.get(track, 0)
    for _, power in game.powers(player).get("level_bonus", ()):
        reached += power.amount * (track in power.tracks)
    return reached


def below_level(game: Galaxy, player: Player, track: TrackId, need: int, ahead: int = 0) -> Obstacle | None:
    have = level(game, player, track) + ahead
    return Obstacle("level", track, need, have) if have < need else None


def rule_total(game: Galaxy, player: Player, rule: Rule) -> int:
    return sum(power.amount for _, power in game.powers(player).get(rule, ()))


def unused(game: Galaxy, player: Player, rule: Rule) -> Ref | None:
    """A card with this rule that has a use left this round."""
    for source, power in game.powers(player).get(rule, ()):
        if player.used.count(source) < power.per_round:
            return source
    return None


def planets(game: Galaxy, player: Player) -> list[Planet]:
    """Those with the player's outposts, and any that is its own (T30)."""
    known, sites = game.box.planets, game.sites
    held = [known[sites[node].planet] for node in player.outposts]
    if own := game.powers(player).get("own_planet"):
        held += [known[power.planet] for _, power in own if power.planet]
    return held


def tally(game: Galaxy, player: Player, what: Count, *, scoring: bool = False) -> int:
    match what.count:
        case "level":
            assert what.track is not None
            return player.levels[what.track] if scoring else level(game, player, what.track)
        case "outposts":
            return sum(counts_planet(what, it) for it in planets(game, player))
        case "distinct_colours":
            return _most_distinct(tuple(it.colours for it in planets(game, player)))
        case "same_colour":
            colours = [colour for it in planets(game, player) for colour in set(it.colours)]
            return max(map(colours.count, COLOURS))
        case "pirates":
            return len(player.pirates)
        case "technologies":
            return len(player.technologies)
        case "missions":
            missions = game.box.missions
            return sum(what.type is None or what.type in missions[it].types for it in player.completed)
        case "distinct_mission_types":
            return _most_distinct(tuple(game.box.missions[it].types for it in player.completed))
        case "resources":
            return player.ore + player.energy + player.alien
        case "markers_on_own_technologies":
            return sum(it in player.technologies for other in game.players for it in other.technologies)
    raise ValueError(f"{what.count} is counted only with a goal")


def counts_planet(what: Count, planet: Planet) -> bool:
    """A planet of one's own has no outpost piece, so it counts for its colours alone (T30)."""
    return (
        (what.colour in planet.colours if what.colour else planet.type != "special")
        and (what.type is None or what.type == planet.type)
        and (not what.trade_requirement or any(planet.slots))
    )


@lru_cache(maxsize=4096)
def _most_distinct(pieces: tuple[tuple[str, ...], ...]) -> int:
    """Each piece stands for one of its kinds (T5, T25)."""
    covered: set[frozenset[str]] = {frozenset()}
    for kinds in pieces:
        covered |= {it | {kind} for it in covered for kind in kinds}
    return max(map(len, covered))


def meets(game: Galaxy, player: Player, wanted: Requirement) -> bool:
    if wanted.any_of:
        return any(meets(game, player, it) for it in wanted.any_of)
    return tally(game, player, wanted) >= wanted.at_least


def unmet(game: Galaxy, player: Player, requirements: Iterable[Requirement]) -> Obstacle | None:
    for wanted in requirements:
        if not meets(game, player, wanted):
            if wanted.track is not None:
                return below_level(game, player, wanted.track, wanted.at_least)
            return Obstacle("unmet")
    return None
