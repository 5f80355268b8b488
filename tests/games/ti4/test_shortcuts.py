"""What the rules work out the quick way, or only once, is what they would get the long way."""

from itertools import product
from random import Random

import msgspec
import pytest

import starhall
from starhall.games.ti4.abilities.action_cards.movement import ROUTE_CARDS, _fleets_helped
from starhall.games.ti4.ability import Use
from starhall.games.ti4.components.box import CATALOGUE, UNIT_TYPES
from starhall.games.ti4.galaxy import home_system, systems, systems_with_ships
from starhall.games.ti4.sheet import has, held_among
from starhall.games.ti4.state import Effect, Law
from starhall.games.ti4.tactical.routes import Navigator
from starhall.games.ti4.units import liftable, on_board, unliftable
from starhall.games.ti4.windows import Trigger

FACTIONS = ["creuss", "saar", "muaat", "yssaril"]


@pytest.fixture(scope="module")
def games():
    """Some moments of one random game."""
    game, random, found = starhall.new_game("ti4", 4, 1, factions=FACTIONS, max_rounds=5), Random(1), []
    while not game.over:
        prompt = game.prompts()[0]
        if prompt.kind == "move":
            found.append(game.clone())
        game.apply(prompt.seat, random.choice(prompt.options))
    assert len(found) > 10
    return found[::3]


def test_changing_a_view_changes_no_later_one(games):
    def wipe(value):
        if isinstance(value, msgspec.Struct):
            value = msgspec.structs.astuple(value)
        if isinstance(value, dict | list | tuple):
            for part in value.values() if isinstance(value, dict) else value:
                wipe(part)
        if isinstance(value, dict | list):
            value.clear()

    game = games[-1]
    seat = game.prompts()[0].seat
    before = msgspec.json.encode(game.view(seat))
    wipe(game.view(seat))
    assert msgspec.json.encode(game.view(seat)) == before


def test_the_routes_to_one_system_are_those_among_all_routes(games):
    for game in games:
        navigator = Navigator(game._machine.state, game.prompts()[0].seat)
        every = navigator.routes()
        assert {it: routes for it in navigator.links if (routes := navigator.routes(it).get(it))} == every


def test_a_route_card_is_offered_for_the_routes_that_playing_it_gives(games):
    def routes(state, seat, system, *cards):
        fleets = systems_with_ships(state.players[seat])
        played = [Effect(card, seat, "tactical_action", fleet) for card in cards for fleet in fleets]
        state = msgspec.structs.replace(state, effects=(*state.effects, *played))
        return set(Navigator(state, seat).routes(system).get(system, ()))

    helpful = set()
    for number, game in enumerate(games):
        state, seat = game.clone()._machine.state, game.prompts()[0].seat
        state.secrets[seat].action_cards, state.action_discards = ROUTE_CARDS, ()
        state.wormhole_tokens = (("alpha", home_system(state.players[seat])),)
        if number % 2:
            state.effects += (Effect("flank_speed", seat, "tactical_action"),)
        for system, card in product(systems(state)[number % 3 :: 3], ROUTE_CARDS):
            one, two = (it for it in ROUTE_CARDS if it != card)
            origins = {
                route.path[0]
                for others in ((), (one,), (two,), (one, two))
                for route in routes(state, seat, system, *others, card) - routes(state, seat, system, *others)
            }
            use = Use(card, seat, Trigger(("after_activation",), seat, area=system))
            assert set(_fleets_helped(state, use, card)) == origins
            helpful.update([card] if origins else [])
    assert helpful == set(ROUTE_CARDS)


def test_a_miniature_on_the_board_is_either_liftable_or_not(games):
    for game in games:
        for player in game._machine.state.players:
            for area in player.units:
                fixed = unliftable(player, area)
                for unit in UNIT_TYPES:
                    assert fixed.count(unit) + len(liftable(player, unit, area)) == on_board(player, unit)


def test_asking_after_many_sources_is_asking_after_each(games):
    state = games[-1].clone()._machine.state
    state.laws |= {
        "fleet_regulations": Law(),
        "minister_of_war": Law(seat=1),
        "core_mining": Law(planet=state.players[2].planets[0]),
    }
    state.effects += (Effect("flank_speed", 0, "turn"), Effect("lost_star_chart", None, "turn"))
    state.players[3].notes += ("trade_convoys:0",)
    box = CATALOGUE
    sources = frozenset((*box.agendas, *box.action_cards, *box.notes, *box.technologies, *box.units))
    for seat in range(len(FACTIONS)):
        assert held_among(state, seat, sources) == {it for it in sources if has(state, seat, it)}
