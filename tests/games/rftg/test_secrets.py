"""What a seat knows, and so what a redeal must keep and what it must deal afresh."""

import re
from random import Random

import msgspec
import pytest

import starhall
from starhall.games.rftg import RULES
from starhall.kernel.machine import Machine
from starhall.kernel.records import events_for
from tests.games.rftg.table import CARDS, race, ruling, seat


def samples(game, observer, look):
    return {look(game.determinize(observer, seed)) for seed in range(30)}


@ruling(6)
def test_sizes_and_chips_are_public_and_a_good_is_unknown_even_to_its_owner():
    table = race(seat("old_earth", "gem_world", hand=["rebel_base"], goods=["gem_world"], chips=3))
    good = msgspec.json.decode(table.game.save())["state"]["players"][0]["goods"]["gem_world"]
    assert (table.me.hand_size, table.me.chips, table.me.goods[0].kind) == (1, 3, "novelty")
    assert good.encode() not in msgspec.json.encode(table.game.view(0))
    for observer in (1, None):
        assert b"rebel_base" not in msgspec.json.encode(table.game.view(observer))


@ruling(6)
def test_a_payment_is_face_down():
    table = race(
        seat("old_earth", hand=["artist_colony", "rebel_base"], plays="settle"),
        seat("new_sparta", money=1, plays="settle"),
    )
    table.me.chooses("place:artist_colony")
    told = msgspec.json.encode([table.game.apply(1, "pass"), table.game.view(1)])
    assert b"artist_colony" in told
    assert b"rebel_base" not in told


def test_a_redeal_changes_rival_hands_and_face_down_action_cards():
    table = race(seat("old_earth", money=3), seat("new_sparta", money=3, plays="produce"))
    assert len(samples(table.game, 0, lambda game: game.view(1).me.hand)) == 30
    assert len(samples(table.game, 0, lambda game: game.view(1).me.choice)) > 4
    assert len(samples(table.game, 0, lambda game: game.view(0).me.hand)) == 1


def test_games_that_differ_only_in_a_rivals_secrets_give_the_same_sample():
    saves = set()
    for hand, plays in ((["rebel_base"], "produce"), (["gem_world"], "settle")):
        table = race(seat("old_earth", hand=["drop_ships"]), seat("new_sparta", hand=hand, plays=plays))
        saves.add(table.game.determinize(0, seed=5).save())
    assert len(saves) == 1


def test_a_redeal_forgets_a_rivals_half_made_answer():
    game = starhall.new_game("rftg", 2, seed=1)
    before = game.determinize(0, seed=5).save()
    game.apply(1, game.prompts()[1].options[0])
    assert game.determinize(0, seed=5).save() == before
    assert game.determinize(1, seed=5).prompts()[1] == game.prompts()[1]


def test_a_seats_own_discards_stay_out_of_the_deck_until_the_reshuffle():
    table = race(seat("old_earth", plays="explore_5"))
    table.me.picks_any("explore")
    assert len(table.me.own.discards) == 6
    assert samples(table.game, 0, lambda game: game.view(0).me.discards) == {table.me.own.discards}


def test_a_card_won_at_gambling_stays_in_the_hand_until_a_face_down_discard():
    me = seat("old_earth", "gambling_world", hand=["artist_colony"], money=1, plays="consume_x2")
    table = race(me, deck=["pirate_world"])
    table.me.chooses("guess:3")
    assert samples(table.game, 1, lambda game: "pirate_world" in game.view(0).me.hand) == {True}
    table.lay_actions("settle", "settle")
    table.me.places("artist_colony")
    assert False in samples(table.game, 1, lambda game: "pirate_world" in game.view(0).me.hand)


def test_the_first_game_hands_are_known_to_all():
    game = starhall.new_game("rftg", 2, seed=1, first_game=True)
    assert samples(game, 0, lambda sample: sample.view(1).me.hand) == {game.view(1).me.hand}


def cards_in(value):
    return set(re.findall(r"\w+", msgspec.json.encode(value).decode())) & set(CARDS)


@pytest.mark.parametrize("seed", range(6))
def test_a_spectator_hears_only_of_cards_that_lie_face_up(seed):
    """An oracle that trusts neither the redeal nor what a step calls a reveal."""
    random = Random(seed)
    machine, reports = Machine.start(RULES, 2 + seed % 3, seed, {})
    face_up = set()
    while not machine.over:
        race = machine.state
        now = {card for player in race.players for card in (*player.tableau, player.placing)}
        now |= {report.public["card"] for report in reports if report.key == "gambled"}
        assert cards_in(events_for(None, reports)) <= face_up | now
        gambled = {*race.open_discards, *(card for player in race.players for card in player.shown)}
        assert cards_in(machine.view(None)) <= now | gambled
        face_up = now
        prompt = random.choice(machine.prompts())
        reports = machine.apply(prompt.seat, random.choice(prompt.options)).reports
