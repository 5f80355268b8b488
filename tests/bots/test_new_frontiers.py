from random import Random

import pytest

from starhall import Turn
from starhall.bots.registry import find_bot
from starhall.kernel.machine import Machine
from starhall.kernel.registry import find_rules
from starhall.lab.arena import Contest, run_arena
from tests.games.new_frontiers.table import frontiers, pack_with, playing, seat


def arena(*bots, games):
    summary = run_arena(Contest("new_frontiers", list(bots), games, 0, {}), workers=1)
    assert not summary.forfeits
    return summary


def normal_chooses(table):
    return find_bot("new_frontiers", "normal")(Random(0)).choose(Turn.of(table.game, 0))


def test_normal_beats_two_random_players():
    assert arena("normal", "random", "random", games=12).bots[0].win_rate >= 0.95


@pytest.mark.parametrize("pair", [("normal", "easy"), ("easy", "random")], ids=" over ".join)
def test_the_levels_are_in_order(pair):
    assert arena(*pair, games=20).bots[0].win_rate_interval[0] > 0.5


def test_a_choice_does_not_depend_on_what_the_seat_cannot_see():
    machine, _ = Machine.start(find_rules("new_frontiers"), 3, 5, {"goals": True})
    while not machine.over:
        prompt = machine.prompts()[-1]
        worlds = machine, machine.determinize(prompt.seat, 1)
        choices = {
            find_bot("new_frontiers", "normal")(Random(0)).choose(Turn(it, prompt, int)) for it in worlds
        }
        assert len(choices) == 1
        machine.apply(prompt.seat, choices.pop())
    assert machine.state.goals


def test_normal_ships_a_full_engine():
    worlds = ["gem_world", "spice_world", "artist_settlement"]
    assert (
        normal_chooses(frontiers(seat("consumer_markets", *worlds, goods=worlds))) == "action:trade_consume"
    )


def test_normal_explores_what_its_military_can_take():
    me = playing(
        "explore", "new_sparta", "drop_ships", bag=["rebel_outpost", "rebel_stronghold", "empath_world"]
    )
    assert normal_chooses(me.table) == "explore:rebel_outpost"


def test_normal_spends_a_good_on_a_conquest_that_is_worth_it():
    tiles = ["new_sparta", "space_marines", "imperium_arms_factory", "comet_zone"]
    me = playing("settle", *tiles, goods=["comet_zone"], explored=["rebel_outpost"])
    assert normal_chooses(me.table) == "power:imperium_arms_factory:0"


def test_normal_judges_a_tile_by_the_pack():
    me = playing("develop", credits=3, pack=pack_with(export_duties={"vp": 9}))
    assert normal_chooses(me.table) == "develop:export_duties"
