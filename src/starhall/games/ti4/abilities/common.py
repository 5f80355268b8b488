"""The effects that several cards and factions share."""

from collections import Counter
from collections.abc import Mapping

from starhall.games.ti4.ability import Use, must
from starhall.games.ti4.components.box import STRUCTURES, SYSTEM_OF
from starhall.games.ti4.components.records import Area, Piece, PlanetId
from starhall.games.ti4.galaxy import is_home, rival_fleets, systems
from starhall.games.ti4.placing import place
from starhall.games.ti4.state import Hits, Imperium
from starhall.games.ti4.tactical.dice import ask_dice, reroll
from starhall.games.ti4.tactical.hits import assign
from starhall.games.ti4.units import can_place, fleet, opponent, own_side, pieces, redeploy, remove
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


def enemy_of(game: Imperium, use: Use) -> Seat:
    """For an ability that only a combatant can use."""
    enemy = opponent(game, use.seat)
    assert enemy is not None
    return enemy


def an_enemy_ship(game: Imperium, use: Use) -> list[str]:
    enemy, system = enemy_of(game, use), use.trigger.area
    return [f"unit:{piece}:{system}:{enemy}" for piece in dict.fromkeys(fleet(game, enemy, system))]


def hit_named_ship(game: Imperium, use: Use, target: str) -> Steps:
    """Only that ship may sustain it (FAC-12)."""
    piece, system, _ = target.split(":")
    return assign(game, Hits(enemy_of(game, use), use.seat, system, "ability", 1, only=piece))


def rerolls_this_round(source: str) -> None:
    """While the effect `<source>_round` lasts, its seat may reroll any of its dice in space."""

    def offer(game: Imperium, flow: Flow, use: Use) -> Steps:
        side = own_side(game, use.seat)
        reroll(game, flow, side, source, ask_dice(flow, use.seat, source, range(len(side.dice))))
        return []

    offer.__name__ = f"{source}_reroll"
    must(source, "after_space_roll", needs=f"{source}_round", quiet=True)(offer)


def spoils(game: Imperium, use: Use) -> list[Piece]:
    """The structures on a planet that is changing hands, which its taker could replace."""
    former, planet = use.trigger.other, use.trigger.area
    standing = [] if former is None else pieces(game.players[former], planet, STRUCTURES)
    return [unit for unit in standing if can_place(game, use.seat, planet, unit)]


def take_spoils(game: Imperium, flow: Flow, use: Use) -> Steps:
    former, planet, taken = use.trigger.other, use.trigger.area, spoils(game, use)
    assert former is not None
    remove(game, flow, former, planet, taken, use.ability)
    return [place(use.seat, planet, unit, number) for unit, number in Counter(taken).items()]


def relocate(
    game: Imperium, flow: Flow, use: Use, units: list[str], sites: Mapping[Area, list[PlanetId]], most: int
) -> None:
    """Each of `units`, which are `piece:area`, is named, and then one of the `sites` for its area.

    They all go at once, so none goes twice.
    """
    seat, left = use.seat, Counter(units)
    picked: list[str] = []
    moves: Counter[tuple[Piece, Area, PlanetId]] = Counter()

    def ask(options: list[str]) -> str:
        about = {"number": len(picked), "picked": tuple(picked), "left": most - moves.total()}
        picked.append(flow.ask(seat, "target", options, source=use.ability, **about))
        return picked[-1]

    while moves.total() < most:
        movable = [f"unit:{it}:{seat}" for it in +left if sites[it.partition(":")[2]]]
        if (answer := ask([*movable, "done"])) == "done":
            break
        _, piece, origin, _ = answer.split(":")
        left[f"{piece}:{origin}"] -= 1
        moves[piece, origin, ask([f"planet:{it}" for it in sites[origin]]).removeprefix("planet:")] += 1
    for (piece, origin, planet), number in moves.items():
        redeploy(game.players[seat], flow, seat, origin, planet, piece, number)
    if not moves:
        flow.tell("declined", seat=seat, what=use.ability)


def a_wormhole_token(game: Imperium, use: Use) -> list[str]:
    return ["wormhole:alpha", "wormhole:beta"]


def a_site_for_a_wormhole(game: Imperium, use: Use) -> list[str]:
    held = {SYSTEM_OF[planet] for planet in game.players[use.seat].planets}
    return [
        f"system:{it}"
        for it in sorted(systems(game), key=int)
        if it in held or not (is_home(it) or rival_fleets(game, use.seat, it))
    ]


def place_wormhole_token(game: Imperium, flow: Flow, use: Use) -> Steps:
    kind, system = use.target(0), use.target(1)
    game.wormhole_tokens = tuple(sorted({**dict(game.wormhole_tokens), kind: system}.items()))
    flow.tell("placed_wormhole", seat=use.seat, wormhole=kind, system=system)
    return []
