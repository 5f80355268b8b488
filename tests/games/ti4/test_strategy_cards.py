import pytest

from tests.games.ti4.table import covers, imperium, ruling, seat

GOOD = "spend:trade_good"


def playing(card, *others, errata=True, **sol):
    t = imperium(seat("sol", strategy=[card], **sol), *others, errata=errata)
    t.sol.does(f"strategic:{card}")
    return t


@covers("leadership")
def test_leadership_gives_three_tokens_and_sells_more_to_everyone():
    t = playing("leadership", seat("xxcha", trade_goods=2, pools=(3, 3, 0)), trade_goods=1)
    t.sol.does("amount:1", "exhaust:jord", GOOD, "pool:tactic", "pool:tactic", "pool:fleet", "pool:strategy")
    assert t.sol.player.pools == {"tactic": 5, "fleet": 4, "strategy": 3}
    t.xxcha.does(
        "amount:2", "exhaust:archon_ren", "exhaust:archon_tau", GOOD, GOOD, "pool:fleet", "pool:fleet"
    )
    assert t.xxcha.player.pools == {"tactic": 3, "fleet": 5, "strategy": 0}
    assert "leadership" in t.sol.player.exhausted


@ruling("UNI-5", "UNI-2")
def test_sixteen_tokens_are_all_there_are():
    t = playing("leadership", pools=(5, 5, 4), tokens=["32"], trade_goods=9)
    t.sol.does("pool:tactic")
    assert (t.sol.player.pools["tactic"], t.sol.prompt) == (6, None)


@covers("diplomacy")
@ruling("ERR-1", "PL-4")
def test_diplomacy_locks_a_system_and_readies_any_two_planets():
    held = ["bereg", "lirta_iv", "saudor", "mecatol_rex"]
    t = playing(
        "diplomacy", seat("hacan", exhausted=["arretze", "hercant", "kamdorn"]), planets=held, exhausted=held
    )
    assert t.sol.options == ("system:1", "system:23", "system:35")
    t.sol.does("system:35", "ready:saudor", "ready:mecatol_rex")
    assert [it.player.tokens for it in t.seats] == [(), ("35",), ("35",)]
    t.hacan.does("follow", "ready:arretze", "ready:kamdorn")
    assert set(held) & set(t.sol.player.exhausted) == {"bereg", "lirta_iv"}
    assert ("hercant" in t.hacan.player.exhausted, "arretze" in t.hacan.player.exhausted) == (True, False)


@ruling("ERR-1")
def test_diplomacy_as_printed_readies_the_planets_of_its_system():
    held = ["bereg", "lirta_iv", "saudor"]
    t = playing("diplomacy", errata=False, planets=held, exhausted=held)
    t.sol.does("system:35")
    assert t.sol.player.exhausted == ("saudor",)


@ruling("UNI-5", "UNI-6", "PL-20")
def test_a_token_comes_from_any_pool_when_none_is_spare_and_is_never_a_second():
    t = playing("diplomacy", seat("hacan", pools=(6, 5, 5)), seat("xxcha", tokens=["1"]))
    t.sol.does("system:1")
    t.hacan.does("pool:fleet")
    assert (t.hacan.player.pools["fleet"], t.hacan.player.tokens, t.xxcha.player.tokens) == (
        4,
        ("1",),
        ("1",),
    )


@covers("politics")
@ruling("STR-3")
def test_politics_moves_the_speaker_draws_cards_and_orders_the_agendas():
    t = imperium(seat("sol", strategy=["politics"]), speaker=1, agendas=["mutiny", "fleet_regulations"])
    t.sol.does("strategic:politics")
    assert set(t.sol.options) == {"player:0", "player:2"}
    t.sol.does("player:0", "bottom:mutiny", "top:fleet_regulations")
    t.hacan.does("follow")
    assert (t.sol.view.speaker, len(t.sol.hand), len(t.hacan.hand)) == (0, 2, 2)
    assert t.sol.view.you.agendas == ((0, "fleet_regulations"), (49, "mutiny"))
    assert (t.hacan.view.agendas_returned, t.hacan.view.you.agendas) == (((0, 0), (49, 0)), ())


@covers("construction")
@ruling("STR-4", "UNI-7")
def test_construction_ignores_tokens_and_keeps_to_a_planets_limits():
    t = playing("construction", units={"jord": "space_dock", "saudor": "2 pds"}, tokens=["1"])
    assert t.sol.options == ("build:space_dock:saudor", "build:pds:jord")
    t.sol.does("build:pds:jord", "build:pds:jord")
    assert t.sol.at("jord") == {"space_dock": 1, "pds": 2}


@ruling("UNI-6", "TIM-12")
@pytest.mark.parametrize("tokens", [(), ("16",)])
def test_constructions_secondary_puts_its_token_on_the_system(tokens):
    t = playing("construction", seat("hacan", tokens=tokens))
    t.sol.does("build:pds:jord", "build:pds:jord")
    t.hacan.does("follow", "build:space_dock:hercant")
    assert (t.hacan.at("hercant"), t.hacan.player.tokens) == ({"space_dock": 1}, ("16",))
    assert (t.hacan.player.pools["strategy"], t.events("activated")) == (1, [])


@covers("trade")
@ruling("STR-5", "STR-1", "PL-17")
def test_trade_names_free_followers_and_the_rest_may_pay_clockwise():
    letnev, xxcha = seat("letnev", strategy=["imperial"]), seat("xxcha", strategy=["leadership"])
    t = imperium(seat("sol", strategy=["trade"]), letnev, xxcha, seat("jol_nar", passed=True))
    t.sol.does("strategic:trade", "player:2", "done")
    assert t.xxcha.player.commodities == 0
    t.letnev.does("pass")
    t.jol_nar.does("follow")
    assert [it.player.commodities for it in t.seats] == [4, 0, 4, 4]
    assert [it.player.pools["strategy"] for it in t.seats] == [2, 2, 2, 1]
    assert t.sol.player.trade_goods == 3


@covers("warfare")
@ruling("STR-6")
def test_warfare_lifts_a_token_and_its_secondary_runs_one_home_dock():
    hacan = seat("hacan", units={"arretze": "space_dock", "kamdorn": "space_dock"}, trade_goods=9)
    t = playing("warfare", hacan, tokens=["32", "35"])
    t.sol.does("system:35", "tactic:6", "fleet:2")
    assert (t.sol.player.tokens, t.sol.player.pools) == (("32",), {"tactic": 6, "fleet": 2, "strategy": 1})
    t.hacan.does("follow", "planet:kamdorn", "build:cruiser:16", "build:cruiser:16")
    assert t.hacan.options == ("done",)
    t.hacan.does("done", *[GOOD] * 4)
    assert (t.hacan.at("16"), t.hacan.player.tokens) == ({"cruiser": 2}, ())


@ruling("STR-6")
def test_warfare_and_diplomacy_can_be_played_with_no_target():
    assert playing("warfare").sol.prompt.context["total"] == 8
    t = playing("diplomacy", lost=["jord"], planets=["mecatol_rex"])
    assert (t.hacan.prompt.kind, t.hacan.player.tokens) == ("follow", ())


@covers("technology")
@ruling("STR-8")
def test_technology_researches_once_free_again_for_six_and_for_followers_at_four():
    t = playing(
        "technology", seat("hacan", trade_goods=4), trade_goods=2, technologies=["antimass_deflectors"]
    )
    t.sol.does("research:gravity_drive")
    assert ("research:advanced_carrier_2" in t.sol.options, "research:carrier_2" in t.sol.options) == (
        True,
        False,
    )
    t.sol.does("research:advanced_carrier_2", "exhaust:jord", GOOD, GOOD)
    t.hacan.does("follow", "research:sarween_tools", *[GOOD] * 4)
    assert (t.sol.view.players[0].stats["carrier"], t.hacan.player.technologies) == (
        "advanced_carrier_2",
        ("sarween_tools",),
    )
    assert (t.hacan.player.trade_goods, t.hacan.player.pools["strategy"]) == (0, 1)


@covers("imperial")
@ruling("STR-7")
@pytest.mark.parametrize(("lost", "points"), [((), 2), (("jord",), 1)])
def test_imperial_scores_an_objective_from_home_and_mecatol_rex_from_anywhere(lost, points):
    sol = seat("sol", strategy=["imperial"], planets=["mecatol_rex"], lost=lost, trade_goods=5)
    t = imperium(sol, objectives=["negotiate_trade_routes"])
    t.sol.does("strategic:imperial", *(() if lost else ["score:negotiate_trade_routes"]))
    t.hacan.does("follow")
    assert (t.sol.points, t.sol.secrets, len(t.hacan.secrets)) == (points, (), 1)


@ruling("OBJ-6")
def test_a_fourth_secret_sends_an_unscored_one_back_before_the_next_player_draws():
    t = playing("imperial", scored=["forge_an_alliance", "mine_rare_metals"], secrets=["unveil_flagship"])
    assert (len(t.sol.options), t.hacan.prompt) == (2, None)
    t.sol.does("objective:unveil_flagship")
    assert (len(t.sol.secrets), t.sol.view.secret_deck) == (1, 17)
    assert t.events("returned_secret", seen_by=1) == [{"seat": 0}]
