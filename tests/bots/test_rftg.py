from random import Random

import pytest

from starhall import Turn
from starhall.bots.registry import find_bot
from starhall.kernel.machine import Machine
from starhall.kernel.registry import find_rules
from starhall.lab.arena import Contest, run_arena
from tests.games.rftg.table import race, seat


def standings(*bots, games, **options):
    summary = run_arena(Contest("rftg", list(bots), games, 0, options), workers=1)
    assert not summary.forfeits
    return summary.bots


def test_normal_beats_two_random_players():
    assert standings("normal", "random", "random", games=60)[0].win_rate >= 0.95


def test_normal_players_build_at_a_human_pace():
    assert min(it.points_per_round for it in standings("normal", "normal", "normal", games=30)) >= 2.0


@pytest.mark.parametrize("advanced", [False, True])
@pytest.mark.parametrize("pair", [("normal", "easy"), ("easy", "random")], ids=" over ".join)
def test_the_levels_are_in_order(pair, advanced):
    assert standings(*pair, games=40, advanced=advanced)[0].win_rate_interval[0] > 0.5


@pytest.mark.parametrize("name", ["easy", "normal"])
def test_a_choice_does_not_depend_on_what_the_seat_cannot_see(name):
    machine, _ = Machine.start(find_rules("rftg"), 3, 5, {})
    while not machine.over:
        prompt = machine.prompts()[-1]
        worlds = machine, machine.determinize(prompt.seat, 1)
        choices = {find_bot("rftg", name)(Random(0)).choose(Turn(it, prompt, int)) for it in worlds}
        assert len(choices) == 1
        machine.apply(prompt.seat, choices.pop())


def normal_chooses(table):
    return find_bot("rftg", "normal")(Random(0)).choose(Turn.of(table.game, 0))


def test_normal_sells_a_dear_good_when_short_of_cards():
    table = race(seat("old_earth", "alien_robot_sentry", goods=["alien_robot_sentry"], hand=["new_earth"]))
    assert normal_chooses(table) == "action:consume_trade"


def test_normal_doubles_a_full_engine():
    worlds = ["gem_world", "artist_colony", "spice_world"]
    table = race(seat("new_sparta", "consumer_markets", *worlds, goods=worlds, money=2, chips=14))
    assert normal_chooses(table) == "action:consume_x2"


def test_normal_keeps_a_world_that_its_military_can_take():
    cards = ["rebel_outpost", "secluded_world"]
    me = seat("new_sparta", "drop_ships", plays="produce")
    table = race(me, seat("earths_lost_colony", plays="explore_5"), deck=cards)
    assert normal_chooses(table) == "keep:rebel_outpost"


def test_normal_gives_up_nothing_for_nothing():
    table = race(seat("old_earth", "new_military_tactics", hand=["gem_world"], money=3, plays="settle"))
    table.me.chooses("place:gem_world")
    assert normal_chooses(table) == "use:nothing"
