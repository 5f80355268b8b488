"""The action cards that are played as an action."""

import pytest

from starhall.games.ti4.state import Law
from tests.games.ti4.cards import goods, holding, plays
from tests.games.ti4.table import covers, imperium, ruling, seat


def targets(t, card):
    """What Sol could aim it at, found on a copy."""
    copy = t.machine.clone()
    copy.apply(0, f"play:{card}")
    return set(copy.prompt_of(0).options)


@pytest.mark.parametrize(
    "card",
    [
        "focused_research",
        "insubordination",
        "lucky_shot",
        "reactor_meltdown",
        "repeal_law",
        "signal_jamming",
        "spy",
        "tactical_bombardment",
        "unexpected_action",
        "uprising",
        "war_effort",
    ],
)
@ruling("CRD-5", "TIM-15")
def test_a_card_without_its_target_or_its_price_cannot_be_played(card):
    idle = [seat(faction, pools=(0, 3, 2)) for faction in ("hacan", "letnev")]
    assert f"play:{card}" not in imperium(holding(card, trade_goods=3), *idle).sol.options


@pytest.mark.parametrize("card", ["economic_initiative", "industrial_initiative"])
@ruling("CRD-5")
def test_a_card_about_each_planet_of_a_kind_can_be_played_with_none(card):
    t = imperium(holding(card))
    plays(t.sol, card)
    assert (t.sol.hand, t.state.action_discards) == ((), (card,))
    assert t.prompt.seat == 1
    assert not t.sol.player.passed


@covers("cripple_defenses")
@ruling("CRD-4")
def test_cripple_defenses_destroys_every_pds_on_one_rival_planet():
    t = imperium(
        holding("cripple_defenses", units={"jord": "pds"}),
        seat("hacan", units={"arretze": "2 pds, space_dock, infantry", "hercant": "pds"}),
    )
    assert "planet:jord" not in targets(t, "cripple_defenses")
    plays(t.sol, "cripple_defenses", "planet:arretze")
    assert t.hacan.player.units == {"arretze": {"space_dock": 1, "infantry": 1}, "hercant": {"pds": 1}}


@covers("economic_initiative")
def test_economic_initiative_readies_own_cultural_planets():
    own = ("lodor", "quann", "saudor")
    t = imperium(
        holding("economic_initiative", planets=own, exhausted=(*own, "jord")),
        seat("hacan", planets=["xxehan"], exhausted=["xxehan"]),
    )
    plays(t.sol, "economic_initiative")
    assert {*own, "jord"} & set(t.sol.player.exhausted) == {"saudor", "jord"}
    assert "xxehan" in t.hacan.player.exhausted


@covers("focused_research")
@ruling("TIM-3")
def test_focused_research_costs_four_trade_goods_and_needs_prerequisites():
    t = imperium(holding("focused_research", trade_goods=5, planets=["thibah"]))
    plays(t.sol, "focused_research")
    assert "research:fleet_logistics" not in t.sol.options
    t.sol.does("research:gravity_drive", "exhaust:thibah")
    assert (t.sol.player.technologies, t.sol.player.trade_goods) == (("gravity_drive",), 1)
    assert "jord" not in t.sol.player.exhausted


@covers("frontline_deployment")
def test_frontline_deployment_puts_three_infantry_on_an_own_planet():
    t = imperium(holding("frontline_deployment", planets=["lodor"], tokens=["26"]))
    assert targets(t, "frontline_deployment") == {"planet:jord", "planet:lodor"}
    plays(t.sol, "frontline_deployment", "planet:lodor")
    assert t.sol.player.units == {"lodor": {"infantry": 3}}


@covers("ghost_ship")
def test_ghost_ship_appears_at_a_wormhole_without_rival_ships():
    t = imperium(holding("ghost_ship"), seat("hacan", units={"39": "cruiser", "lodor": "infantry, pds"}))
    assert targets(t, "ghost_ship") == {"system:25", "system:26", "system:40"}
    plays(t.sol, "ghost_ship", "system:26")
    assert t.sol.at("26") == {"destroyer": 1}
    assert (t.sol.player.tokens, t.events("firing")) == ((), [])


@covers("industrial_initiative")
def test_industrial_initiative_pays_for_exhausted_planets_too():
    t = imperium(holding("industrial_initiative", planets=["arnor", "lor", "lodor"], exhausted=["lor"]))
    plays(t.sol, "industrial_initiative")
    assert goods(t) == [2, 0, 0]


@covers("insubordination")
def test_insubordination_returns_a_rivals_tactic_token():
    t = imperium(holding("insubordination"), seat("hacan"), seat("letnev", pools=(0, 3, 2)))
    assert targets(t, "insubordination") == {"player:1"}
    plays(t.sol, "insubordination", "player:1")
    assert t.hacan.player.pools == {"tactic": 2, "fleet": 3, "strategy": 2}
    assert t.sol.player.pools["tactic"] == 3


@covers("lucky_shot")
@ruling("CRD-4")
def test_lucky_shot_destroys_a_rival_ship_over_an_own_planet_and_strands_its_cargo():
    t = imperium(
        holding("lucky_shot", planets=["xxehan", "lodor"], units={"1": "cruiser"}),
        seat("hacan", units={"32": "dreadnought, fighter", "26": "flagship, carrier", "23": "cruiser"}),
    )
    assert targets(t, "lucky_shot") == {"unit:dreadnought:32:1"}
    plays(t.sol, "lucky_shot", "unit:dreadnought:32:1")
    assert t.hacan.at("32") == {}
    assert t.events("sustained") == []


@covers("mining_initiative")
@pytest.mark.parametrize("exhausted", [(), ("bereg",)])
def test_mining_initiative_pays_a_planets_resources_as_the_laws_have_them(exhausted):
    miner = holding("mining_initiative", planets=["bereg"], exhausted=exhausted)
    t = imperium(miner, laws={"core_mining": Law(planet="bereg")})
    plays(t.sol, "mining_initiative", "planet:bereg")
    assert t.sol.player.trade_goods == 3 + 2
    assert ("bereg" in t.sol.player.exhausted) == bool(exhausted)


@covers("plague")
@ruling("CRD-4", "DIE-2")
def test_plague_kills_an_infantry_for_each_six_or_more():
    t = imperium(holding("plague", faction="sardakk"), seat("hacan", units={"arretze": "4 infantry, pds"}))
    assert "planet:quinarra" not in targets(t, "plague")
    t.dice(5, 6, 10, 1)
    plays(t.sardakk, "plague", "planet:arretze")
    assert t.hacan.at("arretze") == {"infantry": 2, "pds": 1}


def test_a_planet_emptied_by_plague_keeps_its_holder_and_its_structures():
    t = imperium(holding("plague"), seat("hacan", units={"lodor": "infantry, pds"}))
    t.dice(6)
    plays(t.sol, "plague", "planet:lodor")
    assert t.hacan.at("lodor") == {"pds": 1}
    assert "lodor" in t.hacan.player.planets


@covers("reactor_meltdown")
@ruling("CRD-4")
def test_reactor_meltdown_destroys_a_rival_dock_outside_home_systems():
    t = imperium(
        holding("reactor_meltdown", units={"quann": "space_dock"}),
        seat("hacan", units={"arretze": "space_dock", "lodor": "space_dock, pds", "26": "2 fighter"}),
    )
    assert targets(t, "reactor_meltdown") == {"unit:space_dock:lodor:1"}
    plays(t.sol, "reactor_meltdown", "unit:space_dock:lodor:1")
    assert (t.hacan.at("lodor"), t.hacan.at("26")) == ({"pds": 1}, {})


@covers("repeal_law")
def test_repeal_law_discards_any_law():
    laws = {"fleet_regulations": Law(), "minister_of_policy": Law(seat=1)}
    t = imperium(holding("repeal_law"), laws=laws)
    assert targets(t, "repeal_law") == {"law:fleet_regulations", "law:minister_of_policy"}
    plays(t.sol, "repeal_law", "law:minister_of_policy")
    assert (list(t.state.laws), t.state.agenda_discards) == (["fleet_regulations"], ("minister_of_policy",))


@covers("rise_of_a_messiah")
def test_rise_of_a_messiah_adds_an_infantry_to_each_own_planet():
    t = imperium(holding("rise_of_a_messiah", planets=["lodor"], units={"jord": "2 infantry"}))
    plays(t.sol, "rise_of_a_messiah")
    assert t.sol.player.units == {"jord": {"infantry": 3}, "lodor": {"infantry": 1}}


@covers("signal_jamming")
@ruling("TIM-12")
def test_signal_jamming_puts_a_rivals_token_near_own_ships_but_in_no_home():
    t = imperium(holding("signal_jamming", units={"50": "destroyer"}))
    copy = t.machine.clone()
    for option in ("play:signal_jamming", "player:1"):
        copy.apply(0, option)
    assert set(copy.prompt_of(0).options) == {"system:50", "system:32", "system:23", "system:36"}
    plays(t.sol, "signal_jamming", "player:1", "system:36")
    assert (t.hacan.player.tokens, t.hacan.player.pools["tactic"]) == (("36",), 3)
    assert "activate:36" not in t.hacan.options
    assert t.events("activated") == []


@ruling("UNI-5")
def test_signal_jamming_takes_from_a_pool_when_the_reinforcements_are_empty():
    t = imperium(holding("signal_jamming", units={"50": "destroyer"}), seat("hacan", pools=(6, 5, 5)))
    plays(t.sol, "signal_jamming", "player:1", "system:50")
    t.hacan.does("pool:strategy")
    assert (t.hacan.player.tokens, t.hacan.player.pools["strategy"]) == (("50",), 4)


@covers("spy")
def test_spy_takes_a_card_that_only_the_two_see():
    t = imperium(holding("spy"), holding("bunker", "parley", faction="hacan"))
    assert targets(t, "spy") == {"player:1"}
    plays(t.sol, "spy", "player:1")
    [stolen], [kept] = t.sol.hand, t.hacan.hand
    assert {stolen, kept} == {"bunker", "parley"}
    heard = [[it["card"] for it in t.events("stolen_card", seen_by)] for seen_by in (0, 1, 2, None)]
    assert heard == [[stolen], [stolen], [], []]


@covers("tactical_bombardment")
def test_tactical_bombardment_exhausts_only_rival_planets_whatever_their_shields():
    t = imperium(
        holding("tactical_bombardment", units={"32": "dreadnought", "23": "cruiser"}, planets=["dal_bootha"]),
        seat("hacan", units={"xxehan": "pds, infantry"}, planets=["saudor"]),
    )
    assert targets(t, "tactical_bombardment") == {"system:32"}
    plays(t.sol, "tactical_bombardment", "system:32")
    assert t.events("exhausted") == [{"seat": 1, "planets": ["xxehan"]}]
    assert t.hacan.at("xxehan") == {"pds": 1, "infantry": 1}


@covers("unexpected_action")
def test_unexpected_action_returns_a_token_to_the_reinforcements():
    t = imperium(holding("unexpected_action", tokens=["32", "35"]), seat("hacan", tokens=["32"]))
    plays(t.sol, "unexpected_action", "system:32")
    assert (t.sol.player.tokens, t.hacan.player.tokens) == (("35",), ("32",))
    assert t.sol.player.pools == {"tactic": 3, "fleet": 3, "strategy": 2}


@covers("unstable_planet")
@pytest.mark.parametrize("errata", [True, False])
@ruling("ERR-5", "PL-19", "CRD-4")
def test_unstable_planet_kills_three_infantry_and_as_first_printed_needs_them_all(errata):
    t = imperium(
        holding("unstable_planet", units={"abyz": "3 infantry"}),
        seat("hacan", units={"bereg": "4 infantry, pds", "fria": "2 infantry", "lodor": "3 infantry"}),
        errata=errata,
    )
    found = targets(t, "unstable_planet")
    assert not found & {"planet:abyz", "planet:lodor"}
    assert ("planet:fria" in found) == errata
    plays(t.sol, "unstable_planet", "planet:bereg")
    assert t.hacan.at("bereg") == {"infantry": 1, "pds": 1}
    assert "bereg" in t.hacan.player.exhausted


@ruling("ERR-5", "PL-19")
def test_unstable_planet_kills_the_fewer_infantry_of_a_planet_that_is_exhausted_already():
    t = imperium(holding("unstable_planet"), seat("hacan", units={"fria": "2 infantry"}, exhausted=["fria"]))
    plays(t.sol, "unstable_planet", "planet:fria")
    assert t.hacan.at("fria") == {}
    assert "fria" in t.hacan.player.planets


@covers("uprising")
def test_uprising_exhausts_a_ready_colony_and_pays_from_the_supply():
    t = imperium(
        holding("uprising", planets=["quann"]),
        seat("hacan", planets=["lodor", "bereg"], exhausted=["bereg"], trade_goods=2),
    )
    assert targets(t, "uprising") == {"planet:lodor"}
    plays(t.sol, "uprising", "planet:lodor")
    assert goods(t) == [3, 2, 0]
    assert "lodor" in t.hacan.player.exhausted


@covers("war_effort")
def test_war_effort_adds_a_cruiser_and_the_fleet_pool_still_binds():
    t = imperium(holding("war_effort", units={"32": "3 destroyer", "lodor": "infantry"}))
    assert targets(t, "war_effort") == {"system:32"}
    plays(t.sol, "war_effort", "system:32")
    t.sol.does("lose:destroyer")
    assert t.sol.at("32") == {"cruiser": 1, "destroyer": 2}


@ruling("UNI-3")
def test_war_effort_with_every_cruiser_on_the_board_may_lift_one():
    fleets = {"1": "3 cruiser", "35": "3 cruiser", "23": "2 cruiser", "32": "destroyer"}
    t = imperium(holding("war_effort", units=fleets, tokens=["35"]))
    plays(t.sol, "war_effort", "system:32")
    assert set(t.sol.options) == {"lift:cruiser:1", "lift:cruiser:23", "pass"}
    t.sol.does("lift:cruiser:23")
    assert (t.sol.at("23"), t.sol.at("32")) == ({"cruiser": 1}, {"cruiser": 1, "destroyer": 1})
