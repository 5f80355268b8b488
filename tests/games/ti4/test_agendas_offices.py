"""The laws that elect a player. test_agendas_voting shows each of them coming into play."""

import pytest

from starhall.games.ti4.state import Law
from tests.games.ti4.cards import council, decide, draft, goods, holding, plays, resolved, scores
from tests.games.ti4.stories import attack, hits, keep_pools, rolls
from tests.games.ti4.table import covers, imperium, ruling, seat


def held(law, by=0):
    return {law: Law(seat=by)}


@covers("committee_formation")
def test_committee_formation_names_the_elected_player_after_the_riders_and_before_legal_text():
    t = council(
        "minister_of_policy",
        sol={"hand": ["trade_rider"]},
        letnev={"hand": ["confusing_legal_text"]},
        laws=held("committee_formation", 1),
    )
    plays(t.sol, "trade_rider", "outcome:player:2")
    t.hacan.does("use:committee_formation", "player:2")
    assert t.letnev.options == ("play:confusing_legal_text", "pass")
    t.letnev.does("pass")
    assert (t.state.laws, goods(t)) == (held("minister_of_policy", 2), [5, 0, 0])
    assert t.events("voted") == t.events("abstained") == []


def test_committee_formation_waits_for_an_agenda_that_elects_a_player():
    t = council("mutiny", "archived_secret", laws=held("committee_formation", 1))
    decide(t, "for")
    t.hacan.does("pass")
    assert (t.prompt.kind, t.state.laws) == ("vote", held("committee_formation", 1))


@covers("imperial_arbiter")
@ruling("STR-9")
def test_imperial_arbiter_swaps_one_strategy_card_and_with_it_the_initiative():
    t = imperium(
        seat("sol"), phase="strategy", laws=held("imperial_arbiter", 1), strategy_goods={"leadership": 2}
    )
    draft(t, "leadership", "trade", "politics", "warfare", "imperial", "technology")
    t.hacan.does("use:imperial_arbiter", "strategy_card:leadership", "strategy_card:imperial")
    assert [it.player.strategy_cards for it in t.seats[:2]] == [
        ("warfare", "imperial"),
        ("leadership", "trade"),
    ]
    assert (t.state.laws, goods(t), t.state.active) == ({}, [2, 0, 0], 1)


@covers("minister_of_commerce")
@pytest.mark.parametrize("commodities", [0, 6])
def test_minister_of_commerce_gains_a_trade_good_for_each_neighbour_at_any_replenishing(commodities):
    minister = seat("hacan", planets=["xxehan"], commodities=commodities)
    t = imperium(
        seat("sol", strategy=["trade"]),
        minister,
        seat("letnev", units={"23": "cruiser"}),
        seat("sardakk"),
        laws=held("minister_of_commerce", 1),
    )
    t.sol.does("strategic:trade", "player:1", "done")
    assert goods(t) == [3, 2, 0, 0]


@covers("minister_of_exploration")
def test_minister_of_exploration_gains_a_trade_good_for_each_planet_gained():
    t = attack(
        seat("sol"),
        "carrier, 2 infantry",
        seat("hacan", planets=["xxehan"]),
        laws=held("minister_of_exploration"),
    )
    t.sol.does("land:infantry:xxehan", "land:infantry:dal_bootha", "done")
    assert goods(t) == [2, 0, 0]


@covers("minister_of_industry")
def test_minister_of_industry_may_produce_with_every_dock_of_the_system_when_one_is_placed():
    minister = seat("hacan", strategy=["construction"], units={"arretze": "space_dock"})
    t = imperium(minister, laws=held("minister_of_industry"))
    t.hacan.does("strategic:construction", "build:space_dock:hercant", "use:minister_of_industry")
    assert t.hacan.prompt.context["limit"] == (2 + 2) + (1 + 2)
    t.hacan.does("build:cruiser:16", "done", "exhaust:arretze", "build:pds:hercant")
    assert (t.hacan.at("16"), t.hacan.player.tokens) == ({"cruiser": 1}, ())
    assert t.prompt.kind == "follow"


def test_an_infiltrated_dock_serves_the_minister_of_industry():
    t = attack(
        holding("infiltrate"),
        "carrier, infantry",
        seat("hacan", units={"xxehan": "space_dock, pds"}),
        laws=held("minister_of_industry"),
    )
    t.hacan.does("hold")
    t.sol.does("land:infantry:xxehan", "done")
    t.hacan.does("hold")
    plays(t.sol, "infiltrate")
    t.sol.does("use:minister_of_industry", "build:infantry:xxehan", "done", "exhaust:jord")
    assert t.sol.at("xxehan") == {"infantry": 2, "space_dock": 1, "pds": 1}


@covers("minister_of_peace")
@ruling("AGE-17")
def test_minister_of_peace_ends_a_turn_before_anything_follows_the_activation():
    raider = holding("upgrade", units={"32": "cruiser"}, technologies=["fleet_logistics"])
    t = imperium(
        raider, seat("hacan", units={"xxehan": "pds"}), seat("letnev"), laws=held("minister_of_peace", 2)
    )
    t.sol.does("activate:32")
    t.letnev.does("use:minister_of_peace")
    assert (t.state.active, t.state.laws, t.sol.hand) == (1, {}, ("upgrade",))
    assert (t.sol.player.tokens, t.sol.player.pools["tactic"]) == (("32",), 2)


def test_minister_of_peace_needs_a_unit_of_someone_else_in_the_system():
    t = imperium(
        seat("sol", units={"32": "cruiser"}),
        seat("hacan", planets=["xxehan"]),
        laws=held("minister_of_peace", 1),
    )
    t.sol.does("activate:32")
    assert t.prompt.kind == "action"


@covers("minister_of_policy")
@ruling("CAR-14", "TIM-2")
def test_minister_of_policy_draws_one_card_as_the_status_phase_ends():
    t = imperium(
        seat("hacan", technologies=["neural_motivator"]),
        phase="status",
        laws=held("minister_of_policy"),
        action_deck=["spy", "plague", "bunker", "parley", "disable"],
    )
    assert len(t.hacan.hand) == 2
    keep_pools(t)
    assert [len(it.hand) for it in t.seats] == [3, 1, 1]


@covers("minister_of_sciences")
def test_minister_of_sciences_pays_no_resources_for_either_half_of_technology():
    t = imperium(seat("sol", strategy=["technology"]), laws=held("minister_of_sciences"))
    t.sol.does("strategic:technology", "research:sarween_tools", "research:neural_motivator")
    assert len(t.sol.player.technologies) == 2
    assert t.events("paid") == []

    t = imperium(seat("sol", strategy=["technology"]), seat("hacan"), laws=held("minister_of_sciences", 1))
    t.sol.does("strategic:technology", "pass")
    t.hacan.does("follow", "research:sarween_tools")
    assert (t.hacan.player.technologies, t.hacan.player.pools["strategy"]) == (("sarween_tools",), 1)
    assert t.events("paid") == []


@covers("minister_of_war")
@pytest.mark.parametrize("action", [["activate:35"], ["play:rise_of_a_messiah"], ["strategic:imperial"]])
@ruling("AGE-17")
def test_minister_of_war_frees_a_system_and_gives_another_action_after_any_kind(action):
    minister = holding(
        "rise_of_a_messiah", strategy=["imperial"], tokens=["32"], units={"32": "cruiser"}, pools=(3, 3, 0)
    )
    idle = [seat(it, pools=(3, 3, 0)) for it in ("hacan", "letnev")]
    t = imperium(minister, *idle, laws=held("minister_of_war"))
    t.sol.does(*action)
    while t.sol.prompt.kind != "react":
        t.sol.does("done")
    t.sol.does("use:minister_of_war", "system:32")
    assert "done" in t.sol.options
    t.sol.does("activate:50", "move:cruiser:32", "done")
    assert (t.sol.at("50"), t.state.laws, t.state.active) == ({"cruiser": 1}, {}, 1)


@covers("prophecy_of_ixth")
def test_prophecy_of_ixth_adds_one_to_its_holders_fighters():
    t = attack(
        seat("sol"),
        "carrier, fighter",
        seat("hacan", units={"32": "carrier, fighter"}),
        8,
        8,
        8,
        8,
        laws=held("prophecy_of_ixth"),
    )
    t.sol.does("stay")
    assert hits(t) == [1, 0]


@pytest.mark.parametrize(
    ("build", "kept"), [(["fighter", "fighter"], True), (["fighter", "cruiser"], False), ([], True)]
)
def test_prophecy_of_ixth_is_lost_by_producing_fewer_than_two_fighters(build, kept):
    t = imperium(seat("sol", units={"jord": "space_dock"}), laws=held("prophecy_of_ixth"))
    t.sol.does("activate:1", *(f"build:{it}:1" for it in build), "done", *["exhaust:jord"] * bool(build))
    assert ("prophecy_of_ixth" in t.state.laws) == kept


@covers("shard_of_the_throne", "the_crown_of_emphidia")
@pytest.mark.parametrize("law", ["shard_of_the_throne", "the_crown_of_emphidia"])
def test_the_shard_and_the_crown_give_a_point_when_they_are_awarded(law):
    assert scores(resolved(law, "player:2")) == [0, 0, 1]


@pytest.mark.parametrize(
    ("dice", "owner", "points"), [((10, 1), 0, [1, 0, 0]), ((1, 10), 1, [0, 1, 0]), ((10, 10), 1, [0, 1, 0])]
)
def test_the_shard_and_its_point_go_to_whoever_beats_its_holder(dice, owner, points):
    t = attack(
        seat("sol"),
        "cruiser",
        seat("hacan", units={"32": "cruiser"}, points=1),
        *dice,
        laws=held("shard_of_the_throne", 1),
    )
    t.sol.does("stay")
    assert (t.state.laws, scores(t)) == (held("shard_of_the_throne", owner), points)


def test_the_shard_can_be_won_in_space_and_lost_on_the_ground():
    defender = seat("hacan", units={"32": "cruiser", "xxehan": "infantry"}, points=1)
    t = attack(seat("sol"), "carrier, infantry", defender, 10, 1, 1, 10, laws=held("shard_of_the_throne", 1))
    t.sol.does("stay")
    assert scores(t) == [1, 0, 0]
    t.sol.does("land:infantry:xxehan", "done")
    assert (t.state.laws, scores(t)) == (held("shard_of_the_throne", 1), [0, 1, 0])


@ruling("OBJ-8")
def test_the_shard_wins_the_game_before_its_loser_gives_up_the_point():
    t = attack(
        seat("sol", points=9),
        "cruiser",
        seat("hacan", units={"32": "cruiser"}, points=5),
        10,
        1,
        laws=held("shard_of_the_throne", 1),
    )
    t.sol.does("stay")
    assert (t.machine.result.winners, scores(t)) == ([0], [10, 5, 0])


@pytest.mark.parametrize(
    ("system", "planets", "owner"), [("16", ["arretze", "hercant"], 0), ("36", ["arnor"], 1)]
)
def test_the_crown_of_emphidia_goes_once_to_whoever_takes_a_planet_of_its_holders_home(
    system, planets, owner
):
    t = imperium(
        seat("sol", units={system: "carrier, 2 infantry"}),
        seat("hacan", planets=["arnor"], points=2),
        laws=held("the_crown_of_emphidia", 1),
    )
    t.sol.does(f"activate:{system}", *(f"land:infantry:{it}" for it in planets), "done")
    assert (t.state.laws, scores(t)) == (held("the_crown_of_emphidia", owner), [1 - owner, 1 + owner, 0])


@covers("the_crown_of_thalnos")
def test_the_crown_of_thalnos_rerolls_dice_and_destroys_each_unit_whose_reroll_misses():
    t = attack(
        seat("sol"),
        "dreadnought, 2 cruiser",
        seat("hacan", units={"32": "carrier"}),
        1,
        1,
        1,
        4,
        7,
        1,
        laws=held("the_crown_of_thalnos"),
    )
    t.sol.does("stay", "use:the_crown_of_thalnos", "die:0", "die:1", "done")
    assert (t.sol.at("32"), t.hacan.at("32"), t.events("sustained")) == ({"cruiser": 2}, {}, [])


def test_one_hit_among_its_rerolls_saves_a_ship_from_the_crown_of_thalnos():
    t = attack(
        seat("sol"),
        "flagship",
        seat("hacan", units={"32": "carrier"}),
        1,
        1,
        1,
        5,
        1,
        laws=held("the_crown_of_thalnos"),
    )
    t.sol.does("stay", "use:the_crown_of_thalnos", "die:0", "die:1", "done")
    assert (t.sol.at("32"), t.hacan.at("32")) == ({"flagship": 1}, {})


@ruling("DIE-4", "DIE-2")
def test_fire_team_and_the_crown_of_thalnos_may_each_reroll_one_die_but_neither_a_bombardment():
    t = attack(
        holding("fire_team"),
        "dreadnought, infantry",
        seat("hacan", units={"xxehan": "infantry"}),
        1,
        1,
        2,
        7,
        1,
        laws=held("the_crown_of_thalnos"),
    )
    t.sol.does("planet:xxehan", "land:infantry:xxehan", "done")
    plays(t.sol, "fire_team")
    t.sol.does("die:0", "done", "use:the_crown_of_thalnos", "die:0", "done")
    assert [it["dice"][0]["result"] for it in t.events("changed_dice")] == [2, 7]
    assert (len(rolls(t, "bombardment")), "xxehan" in t.sol.player.planets) == (1, True)
