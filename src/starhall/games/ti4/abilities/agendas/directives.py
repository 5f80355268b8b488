"""The directives, which act once."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.agendas.attachments import holder_of_elected
from starhall.games.ti4.abilities.agendas.common import (
    aftermath,
    await_next_round,
    discard_hands,
    give_up_units,
)
from starhall.games.ti4.agenda_phase import council, outcome_of, voters
from starhall.games.ti4.command import ask_pool, change_pool
from starhall.games.ti4.components.box import AREAS_OF, CENTRE, GROUND_FORCES, PLANETS, SHIPS, SYSTEM_OF
from starhall.games.ti4.components.records import PlanetId
from starhall.games.ti4.economy import gain_trade_goods, lose_trade_goods
from starhall.games.ti4.galaxy import common_links, home_system, systems_with_ships, wormholes
from starhall.games.ti4.hands import SECRET_LIMIT, draw_action_cards, draw_secrets
from starhall.games.ti4.laws import discard_law
from starhall.games.ti4.objectives import reveal_objective
from starhall.games.ti4.outcomes import REDRAWN_UNLESS
from starhall.games.ti4.placing import gain_planet, place
from starhall.games.ti4.politics import pass_speaker_left
from starhall.games.ti4.seats import speaker_order
from starhall.games.ti4.sheet import last
from starhall.games.ti4.state import Imperium, step
from starhall.games.ti4.technology import research
from starhall.games.ti4.timing import tidy
from starhall.games.ti4.units import can_place, destroy, located, of_type, pieces
from starhall.games.ti4.victory import gain_points, leaders
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Steps

ARTIFACT_WORKS_ON = 6
BLAST_TOLL = 3


@outcome_of("arms_reduction", "for")
def arms_reduction(game: Imperium, flow: Flow, elected: str) -> Steps:
    return [
        give_up_units(seat, tuple(ships), len(ships) - kept, "arms_reduction")
        for seat in speaker_order(game)
        for unit, kept in (("dreadnought", 2), ("cruiser", 4))
        if len(ships := located(game.players[seat], of_type(unit))) > kept
    ]


aftermath("arms_reduction", lambda game, seat, planet: PLANETS[planet].specialty)


@outcome_of("arms_reduction", "against")
def arms_race(game: Imperium, flow: Flow, elected: str) -> Steps:
    return await_next_round(game, "arms_reduction", speaker_order(game))


@outcome_of("economic_equality", "against")
def confiscation(game: Imperium, flow: Flow, elected: str) -> Steps:
    for seat in speaker_order(game):
        lose_trade_goods(game, flow, seat, game.players[seat].trade_goods)
    return []


@outcome_of("economic_equality", "for")
def economic_equality(game: Imperium, flow: Flow, elected: str) -> Steps:
    confiscation(game, flow, elected)
    for seat in speaker_order(game):
        gain_trade_goods(game, flow, seat, 5)
    return []


@outcome_of("incentive_program", "for")
def modest_incentive(game: Imperium, flow: Flow, elected: str) -> Steps:
    reveal_objective(game, flow, "stage_1")
    return []


@outcome_of("incentive_program", "against")
def grand_incentive(game: Imperium, flow: Flow, elected: str) -> Steps:
    reveal_objective(game, flow, "stage_2")
    return []


@outcome_of("ixthian_artifact", "for")
def ixthian_artifact(game: Imperium, flow: Flow, elected: str) -> Steps:
    """Nothing reacts to the blast until all have taken their losses (AGE-15)."""
    result, order = flow.chance.roll(10), speaker_order(game)
    flow.reveal("artifact_roll", seat=game.speaker, result=result, exploded=result < ARTIFACT_WORKS_ON)
    if result >= ARTIFACT_WORKS_ON:
        return [research(seat, 0) for seat in order for _ in range(2)]
    losses = []
    for seat in order:
        player = game.players[seat]
        for area in AREAS_OF[CENTRE]:
            destroy(game, flow, seat, area, pieces(player, area))
        for system in common_links(game)[CENTRE]:
            there = tuple(it for it in located(player) if SYSTEM_OF[it.partition(":")[2]] == system)
            losses.append(give_up_units(seat, there, BLAST_TOLL, "ixthian_artifact"))
    return losses


@outcome_of("mutiny", "for")
def mutiny(game: Imperium, flow: Flow, elected: str) -> Steps:
    return [gain_points(seat, "mutiny", 1) for seat in voters(game, "for")]


@outcome_of("mutiny", "against")
def mutiny_crushed(game: Imperium, flow: Flow, elected: str) -> Steps:
    return [gain_points(seat, "mutiny", -1) for seat in voters(game, "for")]


REDRAWN_UNLESS["new_constitution"] = lambda game: game.laws
aftermath("new_constitution", lambda game, seat, planet: SYSTEM_OF[planet] == home_system(game.players[seat]))


@outcome_of("new_constitution", "for")
def new_constitution(game: Imperium, flow: Flow, elected: str) -> Steps:
    for law in sorted(game.laws):
        discard_law(game, flow, law)
    return await_next_round(game, "new_constitution", speaker_order(game))


def _sow(game: Imperium, tied: list[Seat]) -> Steps:
    return [gain_points(seat, "seed_of_an_empire", 1) for seat in speaker_order(game) if seat in tied]


@outcome_of("seed_of_an_empire", "for")
def seed_for_the_leaders(game: Imperium, flow: Flow, elected: str) -> Steps:
    return _sow(game, leaders(game))


@outcome_of("seed_of_an_empire", "against")
def seed_for_the_last(game: Imperium, flow: Flow, elected: str) -> Steps:
    return _sow(game, leaders(game, fewest=True))


@outcome_of("swords_to_plowshares", "for")
def swords_to_plowshares(game: Imperium, flow: Flow, elected: str) -> Steps:
    for seat in speaker_order(game):
        player, lost = game.players[seat], 0
        for planet in player.planets:
            half = pieces(player, planet, of_type("infantry"))[::2]
            destroy(game, flow, seat, planet, half)
            lost += len(half)
        gain_trade_goods(game, flow, seat, lost)
    return []


@outcome_of("swords_to_plowshares", "against")
def call_to_arms(game: Imperium, flow: Flow, elected: str) -> Steps:
    return [
        place(seat, it, "infantry", 1) for seat in speaker_order(game) for it in game.players[seat].planets
    ]


@outcome_of("unconventional_measures", "for")
def unconventional_measures(game: Imperium, flow: Flow, elected: str) -> Steps:
    return [draw_action_cards(seat, 2) for seat in voters(game, "for")]


@outcome_of("unconventional_measures", "against")
def measures_exposed(game: Imperium, flow: Flow, elected: str) -> Steps:
    return discard_hands(game, flow, voters(game, "for"))


@outcome_of("wormhole_research", "for")
def wormhole_research(game: Imperium, flow: Flow, elected: str) -> Steps:
    present = [
        seat
        for seat in speaker_order(game)
        if any(wormholes(game, system) for system in systems_with_ships(game.players[seat]))
    ]
    return [*(research(seat, 0) for seat in present), collapse_wormholes()]


@step
def collapse_wormholes(game: Imperium, flow: Flow) -> Steps:
    fleets = [
        (seat, system)
        for seat in speaker_order(game)
        for system in systems_with_ships(game.players[seat])
        if not {"alpha", "beta"}.isdisjoint(wormholes(game, system))
    ]
    for seat, system in fleets:
        destroy(game, flow, seat, system, pieces(game.players[seat], system, SHIPS))
    return []


@outcome_of("wormhole_research", "against")
def wormhole_research_rejected(game: Imperium, flow: Flow, elected: str) -> Steps:
    return [forfeit_token(seat) for seat in voters(game, "against")]


@step
def forfeit_token(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    if pool := ask_pool(game, flow, seat):
        change_pool(game, flow, seat, pool, -1)
    return []


@outcome_of("archived_secret")
def archived_secret(game: Imperium, flow: Flow, elected: str) -> Steps:
    return [draw_secrets(int(elected), 1, SECRET_LIMIT)]


modifiers.cannot_vote.by("public_execution")


@outcome_of("public_execution")
def public_execution(game: Imperium, flow: Flow, elected: str) -> Steps:
    seat = int(elected)
    if game.speaker == seat:
        pass_speaker_left(game, flow)
    last(game, "public_execution", seat, "agenda_phase")
    return discard_hands(game, flow, [seat])


@outcome_of("colonial_redistribution")
def colonial_redistribution(game: Imperium, flow: Flow, planet: PlanetId) -> Steps:
    seat = holder_of_elected(game, planet)
    destroy(game, flow, seat, planet, pieces(game.players[seat], planet))
    return [tidy(), name_colonist(seat, planet)]


@step
def name_colonist(game: Imperium, flow: Flow, seat: Seat, planet: PlanetId) -> Steps:
    options = [f"player:{it}" for it in leaders(game, fewest=True)]
    named = flow.ask_openly(seat, "target", options, source="colonial_redistribution", number=0, picked=())
    flow.tell("used", seat=seat, source="colonial_redistribution", targets=[named])
    return [colonise(int(named.removeprefix("player:")), planet)]


@step
def colonise(game: Imperium, flow: Flow, seat: Seat, planet: PlanetId) -> Steps:
    """Where no infantry can be placed, the holder keeps the planet (AGE-16)."""
    if not can_place(game, seat, planet, "infantry"):
        return []
    about = {"source": "colonial_redistribution", "number": 1, "picked": ()}
    if flow.ask(seat, "target", [f"planet:{planet}", PASS], **about) == PASS:
        flow.tell("declined", seat=seat, what="colonial_redistribution")
        return []
    flow.tell("chose", seat=seat, what="colonial_redistribution", area=planet)
    return [gain_planet(seat, planet), place(seat, planet, "infantry", 1)]


@outcome_of("compensated_disarmament")
def compensated_disarmament(game: Imperium, flow: Flow, planet: PlanetId) -> Steps:
    seat = holder_of_elected(game, planet)
    garrison = pieces(game.players[seat], planet, GROUND_FORCES)
    destroy(game, flow, seat, planet, garrison)
    gain_trade_goods(game, flow, seat, len(garrison))
    return []


@outcome_of("judicial_abolishment")
def judicial_abolishment(game: Imperium, flow: Flow, law: str) -> Steps:
    if law in game.laws:
        discard_law(game, flow, law)
    return []


@outcome_of("miscount_disclosed")
def miscount_disclosed(game: Imperium, flow: Flow, law: str) -> Steps:
    council(game).revote = law
    return []
