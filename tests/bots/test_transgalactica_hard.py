from random import Random

import numpy as np
import pytest

from starhall import Turn
from starhall.bots.advice import Adviser
from starhall.bots.learning import Learner, Lessons
from starhall.bots.network import MARGIN, new_network, shipped_network
from starhall.bots.registry import find_bot
from starhall.bots.transgalactica.hard import course
from starhall.bots.transgalactica.hard.measures import measures
from starhall.games.transgalactica import RULES
from starhall.games.transgalactica.state import Placement
from starhall.kernel.language import LANGUAGES, phrasebook
from starhall.kernel.machine import Machine
from tests.games.transgalactica.table import bare_pack, find, galaxy, own_pack, playing, seat


def hard():
    return find_bot("transgalactica", "hard")(Random(0))


def turn_of(player):
    return Turn.of(player.table.game, player.number, 0)


def wandered(players, moves, seed, **options):
    machine, random = Machine.start(RULES, players, seed, options)[0], Random(seed)
    for _ in range(moves):
        prompt = machine.prompts()[0]
        machine.apply(prompt.seat, random.choice(prompt.options))
    return machine


def edited_pack():
    pack = own_pack()
    find(pack, "planets", "base_yellow")["effects"] = [{"do": "action"}, {"do": "gain", "any": 6}]
    find(pack, "abilities", "merchants")["powers"] = [{"when": "own_turn", "effects": [{"do": "jump"}]}]
    for track in pack["tracks"]:
        track["spaces"] = track["spaces"][:3]
    pack["player_board"]["outposts"]["spaces"] = pack["player_board"]["outposts"]["spaces"][:2]
    pack["player_board"]["income_track"]["pirate_slots_need_politics"] = []
    return pack


@pytest.mark.parametrize(("players", "pack"), [(2, None), (3, edited_pack), (4, bare_pack), (5, None)])
def test_it_plays_on_though_made_anew_for_each_decision(players, pack):
    machine, random = wandered(players, 0, players, pack=pack and pack()), Random(0)
    while machine.state.round == 1:
        prompt = machine.prompts()[0]
        option = random.choice(prompt.options) if prompt.seat else hard().choose(Turn(machine, prompt, int))
        machine.apply(prompt.seat, option)
        if not prompt.seat and prompt.kind == "turn" and option == "pass":
            assert machine.state.round == 2 or not machine.state.players[0].captains
    assert RULES.audit(machine.state) == []


@pytest.mark.parametrize("moves", [0, 7, 16, 31, 60, 85])
def test_choices_and_advice_do_not_depend_on_what_the_seat_cannot_see(moves):
    machine = wandered(3, moves, 1)
    prompt = machine.prompts()[0]
    other = machine.determinize(prompt.seat, 9)
    assert [it.goals for it in other.state.players] != [it.goals for it in machine.state.players]

    def answers(world):
        asks = hard().choose, hard().appraise, hard().chance
        return [ask(Turn(world, prompt, iter(range(99)).__next__)) for ask in asks]

    choice, appraisals, chance = answers(machine)
    assert answers(other) == [choice, appraisals, chance]
    assert sorted(it.options[0] for it in appraisals) == sorted(prompt.options)
    chances = [it.chance for it in appraisals]
    assert chances == sorted(chances, reverse=True)
    assert all(0 < it < 1 for it in (chance, *chances))
    assert machine.state.stage == "income" or appraisals[0].options[0] == choice


def last_captain(*seats, **board):
    """In the last round, seat 0 holds the only captain that is left."""
    table = galaxy(*seats, round=5, **board)
    machine = table.game._machine
    for number, player in enumerate(machine.state.players):
        while player.captains > (number == 0):
            player.captains -= 1
            machine.state.placements += (Placement(number, "captain", "follow", "omni"),)
    machine.resume()
    return table.seats[0]


def test_it_leaves_no_points_behind_at_the_end():
    me = last_captain(seat("mission_26", "advanced_vp", trade=6, alien=2, credit=2, crew=0))
    while me.prompt:
        me.does(hard().choose(turn_of(me)))
    assert me.table.game.over
    assert me.changes()["vp"] >= 12 + 5


def test_it_spends_its_last_captain_on_the_best_card():
    cards = ["production_legacy", "technology_and_politics_legacy"]
    me = last_captain(seat(technology=9, politics=9, crew=0), technologies=cards)
    advice = hard().appraise(turn_of(me))[0]
    assert advice.options == ("main:technology", "mark", "mark:technology_and_politics_legacy")
    assert advice.changes == {"final-points": 19, "technologies": 1, "technology-level": 1}


def test_it_does_not_lead_what_pays_a_rival_more():
    for theirs, leads in (([], True), (["mining_vp_2", "mining_ore_vp", "mining_energy_vp"], False)):
        me = last_captain(seat(mining=["mining_vp_2"], crew=0), seat(mining=theirs, politics=5), players=2)
        assert (hard().choose(turn_of(me)) == "main:mining") == leads


def test_it_judges_a_planet_by_the_pack():
    pack = bare_pack()
    find(pack, "planets", "base_green")["effects"] = [{"do": "gain", "vp": 20}]
    me = playing(planets=["base_gray", "base_yellow", "base_green"], pack=pack, energy=1, ore=1)
    assert hard().appraise(turn_of(me))[0].options == ("main:exploration", "move:0:b3", "build:b3")


def test_its_chance_follows_the_score():
    assert isinstance(hard(), Adviser)
    behind, ahead = (hard().chance(turn_of(playing(round=5, vp={"income": it}))) for it in (-30, 30))
    assert behind < 0.05 < 0.95 < ahead


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_measure_has_its_words(language):
    say = phrasebook(language)
    keys = sorted(f"transgalactica-coach-{it}" for it in measures(wandered(2, 0, 0).state, 0))
    assert say.keys("transgalactica-coach-") == keys
    assert all(say(it, count="+2", size=2).startswith("+2 ") for it in keys)


def test_a_game_of_self_play_teaches_a_new_network(monkeypatch):
    monkeypatch.setattr(course, "_FEWEST_STUDIED", 1024)
    played = course.self_play(shipped_network("starhall.bots.transgalactica.hard"), 1, 1)
    learner = Learner(new_network(course.COURSE.inputs, course.COURSE.hidden, 0, 0))
    lessons = course.review(learner.network, played)
    errors = [learner.study(lessons, 2e-3, 0, np.random.default_rng(0)) for _ in range(25)]
    assert errors[-1] < errors[0] / 2


def test_a_trial_or_the_end_cuts_the_trace(monkeypatch):
    monkeypatch.setattr(course, "_FEWEST_STUDIED", 0)
    blank = new_network(course.COURSE.inputs, course.COURSE.hidden, 0, 0)
    blank.w3[:] = 0
    notes = np.array([(10, 0), (20, 0), (30, 1), (0, 0), (50, 2)], np.float32)
    lessons = course.review(blank, Lessons(np.zeros((5, course.FEATURES), np.float16), notes))
    assert lessons.targets[:, MARGIN] == pytest.approx([1 + course.TRACE, 1, 5])
