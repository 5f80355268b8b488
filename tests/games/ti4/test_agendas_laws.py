"""The laws that are voted for or against. test_agendas_voting shows each of them coming into play."""

import pytest

from starhall.games.ti4.state import Law
from tests.games.ti4.cards import council, decide, divided, holding, outcomes, plays, resolved, spent
from tests.games.ti4.stories import attack, hits
from tests.games.ti4.table import covers, imperium, ruling, seat


def under(*laws):
    return dict.fromkeys(laws, Law())


@covers("anti_intellectual_revolution")
def test_anti_intellectual_revolution_costs_a_ship_other_than_a_fighter_for_each_research():
    scholar = seat(
        "sol", strategy=["technology"], trade_goods=6, units={"1": "carrier, fighter", "32": "destroyer"}
    )
    t = imperium(scholar, seat("hacan", trade_goods=4), laws=under("anti_intellectual_revolution"))
    t.sol.does("strategic:technology", "research:sarween_tools")
    assert set(t.sol.options) == {"lose:carrier:1", "lose:destroyer:32"}
    t.sol.does("lose:destroyer:32", "research:neural_motivator", *["spend:trade_good"] * 6)
    assert t.sol.player.units == {}
    t.hacan.does("follow", "research:sarween_tools", *["spend:trade_good"] * 4)
    assert t.hacan.player.technologies == ("sarween_tools",), "a player with no ship may still research"


def test_anti_intellectual_revolution_rejected_exhausts_a_planet_for_each_technology_next_round():
    two = {"technologies": ["sarween_tools", "neural_motivator"]}
    t = resolved("anti_intellectual_revolution", "against", sol=two, hacan=two)
    decide(t, "against")
    t.hacan.does("planet:kamdorn", "planet:hercant")
    assert spent(t) == [("jord",), ("hercant", "kamdorn"), ()]
    assert t.prompt.kind == "strategy_card"


@covers("conventions_of_war")
def test_conventions_of_war_keep_bombardment_off_cultural_planets():
    garrisons = seat("hacan", units={"mellon": "infantry", "zohbat": "infantry"})
    t = imperium(seat("sol", units={"30": "dreadnought"}), garrisons, laws=under("conventions_of_war"))
    t.sol.does("activate:30")
    assert t.sol.options == ("planet:zohbat", "hold")


def test_conventions_of_war_rejected_empty_the_hands_of_those_against():
    hand = {"hand": ["morale_boost"]}
    t = divided("conventions_of_war", "against", sol=hand, hacan=hand, letnev=hand)
    assert [len(it.hand) for it in t.seats] == [1, 1, 0]


@covers("enforced_travel_ban")
@ruling("AGE-13")
def test_enforced_travel_ban_stops_ships_and_retreats_but_not_cannon_or_neighbours():
    gunner = seat("hacan", units={"39": "cruiser", "lodor": "pds"}, technologies=["pds_2"])
    t = imperium(
        seat("sol", units={"36": "cruiser", "40": "carrier"}),
        gunner,
        seat("letnev", planets=["quann"]),
        laws=under("enforced_travel_ban"),
    )
    assert "25" not in t.sol.view.you.reach
    assert 2 in t.sol.view.players[0].neighbours
    t.dice(1, 10, 1)
    t.sol.does("activate:39", "move:cruiser:36", "done")
    t.hacan.does("fire:0")
    assert (hits(t, "space_cannon"), hits(t)) == ([0], [1, 0]), "Hacan is offered no retreat to Lodor"


def test_enforced_travel_ban_rejected_destroys_the_pds_at_and_next_to_wormholes():
    t = resolved(
        "enforced_travel_ban",
        "against",
        sol={"units": {"lodor": "2 pds, space_dock", "jord": "pds"}},
        hacan={"units": {"arnor": "pds", "mecatol_rex": "pds", "saudor": "pds"}},
    )
    assert t.sol.player.units == {"lodor": {"space_dock": 1}, "jord": {"pds": 1}}
    assert t.hacan.player.units == {"mecatol_rex": {"pds": 1}, "saudor": {"pds": 1}}


@covers("executive_sanctions")
@ruling("CRD-6")
def test_executive_sanctions_cut_hands_to_three_at_once_and_after_each_draw():
    t = resolved(
        "executive_sanctions", "for", hacan={"hand": ["bunker", "parley", "spy", "plague", "disable"]}
    )
    t.hacan.does("discard:spy", "discard:bunker")
    assert (t.hacan.hand, t.prompt.kind) == (("disable", "parley", "plague"), "vote")

    t = imperium(holding("bunker", "parley", "spy"), phase="status", laws=under("executive_sanctions"))
    assert (t.sol.prompt.kind, t.sol.prompt.context["left"]) == ("discard", 1)


def test_executive_sanctions_rejected_cost_everyone_a_random_card():
    t = resolved(
        "executive_sanctions", "against", sol={"hand": ["bunker", "parley"]}, hacan={"hand": ["spy"]}
    )
    assert [len(it.hand) for it in t.seats] == [1, 0, 0]
    assert sorted((*t.sol.hand, *t.state.action_discards)) == ["bunker", "parley", "spy"]


@covers("fleet_regulations")
@ruling("FAC-4", "CAP-6")
def test_fleet_regulations_cut_fleet_pools_to_four_and_armada_still_adds_two():
    t = resolved(
        "fleet_regulations",
        "for",
        sol={"pools": (3, 6, 2), "units": {"1": "6 cruiser"}},
        letnev={"pools": (3, 5, 2), "units": {"10": "7 destroyer"}},
    )
    assert [it.player.pools["fleet"] for it in t.seats] == [4, 3, 4]
    assert (t.sol.at("1"), t.letnev.at("10")) == ({"cruiser": 4}, {"destroyer": 6})


def test_no_fifth_token_enters_a_regulated_fleet_pool():
    t = imperium(holding("summit"), phase="strategy", laws=under("fleet_regulations"))
    plays(t.sol, "summit")
    t.sol.does("pool:fleet")
    assert t.sol.options == ("pool:tactic", "pool:strategy")

    t = imperium(seat("sol"), phase="status", laws=under("fleet_regulations"))
    t.sol.does("tactic:0")
    assert t.sol.options[-1] == "fleet:4"


def test_fleet_regulations_rejected_add_a_fleet_token_from_the_reinforcements():
    t = resolved("fleet_regulations", "against", hacan={"pools": (6, 5, 5)})
    assert [it.player.pools["fleet"] for it in t.seats] == [4, 5, 4]


@covers("homeland_defense_act")
@ruling("AGE-18")
def test_homeland_defense_act_allows_more_pds_until_it_is_repealed():
    builder = seat("sol", strategy=["construction"], units={"jord": "2 pds, space_dock"})
    others = (
        holding("repeal_law", faction="hacan", pools=(3, 3, 0), strategy=["trade"]),
        seat("letnev", pools=(3, 3, 0), passed=True),
    )
    t = imperium(builder, *others, laws=under("homeland_defense_act"))
    t.sol.does("strategic:construction")
    assert t.sol.options == ("build:pds:jord",)
    t.sol.does("build:pds:jord", "build:pds:jord")
    assert t.sol.at("jord")["pds"] == 4
    plays(t.hacan, "repeal_law", "law:homeland_defense_act")
    assert t.sol.at("jord")["pds"] == 2


def test_homeland_defense_act_rejected_costs_everyone_a_pds_of_their_choice():
    t = resolved(
        "homeland_defense_act",
        "against",
        sol={"units": {"jord": "pds", "lodor": "pds"}},
        hacan={"units": {"arretze": "2 pds"}},
    )
    t.sol.does("lose:pds:lodor")
    assert (t.sol.player.units, t.hacan.at("arretze")) == ({"jord": {"pds": 1}}, {"pds": 1})


@covers("publicize_weapon_schematics")
@pytest.mark.parametrize("owned", [(), ("war_sun",)])
def test_public_schematics_waive_the_war_suns_prerequisites_once_anyone_owns_it(owned):
    t = imperium(
        seat("sol", strategy=["technology"]),
        seat("hacan", technologies=owned),
        laws=under("publicize_weapon_schematics"),
    )
    t.sol.does("strategic:technology")
    assert ("research:war_sun" in t.sol.options) == bool(owned)
    assert "research:dreadnought_2" not in t.sol.options


def test_public_schematics_take_sustain_damage_from_war_suns_only():
    t = attack(
        seat("sol", technologies=["war_sun"]),
        "war_sun, dreadnought",
        seat("hacan", units={"32": "cruiser"}),
        *(10, 1, 1, 1, 10),
        laws=under("publicize_weapon_schematics"),
    )
    t.sol.does("stay")
    assert t.sol.options == ("sustain:dreadnought", "done")


def test_public_schematics_rejected_empty_the_hands_of_war_sun_owners():
    t = resolved(
        "publicize_weapon_schematics",
        "against",
        sol={"hand": ["spy"]},
        hacan={"hand": ["bunker", "parley"], "technologies": ["war_sun"]},
    )
    assert [it.hand for it in t.seats] == [("spy",), (), ()]


@covers("regulated_conscription")
def test_regulated_conscription_makes_fighters_and_infantry_cost_one_each():
    t = imperium(seat("sol", units={"jord": "space_dock"}), laws=under("regulated_conscription"))
    t.sol.does("activate:1", *["build:fighter:1", "build:infantry:jord"] * 2)
    assert t.sol.options == ("done",)
    t.sol.does("done")
    assert t.sol.prompt.context["price"] == 4


@covers("representative_government")
def test_representative_government_gives_everyone_one_vote_from_the_next_agenda_on():
    t = resolved(
        "representative_government",
        "for",
        hacan={"planets": ["mecatol_rex"]},
        letnev={"exhausted": ["wren_terra"]},
    )
    t.hacan.does("vote:for")
    t.letnev.does("vote:against")
    assert (t.sol.view.council.tally, t.hacan.player.exhausted) == ({"for": 1, "against": 1}, ())


@ruling("TIM-1")
def test_representative_government_allows_extra_votes_but_gives_none_to_a_player_who_cannot_vote():
    t = council(
        "mutiny",
        hacan={"hand": ["distinguished_councilor"]},
        letnev={"hand": ["trade_rider"]},
        laws=under("representative_government"),
    )
    plays(t.letnev, "trade_rider", "outcome:for")
    t.hacan.does("vote:for")
    plays(t.hacan, "distinguished_councilor")
    t.sol.does("vote:against")
    assert outcomes(t) == ["for"]
    assert [(it["seat"], it["count"]) for it in t.events("voted")] == [(1, 1), (1, 5), (0, 1)]


def test_representative_government_rejected_exhausts_the_cultural_planets_of_those_against_next_round():
    t = divided(
        "representative_government",
        "against",
        sol={"planets": ["xxehan"]},
        hacan={"planets": ["quann"]},
        letnev={"planets": ["lodor", "bereg"]},
    )
    decide(t, "against")
    assert spent(t) == [(), (), ("lodor",)]


@covers("shared_research")
@ruling("AGE-18")
def test_shared_research_lets_ships_cross_a_nebula_but_not_leave_it_faster():
    for laws in ({}, under("shared_research")):
        reach = imperium(seat("sol", units={"18": "cruiser", "42": "cruiser"}), laws=laws).sol.view.you.reach
        assert (("18", "42", "33") in [it.path for it in reach["33"]]) == bool(laws)
        assert {len(it.path) for routes in reach.values() for it in routes if it.path[0] == "42"} == {2}


@ruling("AGE-18")
def test_shared_research_opens_no_retreat_into_a_nebula():
    defender = seat("hacan", units={"32": "cruiser", "42": "cruiser"})
    t = attack(
        seat("sol"), "cruiser", defender, laws=under("shared_research"), tiles={"50": "42", "42": "50"}
    )
    assert (t.prompt.kind, t.prompt.seat) == ("announce_retreat", 0)


def test_shared_research_rejected_puts_a_token_in_each_home_that_can_have_one():
    t = resolved("shared_research", "against", letnev={"tokens": ["10"]})
    assert [it.player.tokens for it in t.seats] == [("1",), ("16",), ("10",)]
    assert [sum(it.player.pools.values()) for it in t.seats] == [8, 8, 8]


@covers("wormhole_reconstruction")
@pytest.mark.parametrize("also", [(), ("enforced_travel_ban",)])
@ruling("AGE-13", "TIM-1")
def test_wormhole_reconstruction_joins_alpha_to_beta_in_spite_of_a_travel_ban(also):
    t = imperium(seat("sol", units={"40": "carrier"}), laws=under("wormhole_reconstruction", *also))
    assert t.sol.view.you.reach.keys() >= {"25", "26", "39"}
    t.sol.does("activate:39", "move:carrier:40", "done")
    assert t.sol.at("39") == {"carrier": 1}


def test_wormhole_reconstruction_rejected_puts_a_token_on_each_fleet_at_a_wormhole():
    t = resolved(
        "wormhole_reconstruction",
        "against",
        sol={"units": {"40": "cruiser", "26": "carrier", "1": "cruiser"}},
        hacan={"units": {"quann": "infantry"}},
    )
    assert [it.player.tokens for it in t.seats] == [("26", "40"), (), ()]
