from random import Random

from starhall import Turn
from starhall.bots.registry import find_bot
from starhall.kernel.machine import Machine
from starhall.kernel.registry import find_rules
from starhall.lab.arena import Contest, run_arena
from tests.games.transgalactica.table import bare_pack, find, galaxy, playing, seat


def normal_chooses(player):
    return find_bot("transgalactica", "normal")(Random(0)).choose(Turn.of(player.table.game, player.number))


def test_the_levels_are_in_order():
    bots = run_arena(Contest("transgalactica", ["normal", "easy", "random"], 3, 0, {}), workers=1).bots
    assert not any(bot.forfeits for bot in bots)
    assert bots[0].mean_score > bots[1].mean_score > bots[2].mean_score


def test_a_choice_does_not_depend_on_what_the_seat_cannot_see():
    machine, _ = Machine.start(find_rules("transgalactica"), 2, 5, {"max_rounds": 2})
    while not machine.over:
        prompt = machine.prompts()[-1]
        worlds = machine, machine.determinize(prompt.seat, 1)
        choices = {
            find_bot("transgalactica", "normal")(Random(0)).choose(Turn(it, prompt, int)) for it in worlds
        }
        assert len(choices) == 1
        machine.apply(prompt.seat, choices.pop())


def test_normal_takes_points_that_are_there():
    assert normal_chooses(playing("mission_26", trade=6, alien=2, credit=2, round=5)) == "complete:mission_26"
    me = playing(technology=6, politics=6, decrees=["technology_and_politics"], round=5)
    assert normal_chooses(me).startswith("senate:")


def test_normal_flies_to_pirates_that_it_can_beat():
    me = playing(
        military=5,
        energy=1,
        planets=["base_gray", "mine_yellow"],
        pirates={"mine_yellow": "pirate_6"},
        politics=1,
    )
    assert normal_chooses(me.does("main:exploration")) == "move:0:b2"
    assert normal_chooses(me.does("move:0:b2")) == "fight:b2"


def test_normal_follows_with_crew_and_keeps_its_captain():
    for crew, wanted in ((5, "follow:crew"), (0, "pass")):
        table = galaxy(seat(mining=["start_ore"]), seat(crew=crew, mining=["mining_vp_2"]))
        table.seats[0].does("main:mining")
        assert normal_chooses(table.seats[1]) == wanted


def test_normal_judges_a_planet_by_the_pack():
    pack = bare_pack()
    find(pack, "planets", "base_green")["effects"] = [{"do": "gain", "vp": 20}]
    assert normal_chooses(playing("base_green", pack=pack)) == "planet:b1:crew"
