"""The Nekro Virus."""

from collections import Counter

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.common import enemy_of
from starhall.games.ti4.abilities.targets import an_outcome
from starhall.games.ti4.ability import Use, may, must
from starhall.games.ti4.agenda_phase import council, voters
from starhall.games.ti4.components.box import AREAS_OF, PLANETS, SYSTEM_OF, TECHNOLOGIES, UNITS
from starhall.games.ti4.sheet import has, last, sheet, targets_of, true_technologies
from starhall.games.ti4.state import Imperium, minus, plus, step
from starhall.games.ti4.tactical.combat import is_contested
from starhall.games.ti4.technology import gain_technology
from starhall.games.ti4.units import areas_with, count, of_type, own_side, pieces, redeploy, remove
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Steps

ASSIMILATORS = ("valefar_assimilator_x", "valefar_assimilator_y")

modifiers.cannot_vote.by("galactic_threat")


@modifiers.tokens_for_research.by("propagation")
def propagation(game: Imperium, seat: Seat, tokens: int) -> int:
    return 3


def _copyable(game: Imperium, seat: Seat, victims: list[Seat]) -> list[str]:
    player = game.players[seat]
    owned = {it for victim in victims for it in true_technologies(game.players[victim])} - set(
        player.technologies
    )
    has_assimilator = not set(ASSIMILATORS).isdisjoint(player.technologies)
    return [f"technology:{it}" for it in sorted(owned) if has_assimilator or not TECHNOLOGIES[it].faction]


def _upgraded_type(technology: str) -> str | None:
    unit = TECHNOLOGIES[technology].unit
    return UNITS[unit].type if unit else None


def _an_assimilator(game: Imperium, use: Use) -> list[str]:
    """A second copied upgrade of one unit type must take the token of the first (FAC-18)."""
    player, wanted = game.players[use.seat], use.target()
    if not wanted or not TECHNOLOGIES[wanted].faction:
        return [PASS]
    alike = [
        card
        for card, it in player.assimilated
        if _upgraded_type(it) and _upgraded_type(it) == _upgraded_type(wanted)
    ]
    return [f"assimilator:{card}" for card in alike or ASSIMILATORS if card in player.technologies]


def _copy(game: Imperium, flow: Flow, use: Use) -> Steps:
    """An assimilator stays exhausted when its token moves."""
    player, wanted, card = game.players[use.seat], use.target(0), use.target(1)
    if card:
        copies = dict(player.assimilated)
        if former := copies.get(card):
            player.technologies = minus(player.technologies, former)
            if former in player.exhausted:
                player.exhausted = plus(minus(player.exhausted, former), wanted)
            flow.tell("lost_technology", seat=use.seat, technology=former)
        player.assimilated = tuple(sorted({**copies, card: wanted}.items()))
    gain_technology(game, flow, use.seat, wanted)
    if not sheet(player).units["infantry"].tech:  # The card that they waited on is gone.
        player.reviving = 0
    for system in areas_with(player, "war_sun") if "war_sun" not in sheet(player).units else ():  # FAC-19
        remove(game, flow, use.seat, system, pieces(player, system, of_type("war_sun")), "assimilator")
    return [refit_docks(use.seat)]


@step
def refit_docks(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """Docks take off or land when a Floating Factory is copied or lost (FAC-19)."""
    player = game.players[seat]
    floats = sheet(player).units["space_dock"].floats
    area = next((it for it in areas_with(player, "space_dock") if (it in PLANETS) == floats), None)
    if area is None:
        return []
    system, closed = SYSTEM_OF[area], modifiers.closed_planets(game, seat, ())
    free = [it for it in player.planets if SYSTEM_OF[it] == system and it not in closed]
    sites = [f"planet:{it}" for it in free if not count(player, it, "space_dock")]
    if floats:
        redeploy(player, flow, seat, area, system, "space_dock", 1)
    elif sites:
        site = flow.ask_openly(seat, "target", sites, source="floating_factory_2", number=0, picked=())
        redeploy(player, flow, seat, area, site.removeprefix("planet:"), "space_dock", 1)
    else:
        remove(game, flow, seat, area, ["space_dock"], "assimilator")
    return [refit_docks(seat)]


@may(
    "galactic_threat",
    "after_agenda_revealed",
    when=lambda game, use: not has(game, use.seat, "galactic_threat_used"),
    choose=[an_outcome],
    quiet=True,
)
def galactic_threat_prediction(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "galactic_threat_used", use.seat, "agenda_phase")
    last(game, "galactic_threat", use.seat, "agenda", use.target())
    flow.tell("predicted", seat=use.seat, source="galactic_threat", outcome=use.target())
    return []


def _a_technology_of_the_voters(game: Imperium, use: Use) -> list[str]:
    """Someone must really have voted that way (FAC-21). A gain is compulsory, but an assimilator is not."""
    outcome = council(game).outcome
    foreseen = outcome is not None and outcome in targets_of(game, use.seat, "galactic_threat")
    options = _copyable(game, use.seat, voters(game, outcome)) if outcome and foreseen else []
    optional = options and all(TECHNOLOGIES[it.removeprefix("technology:")].faction for it in options)
    return [*options, PASS] if optional else options


@must("galactic_threat", "after_agenda_outcome", choose=[_a_technology_of_the_voters, _an_assimilator])
def galactic_threat(game: Imperium, flow: Flow, use: Use) -> Steps:
    return _copy(game, flow, use) if use.named else []


def _a_technology_of_the_enemy(game: Imperium, use: Use) -> list[str]:
    enemy = enemy_of(game, use)
    barred = has(game, use.seat, "technological_singularity_used") or has(game, enemy, "antivirus")
    return [] if barred else _copyable(game, use.seat, [enemy])


@may(
    "technological_singularity",
    "after_unit_destroyed",
    who="opponent",
    choose=[_a_technology_of_the_enemy, _an_assimilator],
)
def technological_singularity(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "technological_singularity_used", use.seat, "combat")
    return _copy(game, flow, use)


def _recruits(game: Imperium, use: Use) -> Counter[str]:
    player, system = game.players[use.seat], use.trigger.area
    areas = AREAS_OF[system] if count(player, system, "flagship") and is_contested(game) else ()
    return +Counter({area: count(player, area, "infantry") for area in areas})


@may("the_alastor", "start_space_combat", when=_recruits)
def the_alastor(game: Imperium, flow: Flow, use: Use) -> Steps:
    """Those named last are the first to be lost."""
    seat, system, side = use.seat, use.trigger.area, own_side(game, use.seat)
    left, picked = _recruits(game, use), list[str]()
    while left:
        options = [*(f"unit:infantry:{area}:{seat}" for area in left), "done"]
        about = {"number": len(picked), "picked": tuple(picked), "left": left.total()}
        if (answer := flow.ask(seat, "target", options, source="the_alastor", **about)) == "done":
            break
        picked.append(answer)
        left -= Counter([answer.split(":")[2]])
    side.enlisted = tuple(it.split(":")[2] for it in picked)
    for origin, number in Counter(side.enlisted).items():
        if origin != system:
            redeploy(game.players[seat], flow, seat, origin, system, "infantry", number)
    flow.tell("enlisted", seat=seat, area=system, count=len(picked))
    return []
