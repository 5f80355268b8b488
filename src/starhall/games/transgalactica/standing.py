"""Where a player stands: levels, planets, and all that cards count."""

from collections.abc import Iterable

from starhall.games.transgalactica.components.box import Ref
from starhall.games.transgalactica.components.effects import Count, Requirement, Rule, TrackId
from starhall.games.transgalactica.components.holdings import Holdings, most_distinct
from starhall.games.transgalactica.components.pieces import Planet
from starhall.games.transgalactica.obstacles import Obstacle
from starhall.games.transgalactica.state import Galaxy, Player


def level(game: Galaxy, player: Player, track: TrackId) -> int:
    """For access and requirements (T17, T28). Rewards and scoring go by the marker."""
    reached = player.levels[track] + player.boosts.get(track, 0)
    for _, power in game.powers(player).get("level_bonus", ()):
        reached += power.amount * (track in power.tracks)
    return reached


def below_level(game: Galaxy, player: Player, track: TrackId, need: int) -> Obstacle | None:
    have = level(game, player, track)
    return Obstacle("level", track, need, have) if have < need else None


def rule_total(game: Galaxy, player: Player, rule: Rule) -> int:
    total = 0
    for _, power in game.powers(player).get(rule, ()):
        total += power.amount
    return total


def unused(game: Galaxy, player: Player, rule: Rule) -> Ref | None:
    """A card with this rule that has a use left this round."""
    for source, power in game.powers(player).get(rule, ()):
        if player.used.count(source) < power.per_round:
            return source
    return None


def holdings(game: Galaxy, player: Player) -> Holdings:
    """The planets with the player's outposts, and any that is its own (T30)."""
    sites = game.sites
    held = [sites[node].planet for node in player.outposts]
    if own := game.powers(player).get("own_planet"):
        held += [power.planet for _, power in own if power.planet]
    return game.box.holdings(*held)


def planets(game: Galaxy, player: Player) -> tuple[Planet, ...]:
    return holdings(game, player).planets


def tally(game: Galaxy, player: Player, what: Count, *, scoring: bool = False) -> int:
    match what.count:
        case "level":
            assert what.track is not None
            return player.levels[what.track] if scoring else level(game, player, what.track)
        case "outposts" | "distinct_colours" | "same_colour":
            return holdings(game, player).tally(what)
        case "pirates":
            return len(player.pirates)
        case "technologies":
            return len(player.technologies)
        case "missions":
            missions = game.box.missions
            return sum(what.type is None or what.type in missions[it].types for it in player.completed)
        case "distinct_mission_types":
            return most_distinct(tuple(game.box.missions[it].types for it in player.completed))
        case "resources":
            return player.ore + player.energy + player.alien
        case "markers_on_own_technologies":
            return sum(it in player.technologies for other in game.players for it in other.technologies)
    raise ValueError(f"{what.count} is counted only with a goal")


def meets(game: Galaxy, player: Player, wanted: Requirement) -> bool:
    if wanted.any_of:
        return any(meets(game, player, it) for it in wanted.any_of)
    return tally(game, player, wanted) >= wanted.at_least


def first_unmet(game: Galaxy, player: Player, requirements: Iterable[Requirement]) -> Requirement | None:
    for wanted in requirements:
        if not meets(game, player, wanted):
            return wanted
    return None


def unmet(game: Galaxy, player: Player, requirements: Iterable[Requirement]) -> Obstacle | None:
    if (wanted := first_unmet(game, player, requirements)) is None:
        return None
    return below_level(game, player, wanted.track, wanted.at_least) if wanted.track else Obstacle("unmet")
