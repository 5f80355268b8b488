import pytest

from tests.games.ti4.stories import attack, hits, keep_pools, rolls
from tests.games.ti4.table import covers, imperium, ruling, seat

# Hacan.


@covers("masters_of_trade")
def test_hacan_follows_trade_without_a_token():
    t = imperium(seat("sol", strategy=["trade"]), seat("hacan", pools=(3, 3, 0)), active=0)
    t.sol.does("strategic:trade", "done")
    t.hacan.does("follow")
    assert (t.hacan.player.commodities, t.hacan.player.pools["strategy"]) == (6, 0)


@covers("guild_ships")
@ruling("FAC-8")
def test_either_side_opens_a_trade_with_hacan_from_afar():
    t = imperium(seat("sol", commodities=2), seat("hacan", commodities=2), seat("xxcha"))
    assert (t.sol.asides, t.hacan.asides, t.xxcha.asides) == (("draft:1",), ("draft:0",), ())
    assert t.sol.view.players[0].neighbours == ()
    t.sol.does("draft:1", "give:commodity", "ask:commodity", "offer")
    t.hacan.does("accept:0")
    assert (t.sol.player.trade_goods, t.hacan.player.trade_goods) == (1, 1)


@covers("arbiters")
def test_action_cards_change_hands_either_way_in_hacans_transactions():
    t = imperium(seat("hacan", hand=["spy"]), seat("sol", hand=["veto"]))
    t.hacan.does("draft:1", "give:card:spy", "ask:card:veto", "offer")
    assert t.xxcha.view.offers[0].gives.action_cards == ()
    t.sol.does("accept:0")
    assert (t.hacan.hand, t.sol.hand) == (("veto",), ("spy",))
    assert t.game.determinize(0, 1).view(1).you.action_cards == ("spy",)
    assert "spy" not in str(t.events("traded", seen_by=2) + t.events("named_cards", seen_by=2))


@covers("wrath_of_kenara")
@ruling("FAC-8")
def test_the_wrath_of_kenara_buys_one_pip_a_die():
    t = attack(seat("hacan", trade_goods=5), "flagship", seat("sol", units={"32": "2 cruiser"}), 6, 5, 1, 1)
    t.hacan.does("stay", "use:wrath_of_kenara")
    assert t.hacan.options == ("die:0", "done")
    t.hacan.does("die:0", "done")
    assert (t.sol.at("32"), t.hacan.player.trade_goods) == ({"cruiser": 1}, 4)


@covers("production_biomes")
def test_production_biomes_pay_hacan_and_a_rival():
    t = imperium(seat("hacan", technologies=["production_biomes"]))
    t.hacan.does("use:production_biomes", "player:2")
    assert [it.player.trade_goods for it in t.seats] == [4, 0, 2]
    assert t.hacan.player.pools["strategy"] == 1


@covers("quantum_datahub_node")
@ruling("STR-9")
def test_quantum_datahub_node_buys_a_strategy_card_but_not_its_trade_goods():
    hacan = seat("hacan", technologies=["quantum_datahub_node"], trade_goods=3)
    t = imperium(hacan, seat("sol"), seat("xxcha"), phase="strategy", strategy_goods={"diplomacy": 2})
    for sitter, card in zip(
        t.seats * 2, ["trade", "diplomacy", "politics", "warfare", "imperial", "technology"], strict=True
    ):
        sitter.does(f"pick:{card}")
    t.hacan.does("use:quantum_datahub_node", "strategy_card:diplomacy", "strategy_card:warfare")
    assert (t.hacan.player.strategy_cards, t.sol.player.strategy_cards) == (
        ("diplomacy", "trade"),
        ("warfare", "imperial"),
    )
    assert (t.hacan.player.trade_goods, t.sol.player.trade_goods, t.prompt.seat) == (0, 5, 0)


# Jol-Nar.


@covers("fragile")
@ruling("FAC-23")
def test_jol_nar_is_fragile():
    t = attack(seat("jol_nar"), "2 cruiser", seat("sol", units={"32": "2 cruiser"}), 7, 8, 1, 1)
    t.jol_nar.does("stay")
    assert hits(t) == [1, 0]


@covers("brilliant")
def test_jol_nar_follows_technology_with_its_primary():
    t = imperium(seat("sol", strategy=["technology"], exhausted=["jord"]), seat("jol_nar", trade_goods=6))
    t.sol.does("strategic:technology", "pass")
    t.jol_nar.does("follow", "research:sarween_tools", "research:plasma_scoring", *["spend:trade_good"] * 6)
    assert t.jol_nar.player.technologies == ("plasma_scoring", "sarween_tools")
    assert t.jol_nar.player.pools["strategy"] == 1


@covers("analytical")
def test_jol_nar_skips_one_prerequisite_but_not_for_a_unit_upgrade():
    t = imperium(seat("jol_nar", strategy=["technology"], technologies=["antimass_deflectors"]))
    t.jol_nar.does("strategic:technology")
    assert not {"research:carrier_2", "research:light_wave_deflector"} & set(t.jol_nar.options)
    t.jol_nar.does("research:fleet_logistics")
    assert "fleet_logistics" in t.jol_nar.player.technologies


@covers("jns_hylarim")
def test_the_hylarim_scores_two_more_hits_on_a_natural_nine():
    defender = seat("sol", units={"32": "carrier, 5 fighter"})
    t = attack(seat("jol_nar"), "flagship", defender, 9, 8, *[1] * 6)
    t.jol_nar.does("stay")
    assert hits(t) == [4, 0]


@covers("e_res_siphons")
@ruling("FAC-23")
def test_e_res_siphons_pay_for_any_activation_but_not_for_a_placed_token():
    jol_nar = seat("jol_nar", technologies=["e_res_siphons"], units={"32": "cruiser"}, pools=(3, 3, 0))
    t = imperium(seat("sol"), jol_nar)
    t.sol.does("activate:32")
    assert t.jol_nar.player.trade_goods == 4

    t = imperium(seat("sol", strategy=["diplomacy"], planets=["xxehan"]), jol_nar)
    t.sol.does("strategic:diplomacy", "system:32")
    assert (t.hacan.player.tokens, t.jol_nar.player.trade_goods) == (("32",), 0)


@covers("spatial_conduit_cylinder")
def test_spatial_conduit_cylinder_joins_jol_nars_systems_for_everyone():
    units = {"12": "carrier", "arinam": "infantry", "bereg": "infantry"}
    gunner = seat("sol", technologies=["pds_2"], units={"lirta_iv": "pds"})
    t = imperium(seat("jol_nar", technologies=["spatial_conduit_cylinder"], units=units), gunner)
    t.jol_nar.does("activate:37", "use:spatial_conduit_cylinder", "move:carrier:12", "done")
    assert t.jol_nar.at("37") == {"carrier": 1}
    assert t.sol.options == ("fire:0", "hold")


# Letnev.


@covers("munitions_reserves")
@ruling("FAC-3")
def test_munitions_reserves_reroll_dice_once_a_round():
    t = attack(
        seat("letnev", trade_goods=4), "2 cruiser", seat("sol", units={"32": "3 cruiser"}), 1, 7, 9, 1, 1, 1
    )
    t.letnev.does("use:munitions_reserves", "stay", "die:0", "done")
    assert (t.sol.at("32"), t.letnev.player.trade_goods) == ({"cruiser": 1}, 2)
    assert t.letnev.options == ("use:munitions_reserves", "pass")


@covers("armada")
@ruling("FAC-4")
def test_armada_allows_two_ships_even_with_an_empty_fleet_pool():
    t = imperium(seat("letnev", pools=(3, 0, 2), units={"10": "2 cruiser", "35": "cruiser"}))
    t.letnev.does("activate:32", "move:cruiser:10", "move:cruiser:10", "move:cruiser:35", "done")
    assert t.letnev.at("32") == {"cruiser": 2}


@covers("arc_secundus")
@ruling("FAC-3")
def test_arc_secundus_is_repaired_as_each_round_starts_but_not_as_the_combat_ends():
    t = attack(seat("letnev"), "damaged_flagship", seat("sol", units={"32": "cruiser"}), 10, 1, 10)
    t.letnev.does("stay", "sustain:flagship")
    assert t.letnev.at("32") == {"damaged_flagship": 1}


def test_arc_secundus_bombards_through_a_shield():
    t = attack(seat("letnev"), "flagship", seat("sol", units={"xxehan": "infantry, pds"}), 5, 1, 1)
    t.sol.does("hold")
    t.letnev.does("planet:xxehan")
    assert t.sol.at("xxehan") == {"pds": 1}


@covers("l4_disruptors")
@ruling("FAC-3")
def test_l4_disruptors_silence_the_defence_but_not_the_offence():
    letnev = seat("letnev", technologies=["l4_disruptors"])
    t = attack(letnev, "carrier, infantry", seat("sol", units={"xxehan": "pds"}), 1)
    t.sol.does("fire:0")
    t.letnev.does("land:infantry:xxehan", "done")
    assert "xxehan" in t.letnev.player.planets


@covers("non_euclidean_shielding")
@ruling("FAC-3")
@pytest.mark.parametrize("rolled", [(10, 10), (10, 1)])
def test_non_euclidean_shielding_cancels_two_hits_and_banks_none(rolled):
    letnev = seat("letnev", technologies=["non_euclidean_shielding"])
    t = attack(letnev, "dreadnought", seat("sol", units={"32": "2 cruiser"}), 1, *rolled, 1, 10, 1)
    t.letnev.does("stay", "sustain:dreadnought")
    assert t.letnev.at("32") == {"damaged_dreadnought": 1}
    t.letnev.does("stay")
    assert t.letnev.at("32") == {}


# Sardakk N'orr.


@covers("unrelenting")
def test_sardakk_is_unrelenting():
    t = attack(seat("sardakk"), "2 cruiser", seat("sol", units={"32": "2 cruiser"}), 6, 5, 1, 1)
    t.sardakk.does("stay")
    assert hits(t) == [1, 0]


@covers("cmorran_norr")
def test_cmorran_norr_helps_the_other_ships():
    t = attack(seat("sardakk"), "flagship, cruiser", seat("sol", units={"32": "2 cruiser"}), 4, 4, 5, 1, 1)
    t.sardakk.does("stay")
    assert [die["bonus"] for die in rolls(t, "combat")[0]["dice"]] == [1, 1, 2]
    assert t.sol.at("32") == {"cruiser": 1}


@covers("exotrireme_2")
@ruling("FAC-22", "TIM-9")
def test_each_exotrireme_takes_two_ships_with_it():
    sardakk = seat("sardakk", technologies=["exotrireme_2"])
    t = attack(sardakk, "2 dreadnought", seat("sol", units={"32": "flagship, 2 dreadnought"}), *[1] * 6)
    t.sardakk.does(
        "stay", "use:exotrireme_2", "unit:dreadnought:32:0", "unit:flagship:32:1", "unit:dreadnought:32:1"
    )
    assert t.sol.at("32") == {"dreadnought": 1}
    t.sardakk.does("use:exotrireme_2", "unit:dreadnought:32:0", "unit:dreadnought:32:1")
    assert t.events("combat_over") == [{"area": "32", "seat": None, "other": None}]


@ruling("FAC-22")
def test_an_exotrireme_cannot_catch_ships_that_retreated():
    sardakk = seat("sardakk", technologies=["exotrireme_2"])
    t = attack(sardakk, "dreadnought", seat("sol", units={"32": "cruiser"}, planets=["saudor"]), 1, 1)
    t.sol.does("retreat")
    assert (t.sol.at("23"), t.sol.prompt.kind) == ({"cruiser": 1}, "action")


@covers("valkyrie_particle_weave")
@ruling("FAC-22")
def test_valkyrie_particle_weave_answers_a_hit_with_a_hit():
    sardakk = seat("sardakk", technologies=["valkyrie_particle_weave"])
    t = attack(sardakk, "carrier, 2 infantry", seat("sol", units={"xxehan": "infantry"}), 1, 1, 1, 1, 1, 10)
    t.sardakk.does("land:infantry:xxehan", "land:infantry:xxehan", "done")
    assert (t.sardakk.at("xxehan"), t.sol.at("xxehan"), t.dice_left) == ({"infantry": 1}, {}, 0)


# Sol.


@covers("orbital_drop")
def test_orbital_drop():
    t = imperium(seat("sol", planets=["saudor"]))
    t.sol.does("use:orbital_drop", "planet:saudor")
    assert (t.sol.at("saudor"), t.sol.player.pools["strategy"], t.prompt.seat) == ({"infantry": 2}, 1, 1)


@covers("versatile")
def test_sol_gains_a_third_command_token():
    t = imperium(seat("sol"), phase="status")
    keep_pools(t)
    assert [it.player.pools["strategy"] for it in t.seats] == [5, 4, 4]


@covers("genesis")
@ruling("FAC-9")
@pytest.mark.parametrize(("aboard", "then"), [(1, 2), (12, 12)])
def test_genesis_breeds_an_infantry_if_there_is_room(aboard, then):
    t = imperium(seat("sol", units={"32": f"flagship, {aboard} infantry"}), phase="status")
    keep_pools(t)
    assert t.events("placed") == [{"seat": 0, "area": "32", "units": {"infantry": 1}}]
    assert t.sol.at("32")["infantry"] == then


# Xxcha.


@covers("peace_accords")
@ruling("FAC-25")
def test_peace_accords_take_an_empty_planet_nearby_exhausted():
    rival = seat("sol", planets=["dal_bootha"], units={"saudor": "infantry"}, pools=(3, 3, 0))
    t = imperium(seat("xxcha", strategy=["diplomacy"], planets=["xxehan", "tarmann"]), rival)
    t.xxcha.does("strategic:diplomacy", "system:14", "use:peace_accords")
    assert not {"planet:saudor", "planet:mecatol_rex", "planet:arnor"} & set(t.xxcha.options)
    t.xxcha.does("planet:dal_bootha")
    assert "dal_bootha" in t.xxcha.player.exhausted
    assert "dal_bootha" not in t.sol.player.planets


def test_peace_accords_follow_the_secondary_too():
    t = imperium(seat("sol", strategy=["diplomacy"]), seat("xxcha"))
    t.sol.does("strategic:diplomacy", "system:1")
    t.xxcha.does("follow", "use:peace_accords", "planet:arnor")
    assert "arnor" in t.xxcha.player.planets


@covers("quash")
@ruling("FAC-25")
def test_quash_replaces_an_agenda_and_then_its_replacement():
    t = imperium(seat("xxcha"), phase="agenda", agendas=["mutiny", "fleet_regulations", "economic_equality"])
    t.xxcha.does("use:quash", "use:quash")
    assert (t.prompt.kind, t.prompt.context["agenda"]) == ("vote", "economic_equality")
    assert t.xxcha.view.agenda_discards == ("fleet_regulations", "mutiny")


@covers("instinct_training")
@ruling("FAC-25")
def test_instinct_training_cancels_even_a_sabotage():
    xxcha = seat("xxcha", technologies=["instinct_training"], hand=["mining_initiative"])
    t = imperium(xxcha, seat("sol", hand=["sabotage"]))
    t.xxcha.does("play:mining_initiative", "planet:archon_ren")
    t.sol.does("play:sabotage")
    t.xxcha.does("use:instinct_training")
    assert (t.xxcha.player.trade_goods, t.xxcha.player.pools["strategy"]) == (2, 1)


@covers("nullification_field")
@ruling("FAC-25")
def test_nullification_field_ends_the_turn_before_anything_follows_the_activation():
    sol = seat("sol", technologies=["fleet_logistics"], units={"1": "cruiser"}, hand=["flank_speed"])
    t = imperium(sol, seat("xxcha", technologies=["nullification_field"], units={"32": "cruiser"}))
    t.sol.does("activate:32")
    t.xxcha.does("use:nullification_field")
    assert (t.sol.player.tokens, t.sol.at("1"), t.sol.view.tactical) == (("32",), {"cruiser": 1}, None)
    assert t.xxcha.prompt.kind == "action"


@covers("loncara_ssodu")
def test_loncara_ssodu_fires_into_the_next_system():
    t = attack(seat("sol"), "3 cruiser", seat("xxcha", units={"23": "flagship"}), 5, 5, 4)
    t.xxcha.does("fire:0")
    assert t.sol.at("32") == {"cruiser": 1}
