from random import Random

import numpy as np
import pytest

import starhall
from starhall import Turn
from starhall.bots.network import GUESSES, WIN, shipped_network
from starhall.bots.registry import find_bot
from starhall.bots.rftg.hard import columns as c
from starhall.bots.rftg.hard import course, features, foresight, model, player
from starhall.bots.rftg.hard.reading import power_of, rows_of
from starhall.lab.arena import Contest, run_arena
from tests.games.rftg.table import race, seat

SETTINGS = [(2, {"advanced": True}), (3, {"edition": 2}), (4, {"first_game": True})]


def hard(seed=0):
    return find_bot("rftg", "hard")(Random(seed))


def chooses(table):
    return hard().choose(Turn.of(table.game, 0, 0))


def positions(players, options, seed, bot="easy"):
    game, mover = starhall.new_game("rftg", players, seed, **options), find_bot("rftg", bot)(Random(seed))
    while not game.over:
        prompt = game.prompts()[-1]
        yield game, prompt
        game.apply(prompt.seat, mover.choose(Turn.of(game, prompt.seat)))


@pytest.mark.parametrize(("players", "options"), SETTINGS)
def test_choices_and_hints_are_legal_and_do_not_depend_on_secrets(players, options, monkeypatch):
    monkeypatch.setattr(foresight, "ROUNDS_PLAYED", 4)
    monkeypatch.setattr(foresight, "_MOST_JUDGED", 60)
    monkeypatch.setattr(player, "_SHOWN_ROUNDS", 1)
    seen = set()
    for game, prompt in positions(players, options, 1):
        if (prompt.kind, game.round > 6) in seen:
            continue
        seen.add((prompt.kind, game.round > 6))
        answers = [
            (hard().choose(Turn.of(it, prompt.seat, 0)), hard().appraise(Turn.of(it, prompt.seat, 0)))
            for it in (game, game.determinize(prompt.seat, 9))
        ]
        assert answers[0] == answers[1]
        choice, appraisals = answers[0]
        assert choice in prompt.options
        assert 0 <= hard().chance(Turn.of(game, prompt.seat, 0)) <= 1
        for appraisal in appraisals:
            trial = game.clone()
            for option in appraisal.options:
                if any(option in it.options for it in trial.prompts() if it.seat == prompt.seat):
                    trial.apply(prompt.seat, option)
                else:  # The rules take the last pieces unasked when no choice is left.
                    assert option != appraisal.options[0]
    assert {"action", "explore", "develop", "settle", "pay", "consume"} <= {kind for kind, _ in seen}


@pytest.mark.parametrize("edition", [1, 2])
def test_the_model_scores_prices_and_consumes_as_the_rules_do(edition):
    cards, checked = c.card_table(edition), 0
    for seed in range(4):
        for game, prompt in positions(3, {"edition": edition}, seed):
            view = game.view(prompt.seat)
            me, row = view.players[prompt.seat], rows_of(view)[prompt.seat]
            assert (model.score(row), row[c.MILITARY]) == (me.score.total, me.military)
            for option in prompt.options if prompt.kind in ("develop", "settle") else ():
                if option != "pass" and row[c.TACTICS] <= 3:
                    card = option.removeprefix("place:")
                    least = min(way.pay for way in view.me.quotes[card].ways)
                    assert model.least_price(cards, row, c.NUMBER_OF[card], model.has_bonus(row)) == least
                    checked += 1
            for option in prompt.options if prompt.kind == "consume" else ():
                power = option != "pass" and power_of(row, option.removeprefix("power:"))
                if option != "pass" and model.power_at(cards, row, power, c.HOW):
                    assert model.consume(cards, row.copy(), power)
    assert checked > 100


def test_it_doubles_a_full_engine_to_end_the_game_ahead():
    worlds = ["gem_world", "artist_colony", "spice_world"]
    me = seat("new_sparta", "consumer_markets", *worlds, goods=worlds, money=2, chips=12)
    rival = seat(
        "old_earth", "new_earth", "mining_world", "new_vinland", "galactic_engineers", money=6, chips=8
    )
    assert chooses(race(me, rival)) == "action:consume_x2"


def test_it_keeps_a_world_that_its_military_can_take():
    me = seat("new_sparta", "drop_ships", plays="produce")
    table = race(me, seat("earths_lost_colony", plays="explore_5"), deck=["rebel_outpost", "secluded_world"])
    assert chooses(table) == "keep:rebel_outpost"


def test_it_gives_up_nothing_for_nothing():
    table = race(seat("old_earth", "new_military_tactics", hand=["gem_world"], money=3, plays="settle"))
    table.me.chooses("place:gem_world")
    assert chooses(table) == "use:nothing"


def test_a_hint_tells_what_a_move_changes():
    table = race(seat("new_sparta", "drop_ships", hand=["rebel_outpost"], money=2, plays="settle"))
    best = hard().appraise(Turn.of(table.game, 0, 0))[0]
    assert (best.options, best.changes) == (
        ("place:rebel_outpost",),
        {"points": 5, "tableau": 1, "military": 1},
    )


def test_self_play_teaches_from_whole_games():
    lessons = course.self_play(shipped_network("starhall.bots.rftg.hard"), 0, 1)
    assert lessons.inputs.shape[1] == features.INPUTS
    assert {0.0, 1.0} <= set(lessons.targets[-8:, WIN])
    assert set(lessons.targets[:, GUESSES:].sum(1)) == {0, 1}


@pytest.mark.long
def test_compiled_self_play_is_the_same_game():
    pytest.importorskip("numba")
    network = shipped_network("starhall.bots.rftg.hard")
    plain, compiled = course.self_play(network, 0, 1), course.self_play(network, 0, 2)
    assert np.allclose(plain.inputs, compiled.inputs[: len(plain.inputs)], atol=1e-5)


@pytest.mark.long
def test_it_beats_normal():
    summary = run_arena(Contest("rftg", ["hard", "normal"], 16, 0, {}), workers=1)
    assert not summary.forfeits
    assert summary.bots[0].win_rate_interval[0] > 0.5
