"""The exact odds: against the reference, against sums done by hand, and against the rules themselves."""

import json
from pathlib import Path

import pytest

from starhall.games.ti4.components.box import FACTIONS, TECHNOLOGIES
from starhall.games.ti4.odds import exact, forecast, sampling
from starhall.games.ti4.odds.asking import battle_asked
from starhall.games.ti4.odds.forecast import space
from starhall.games.ti4.odds.matchup import EXTRAS, UNIT_NAMES
from starhall.games.ti4.odds.oddsmaker import ODDSMAKER
from starhall.games.ti4.odds.sampling import sample
from starhall.games.ti4.odds.staging import battle_of
from starhall.games.ti4.state import Law
from starhall.kernel.errors import StarhallError
from starhall.kernel.language import phrasebook
from starhall.kernel.records import events_for
from tests.games.ti4.fights import MOST_DEVIATIONS, deviations, jumps, matchup, random_matchups
from tests.games.ti4.stories import attack
from tests.games.ti4.table import imperium, seat

approx = pytest.approx
REFERENCE = Path(__file__).parents[4] / "shared" / "reference" / "ti4" / "battles.jsonl"
OUTCOMES = ("attacker", "draw", "defender")


def chances(odds):
    return tuple(getattr(odds, it) for it in OUTCOMES)


def odds(attacker, defender, **settings):
    return exact.solve(battle_of(matchup(attacker, defender, **settings)))


def duel(ours, theirs):
    """One unit against one, which hit with these chances."""
    ends = 1 - (1 - ours) * (1 - theirs)
    return ours * (1 - theirs) / ends, ours * theirs / ends, theirs * (1 - ours) / ends


def test_the_reference_battles():
    if not REFERENCE.exists():
        pytest.skip("the reference is not beside this checkout")
    battles = [json.loads(line) for line in REFERENCE.read_text(encoding="utf-8").splitlines()]
    assert battles
    for it in battles:
        answer = ODDSMAKER.solve(ODDSMAKER.read(phrasebook("en"), it))
        expected = [it["expected"][outcome] for outcome in OUTCOMES]
        assert (chances(answer), answer.samples) == (approx(expected, abs=it["tolerance"]), 0), it["id"]


@pytest.mark.parametrize(
    ("attacker", "defender", "expected"),
    [
        ("cruiser", "cruiser", duel(0.4, 0.4)),
        ("sardakk, cruiser II", "jol-nar, cruiser", duel(0.6, 0.3)),
        ("cruiser", "cruiser, nebula", duel(0.4, 0.5)),
        ("naalu, fighter II, prophecy of ixth", "damaged dreadnought", duel(0.5, 0.6)),
        ("war sun, publicize weapon schematics", "carrier", duel(1 - 0.2**3, 0.2)),
        ("dreadnought", "mentak, damaged flagship", duel(0.6, 1 - 0.6**2)),
        ("winnu, damaged flagship", "cruiser", duel(0.4, 0.4)),
        ("winnu, flagship", "fighter", (0, 0, 1)),
        ("yin, damaged flagship", "carrier", (duel(0.36, 0.2)[0], 1 - duel(0.36, 0.2)[0], 0)),
        ("creuss, carrier, dimensional splicer", "damaged war sun", (1, 0, 0)),
        ("yin, destroyer, impulse core", "cruiser", (0, 1, 0)),
        ("cruiser", "2 pds", (0.25, 0.75, 0)),
        ("cruiser, antimass", "pds II, plasma", (0.25, 0.75, 0)),
        ("sol, infantry II", "infantry, tekklar legion", duel(0.5, 0.4)),
        ("letnev, infantry, l4 disruptors", "infantry, 2 pds", duel(0.3, 0.3)),
        ("war sun, infantry, conventions of war", "infantry", duel(0.3, 0.3)),
        ("yin, infantry, indoctrination", "infantry", (1, 0, 0)),
        ("sardakk, infantry, valkyrie", "infantry", (0.28 / 0.58, 0.3 / 0.58, 0)),
        ("naalu, flagship, fighter", "infantry", (0, 1 - duel(0.3, 0.3)[2], duel(0.3, 0.3)[2])),
        (
            "letnev, infantry, l4 disruptors",
            "infantry, pds, magen",
            (0.7 * duel(0.3, 0.3)[0], 0.7 * duel(0.3, 0.3)[1], 0.3 + 0.7 * duel(0.3, 0.3)[2]),
        ),
    ],
)
def test_battles_that_can_be_worked_out_by_hand(attacker, defender, expected):
    assert chances(odds(attacker, defender)) == approx(expected, abs=1e-8)


def test_survivors():
    ours, theirs = odds("2 cruiser", "2 pds").sides
    assert (ours.survivors, ours.wins_with) == ({"cruiser": approx(1)}, approx((0.5, 0.25)))
    assert (theirs.survivors, theirs.wins_with) == ({}, ())


def test_the_attackers_assault_cannon_can_disarm_the_defenders():
    both = odds("3 cruiser, assault cannon", "3 cruiser, assault cannon")
    assert chances(both) == approx(chances(odds("3 cruiser", "2 cruiser")))


def test_only_in_a_game_are_fighters_lost_with_the_carrier_that_a_graviton_laser_destroys():
    assert chances(odds("carrier, 4 fighter", "pds, graviton")) == approx((1, 0, 0))
    t = imperium(seat("sol"), seat("xxcha", units={"xxehan": "pds"}, technologies=["graviton_laser_system"]))
    assert chances(space(t.state, 0, "32", {"carrier": 1, "fighter": 4})) == approx((0.5, 0.5, 0))


def test_duranium_gives_up_the_ship_that_was_damaged_last():
    assert odds("2 dreadnought, duranium", "2 dreadnought").attacker == approx(0.65, abs=0.01)


def test_a_stalemate_goes_against_the_attacker():
    sides = "letnev, flagship, non-euclidean", "nekro, 2 dreadnought, non-euclidean, duranium"
    assert (odds(*sides).stalemate, odds(*sides).defender) == approx((1, 1))
    assert sample(matchup(*sides), 5).stalemate == 1


def test_the_branches_left_out_change_nothing_that_shows():
    battle = battle_of(
        matchup("2 dread, 2 destroyer, 6 fighter, duranium", "3 dread, 2 destroyer, 5 fighter")
    )
    whole = chances(exact.solve(battle, 0.0))
    assert chances(exact.solve(battle)) == approx(whole, abs=1e-6)
    assert chances(exact.solve(battle, forecast.ROUGH)) == approx(whole, abs=2e-3)


@pytest.mark.parametrize("faction", sorted(FACTIONS))
def test_every_field_of_a_file_for_every_faction(faction):
    side = {
        "faction": faction,
        "units": dict.fromkeys(UNIT_NAMES, 1),
        "upgrades": [it for it in UNIT_NAMES if it != "flagship"],
        "technologies": [it for it in TECHNOLOGIES if TECHNOLOGIES[it].color],
    }
    plain = {**side, "upgrades": [], "technologies": []}
    rival = {**plain, "faction": "yssaril"}  # Two Yin flagships could only draw.
    in_space = odds(plain, rival, place="space", nebula=False).attacker
    assert odds(plain, rival, place="space", nebula=True).attacker < in_space
    assert odds(side, rival, place="space").attacker > in_space
    assert odds(side, rival, place="ground").attacker > odds(plain, rival, place="ground").attacker


@pytest.mark.parametrize(
    ("attacker", "defender"),
    [
        ("jol-nar, flagship", "4 fighter, carrier"),
        ("winnu, flagship, fighter", "3 cruiser, carrier"),
        ("nekro, flagship, 3 infantry, assault cannon", "2 dreadnought, cruiser"),
        ("l1z1x, flagship, dreadnought", "letnev, dreadnought, carrier, 3 fighter, non-euclidean"),
        ("mentak, 2 cruiser, destroyer, assault cannon", "letnev, damaged flagship, carrier"),
        ("letnev, 3 cruiser, munitions reserves", "4 cruiser, war funding, morale boost"),
        ("naalu, flagship, 3 fighter, infantry", "3 infantry, pds"),
        ("l1z1x, dreadnought, 2 infantry, plasma", "sardakk, 3 infantry, valkyrie"),
    ],
)
def test_the_rules_fight_as_the_odds_say(attacker, defender):
    assert max(deviations(matchup(attacker, defender), 150, seed=1).values()) < MOST_DEVIATIONS


def test_random_battles_of_every_faction_go_as_the_odds_say():
    for at, battle in enumerate(random_matchups(1, len(FACTIONS))):
        assert max(deviations(battle, 50, at).values()) < MOST_DEVIATIONS, battle


def test_only_dice_move_the_odds_of_a_combat_under_way():
    weave = matchup("sardakk, 3 infantry, valkyrie", "3 infantry, pds, magen")
    for at, battle in enumerate([weave, *random_matchups(2, len(FACTIONS), extras=False)]):
        assert jumps(battle, at) == [], battle


@pytest.mark.parametrize(
    ("attacker", "extra", "defender"),
    [
        ("yin, 4 destroyer", "3 devotion", "damaged war sun, 3 fighter"),
        ("sardakk, 2 dreadnought II", "use exotrireme", "2 war sun"),
        ("hacan, flagship, 6 fighter", "use 10 wrath of kenara", "7 cruiser"),
        ("nekro, 2 dreadnought", "technological singularity", "letnev, 5 fighter, 3 cruiser, non-euclidean"),
        ("3 cruiser", "2 direct hit", "war sun"),
        ("2 cruiser", "2 shields holding", "3 cruiser"),
        ("cruiser", "maneuvering jets", "2 pds"),
        ("2 dreadnought", "emergency repairs", "3 dreadnought"),
        ("cruiser, dreadnought", "courageous to the end", "2 dreadnought"),
        ("3 infantry", "fire team", "3 infantry"),
        ("war sun", "the crown of thalnos", "3 cruiser"),
    ],
)
def test_what_is_beyond_the_exact_method_is_sampled(attacker, extra, defender, monkeypatch):
    battle, told = matchup(f"{attacker}, {extra}", defender), set()
    monkeypatch.setattr(sampling, "events_for", lambda *args: noted(events_for(*args), told))
    answer = ODDSMAKER.solve(battle, 20)
    assert set(battle.beyond_exact) == {it for it in told if it in EXTRAS}
    assert (answer.samples, sum(chances(answer))) == (20, approx(1))
    assert 0.1 < answer.error < 0.3


def noted(events, told):
    told.update(it.args.get("source") or it.args.get("card") for it in events)
    return events


def test_a_game_counts_laws_and_a_third_players_cannon():
    sol, hacan = seat("sol", units={"1": "cruiser"}), seat("hacan", units={"32": "fighter, carrier"})
    xxcha = seat("xxcha", units={"bereg": "pds"}, technologies=("pds_2",))
    game = imperium(sol, hacan, xxcha, laws={"prophecy_of_ixth": Law(1)}).state
    expected = odds("cruiser", "fighter, carrier, pds II, prophecy of ixth")
    assert chances(forecast.space(game, 0, "32", {"cruiser": 1})) == approx(chances(expected), abs=1e-4)
    assert game.players[0].units == {"1": {"cruiser": 1}}


def test_a_card_counts_once_it_is_played_and_never_before():
    def fight(*hand):
        return attack(seat("sol"), "cruiser", seat("hacan", units={"32": "cruiser"}, hand=hand))

    t = fight("morale_boost")
    assert battle_asked(t.machine, 0, {}) == battle_asked(t.machine.determinize(0, 1), 0, {})
    assert chances(exact.solve(battle_asked(t.machine, 0, {}))) == approx(duel(0.4, 0.4))
    t.hacan.does("play:morale_boost")
    boosted = chances(odds("cruiser", "cruiser, morale boost"))
    assert chances(exact.solve(battle_asked(t.machine, None, {}))) == approx(boosted)
    assert chances(forecast.fighting_on(t.state)) == approx(boosted, abs=1e-4)


def test_a_round_that_is_being_played_back():
    t = imperium(seat("sol"), seat("sardakk", units={"32": "3 cruiser"}))
    sides = {role: {"seat": at, "units": {"32": {"cruiser": 1}}} for at, role in enumerate(OUTCOMES[::2])}
    battle = battle_asked(t.machine, None, {"area": "32", "replay": {"round": 2, **sides}})
    assert chances(exact.solve(battle)) == approx(duel(0.4, 0.5))


@pytest.mark.parametrize(
    ("asker", "question", "cause"),
    [
        (0, {"area": "99"}, "not a system or a planet"),
        (0, {"area": "32", "ships": {"cruiser": 2}}, "do not have that many"),
        (0, {"area": "32", "ships": {"death_star": 1}}, "do not have that many"),
        (0, {"area": "xxehan", "landing": {"cruiser": 1}}, "Only infantry and fighters"),
        (0, {"area": "32", "ships": {"cruiser": -1}}, ">= 0"),
        (None, {"area": "32"}, "spectator"),
    ],
)
def test_a_bad_question_at_a_table(asker, question, cause):
    with pytest.raises(StarhallError, match=cause):
        battle_asked(imperium(seat("sol", units={"1": "cruiser"})).machine, asker, question)
