import re
import subprocess
import sys
from importlib.resources import files
from random import Random

import numpy as np
import pytest

from starhall import Turn
from starhall.bots.advice import Adviser
from starhall.bots.learning import Learner
from starhall.bots.network import GUESSES, WIN, new_network, shipped_network
from starhall.bots.new_frontiers.hard import columns as c
from starhall.bots.new_frontiers.hard import course, search
from starhall.bots.new_frontiers.hard.doubts import strangeness
from starhall.bots.new_frontiers.hard.figures import figures_of
from starhall.bots.new_frontiers.hard.judge import Judge
from starhall.bots.new_frontiers.hard.model import read, read_exactly
from starhall.bots.new_frontiers.hard.player import MEASURES, RIVALS_MEASURES
from starhall.bots.new_frontiers.hard.playing import perform
from starhall.bots.registry import find_bot
from starhall.games.new_frontiers import RULES
from starhall.games.new_frontiers.scoring import points
from starhall.games.new_frontiers.state import ACTIONS
from starhall.kernel.machine import Machine
from tests.games.new_frontiers.table import BOX, OORT, frontiers, pack_with, playing, seat
from tests.games.new_frontiers.test_pack_powers import any_pack

ESTIMATED = {OORT, "mining_conglomerate"}
"""The model does not name kinds or follow conditions."""


def hard():
    return find_bot("new_frontiers", "hard")(Random(0))


def chooses(table):
    return hard().choose(Turn.of(table.game, 0, 0))


def positions(players, seed, **options):
    """Every prompt of a game among `normal` bots."""
    machine, _ = Machine.start(RULES, players, seed, options)
    normal = find_bot("new_frontiers", "normal")(Random(seed))
    while not machine.over:
        prompt = machine.prompts()[0]
        yield machine, prompt
        machine.apply(prompt.seat, normal.choose(Turn(machine, prompt, int)))


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(search, "DEALS", 3)
    monkeypatch.setattr(search, "SELECTIONS", 1)


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("players", RULES.player_counts)
def test_it_plays_a_pack_of_random_powers(players):
    options = {"pack": any_pack(players // 4), "goals": players % 2 == 0, "max_rounds": 2}
    machine, _ = Machine.start(RULES, players, 1, options)
    while not machine.over:
        prompt = machine.prompts()[0]
        machine.apply(prompt.seat, hard().choose(Turn(machine, prompt, int)))
    assert machine.result.winners


@pytest.mark.usefixtures("hasty")
def test_its_advice_covers_each_option_and_never_depends_on_secrets():
    kinds, secrets = set(), 0
    for machine, prompt in positions(3, 5, goals=True):
        hidden = machine.state.hidden_goal
        if prompt.kind in kinds or not hidden or hidden[0] == prompt.seat:
            continue
        kinds.add(prompt.kind)
        other, opinions = machine.determinize(prompt.seat, 1), []
        secrets += other.state.hidden_goal != hidden
        for world in (machine, other):
            turn = Turn(world, prompt, iter(range(99)).__next__)
            opinions.append((hard().choose(turn), hard().appraise(turn), hard().chance(turn)))
        assert opinions[0] == opinions[1]
        if appraisals := opinions[0][1]:
            assert sorted(it.options[0] for it in appraisals) == sorted(prompt.options)
            chances = [1, *(it.chance for it in appraisals), 0]
            assert chances == sorted(chances, reverse=True)
    assert secrets
    assert kinds >= {"action", "develop", "explore", "sell"}


def test_an_appraisal_is_of_a_whole_move_and_says_what_it_changes():
    tiles = ["new_sparta", "space_marines", "imperium_arms_factory", "comet_zone"]
    me = playing("settle", *tiles, goods=["comet_zone"], explored=["rebel_base"], colonists=2)
    assert isinstance(hard(), Adviser)
    best = hard().appraise(Turn.of(me.table.game, 0, 0))[0]
    assert best.options == ("power:imperium_arms_factory:0", "conquer:rebel_base")
    spent = BOX.tiles["rebel_base"].colonists
    assert best.changes == {"points": 6, "goods": -1, "colonies": 1, "explored": -1, "colonists": -spent}


def test_it_takes_the_only_selection_that_wins():
    worlds = ["gem_world", "spice_world", "artist_settlement"]
    me, rival = seat("consumer_markets", *worlds, goods=worlds, chips=8), seat("rebel_base", chips=8)
    table = frontiers(me, rival, seat(), max_rounds=1, pool=14)
    assert chooses(table) == "action:trade_consume"


def test_it_buys_points_when_the_game_is_ending():
    tiles = ["new_sparta", "drop_ships", "space_marines"]
    table = frontiers(seat(*tiles, credits=9), max_rounds=1).select("develop")
    assert chooses(table) == "develop:new_galactic_order"


def test_it_explores_what_its_military_can_take():
    bag = ["rebel_outpost", "rebel_stronghold", "empath_world"]
    rivals = seat("old_earth", "galactic_investors"), seat("epsilon_eridani", "replicant_robots")
    table = frontiers(seat("new_sparta", "drop_ships", colonists=2), *rivals, bag=bag).select("explore")
    assert chooses(table) == "explore:rebel_outpost"


def test_it_judges_a_tile_by_the_pack():
    seats = (seat(it, credits=3) for it in ("old_earth", "new_sparta", "alpha_centauri"))
    table = frontiers(*seats, pack=pack_with(export_duties={"vp": 9})).select("develop")
    assert chooses(table) == "develop:export_duties"


def test_normal_has_a_say_only_as_far_as_a_pack_changes_the_play():
    def strangeness_of(**changes):
        return strangeness(frontiers(seat(), pack=pack_with(**changes)).game._machine.state.box)

    assert strangeness_of(export_duties={"name": "Tolls"}) == 0
    assert 0 < strangeness_of(export_duties={"vp": 9}) < 0.05
    assert strangeness_of(**{it: {"vp": 15} for it in BOX.worlds}) == 1


def test_it_knows_a_won_game_from_a_lost_one():
    rich, poor = seat("old_earth", "rebel_base", "rebel_homeworld", chips=20), seat("new_sparta")
    assert hard().chance(Turn.of(frontiers(rich, poor).game, 0)) > 0.9
    assert hard().chance(Turn.of(frontiers(poor, rich).game, 0)) < 0.1


@pytest.mark.parametrize("players", [2, 4])
def test_the_model_scores_and_plays_as_the_rules_do(players):
    """Wherever a selection asks nothing, the two must end alike."""
    judge, compared = Judge(figures_of(BOX), shipped_network(course.__package__)), set()
    for machine, prompt in positions(players, 2, goals=players == 4):
        state = machine.state
        tiles = {tile for it in state.players for tile in it.colonies + it.developments}
        if prompt.kind != "action" or state.hidden_goal or tiles & ESTIMATED:
            continue
        assert list(read([state]).empires[0, :, c.POINTS]) == [points(state, it) for it in state.players]
        for action in {"retreat", "envoys", "produce"} & {it.partition(":")[2] for it in prompt.options}:
            after, games = machine.clone(), read([state])
            after.apply(prompt.seat, f"action:{action}")
            if after.over or after.prompts()[0].kind != "action":
                continue
            number = ACTIONS[state.options.goals].index(action)
            perform(judge, games, np.array([number]), np.random.default_rng(0))
            games.tables[:, c.CLOSING] = 0
            for ours, theirs in zip(games, read_exactly([after.state]), strict=True):
                assert not np.argwhere(abs(ours - theirs) > 0.01).tolist(), action
            compared.add(action)
    assert compared >= {"envoys", "produce"}


def test_a_network_learns_from_self_play(monkeypatch):
    monkeypatch.setattr(course, "MOST_ROUNDS", 3)
    plan, random = course.COURSE, np.random.default_rng(0)
    learner = Learner(new_network(plan.inputs, plan.hidden, plan.guesses, 0))
    lessons = plan.self_play(learner.network, 2, 4)
    assert lessons.targets[:, WIN].reshape(-1, 3).sum(1) == pytest.approx(1, abs=1e-4)
    assert lessons.targets[:, GUESSES:].reshape(-1, 3 * plan.guesses).sum(1) == pytest.approx(1, abs=1e-4)
    errors = [learner.study(lessons, 0.005, plan.decay, random) for _ in range(60)]
    assert errors[-1] < errors[0] / 2


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_measure_has_its_words(language):
    text = files(RULES.package).joinpath(f"locales/{language}/coach.ftl").read_text("utf-8")
    wanted = {*MEASURES, *(f"rivals-{it}" for it in RIVALS_MEASURES)}
    assert set(re.findall(r"^new_frontiers-coach-(\S+) =", text, re.M)) == wanted


def test_numpy_waits_until_it_plays():
    program = "import sys, starhall.bots.new_frontiers; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
