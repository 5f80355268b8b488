"""Set-up, the strategy phase, turns, the status phase, winning and elimination."""

import pytest

import starhall
from starhall.games.ti4.state import Law
from tests.games.ti4.stories import keep_pools
from tests.games.ti4.table import imperium, ruling, seat

SIX = ("sol", "hacan", "xxcha", "letnev", "jol_nar", "sardakk")


def deployed(players, seed=1, **options):
    game = starhall.new_game("ti4", players, seed, **{"first_game": True, **options})
    while (prompt := game.prompts()[0]).kind == "deploy":
        game.apply(prompt.seat, "suggested")
    return game


@ruling("SET-1", "SET-2", "SET-9", "PL-21")
def test_the_first_games_set_up():
    view = deployed(6, factions=SIX).view(0)
    sol = view.players[0]
    assert sol.units == {
        "1": {"carrier": 2, "destroyer": 1, "fighter": 3},
        "jord": {"infantry": 5, "space_dock": 1},
    }
    assert (sol.technologies, sol.planets["jord"].exhausted) == (
        ("antimass_deflectors", "neural_motivator"),
        False,
    )
    assert view.players[1].units["arretze"] == {"infantry": 4, "space_dock": 1}
    for player in view.players:
        assert player.pools == {"tactic": 3, "fleet": 3, "strategy": 2}
        assert (player.action_cards, player.commodities, player.secret_objectives) == (0, 0, 1)
    assert (len(view.objectives), view.objectives_left, view.custodians, view.points_to_win) == (
        2,
        8,
        True,
        10,
    )


def test_the_speaker_and_the_factions_are_dealt():
    views = [deployed(3, seed).view(None) for seed in range(20)]
    assert {view.speaker for view in views} == {0, 1, 2}
    assert {player.faction for view in views for player in view.players} == set(SIX)


def test_starting_units_go_on_any_home_planets():
    game = starhall.new_game("ti4", 3, 1, first_game=True, factions=SIX[:3])
    for option in ("place:infantry:kamdorn", "place:infantry:hercant", "suggested"):
        game.apply(1, option)
    units = game.view(None).players[1].units
    assert (units["kamdorn"], units["arretze"]) == ({"infantry": 1}, {"infantry": 2, "space_dock": 1})


@ruling("SET-8", "PL-21")
def test_beyond_the_first_game_one_of_two_secrets_is_kept():
    game = deployed(3, first_game=False, factions=SIX[:3])
    [prompt] = game.prompts()
    game.apply(0, prompt.options[0])
    assert [f"objective:{it}" for it in game.view(0).you.secret_objectives] == [prompt.options[1]]


@ruling("SET-7")
@pytest.mark.parametrize(
    ("homes", "goods"),
    [
        ([22, 28, 34], [0] * 3),
        ([23, 27, 32, 36], [0] * 4),
        ([22, 25, 28, 32, 36], [2, 4, 2, 0, 0]),
        ([19, 22, 25, 28, 31, 34], [0] * 6),
    ],
)
def test_the_preset_galaxies(homes, goods):
    view = deployed(len(homes), factions=SIX[: len(homes)]).view(None)
    assert [view.galaxy[at] for at in homes] == ["1", "16", "14", "10", "12", "13"][: len(homes)]
    assert [player.trade_goods for player in view.players] == goods


@pytest.mark.parametrize(
    ("factions", "words"),
    [(["sol", "hacan"], "3"), (["sol", "sol", "hacan"], "sol"), (["sol", "hacan", "vulcans"], "vulcans")],
)
def test_bad_factions_are_refused_by_name(factions, words):
    with pytest.raises(starhall.SetupError, match=words):
        starhall.new_game("ti4", 3, first_game=True, factions=factions)


@ruling("STR-2")
def test_three_players_pick_twice_and_the_rest_of_the_cards_gain_goods():
    t = imperium(phase="strategy", speaker=1, strategy_goods={"trade": 2, "warfare": 1})
    order = []
    for card in ("imperial", "trade", "technology", "diplomacy", "politics", "construction"):
        order.append(t.prompt.seat)
        t.apply(t.prompt.seat, f"pick:{card}")
    view = t.hacan.view
    assert order == [1, 2, 0, 1, 2, 0]
    assert (view.strategy_goods, view.players[2].trade_goods) == ({"leadership": 1, "warfare": 2}, 2)
    assert (view.initiative_order, t.prompt.seat) == ((1, 2, 0), 1)


@ruling("TIM-15")
def test_nobody_passes_with_a_ready_strategy_card_and_an_action_must_be_whole():
    t = imperium(seat("sol", strategy=["warfare", "trade"], exhausted=["trade"], pools=(0, 3, 0)))
    assert t.sol.options == ("strategic:warfare",)
    t = imperium(seat("sol", pools=(0, 3, 0), hand=["focused_research"], trade_goods=3))
    assert t.sol.options == ("pass",)


@ruling("TIM-16")
def test_an_exhausted_technology_still_counts():
    sol = seat(
        "sol",
        strategy=["technology"],
        technologies=["sarween_tools", "graviton_laser_system"],
        exhausted=["graviton_laser_system"],
    )
    t = imperium(sol)
    t.sol.does("strategic:technology", "research:transit_diodes")
    assert "transit_diodes" in t.sol.player.technologies


@ruling("STR-10", "TIM-7")
def test_the_status_phase_goes_by_initiative_and_clears_the_table():
    sol = seat("sol", strategy=["imperial"], exhausted=["imperial", "jord"], tokens=["32"])
    t = imperium(sol, phase="status", objectives=["expand_borders"])
    assert [it["seat"] for it in t.events("drew_action_cards")] == [1, 2, 0]
    keep_pools(t)
    assert [it["seat"] for it in t.events("redistributed")] == [1, 2, 0]
    assert (t.sol.player.exhausted, t.sol.player.tokens, t.sol.player.strategy_cards) == ((), (), ())
    assert (len(t.sol.view.objectives), t.sol.view.phase, t.game.round) == (2, "strategy", 2)


@ruling("OBJ-1", "PL-2")
def test_the_status_phase_scores_one_public_and_one_secret():
    docks = dict.fromkeys(["jord", "saudor", "bereg"], "space_dock, 2 pds")
    sol = seat("sol", units=docks, trade_goods=20, secrets=["fuel_the_war_machine", "establish_a_perimeter"])
    t = imperium(sol, phase="status", objectives=["negotiate_trade_routes", "centralize_galactic_trade"])
    t.sol.does("score:fuel_the_war_machine", "score:negotiate_trade_routes")
    assert (t.sol.points, t.prompt.kind) == (2, "redistribute")


def test_only_a_public_objective_needs_the_whole_home_system():
    docks = dict.fromkeys(["arretze", "saudor", "bereg"], "space_dock")
    hacan = seat("hacan", units=docks, lost=["kamdorn"], trade_goods=5, secrets=["fuel_the_war_machine"])
    t = imperium(hacan, phase="status", objectives=["negotiate_trade_routes"])
    assert t.hacan.options == ("score:fuel_the_war_machine", "pass")


@pytest.mark.parametrize(("dealt", "points"), [(4, 1), (5, 2)])
def test_stage_two_follows_the_fifth_objective(dealt, points):
    t = imperium(phase="status", objectives_dealt=dealt)
    assert t.machine.rules.catalogue(None).objectives[t.state.objectives[0]].points == points


@ruling("OBJ-8")
def test_the_first_to_ten_in_initiative_wins_at_once_and_points_stop_there():
    rich = {"points": 9, "trade_goods": 10}
    sol, hacan = seat("sol", strategy=["imperial"], **rich), seat("hacan", strategy=["trade"], **rich)
    t = imperium(sol, hacan, phase="status", objectives=["centralize_galactic_trade"])
    t.hacan.does("score:centralize_galactic_trade")
    assert (t.game.result.scores, t.game.result.winners, t.game.result.endings) == (
        [9, 10, 0],
        [1],
        ["points"],
    )


@ruling("OBJ-9")
def test_with_no_objective_left_the_leader_wins_and_initiative_breaks_a_tie():
    sol, hacan = seat("sol", strategy=["imperial"], points=6), seat("hacan", strategy=["trade"], points=6)
    result = imperium(sol, hacan, phase="status", objectives_dealt=10).game.result
    assert (result.winners, result.endings) == ([1], ["objectives"])


def last_planet_falls(*others, speaker=1, **hacan):
    victim = seat("hacan", lost=["arretze", "hercant", "kamdorn"], planets=["xxehan"], **hacan)
    sol = seat("sol", units={"1": "carrier, infantry"})
    t = imperium(sol, victim, *others, speaker=speaker, laws={"minister_of_policy": Law(seat=1)})
    t.sol.does("activate:32", "move:carrier:1", "load:infantry:1", "done", "land:infantry:xxehan", "done")
    return t


@ruling("ELI-1")
@pytest.mark.parametrize(("ships", "out"), [("2 dreadnought", True), ("carrier, infantry", False)])
def test_ships_alone_do_not_keep_a_player_in(ships, out):
    assert last_planet_falls(units={"46": ships}).hacan.player.eliminated == out


@ruling("ELI-2", "ELI-3")
def test_an_eliminated_player_gives_everything_back():
    t = last_planet_falls(
        units={"46": "cruiser"},
        hand=["spy"],
        secrets=["unveil_flagship"],
        scored=["forge_an_alliance"],
        tokens=["18"],
        technologies=["pds_2"],
        strategy=["trade"],
    )
    view, gone = t.sol.view, t.sol.view.players[1]
    assert (gone.units, gone.tokens, gone.technologies, gone.strategy_cards) == ({}, (), (), ())
    assert (view.action_discards, view.laws, view.secret_deck, view.speaker) == (("spy",), {}, 20, 2)
    assert (t.prompt.seat, t.hacan.asides) == (2, ())


@ruling("ELI-4")
def test_five_players_less_one_still_pick_one_card_each():
    t = last_planet_falls(seat("xxcha"), seat("letnev"), seat("jol_nar"))
    while t.prompt.kind == "action":
        t.apply(t.prompt.seat, "pass")
    keep_pools(t)
    while t.prompt.kind == "strategy_card":
        t.apply(t.prompt.seat, t.prompt.options[0])
    assert [len(it.player.strategy_cards) for it in t.seats] == [1, 0, 1, 1, 1]


@ruling("ELI-6")
def test_an_eliminated_players_home_is_still_a_rivals():
    hacan = seat("hacan", lost=["arretze", "hercant"])
    sol = seat("sol", units={"50": "carrier, infantry"})
    t = imperium(sol, hacan, objectives=["conquer_the_weak", "expand_borders"])
    t.sol.does("activate:16", "move:carrier:50", "load:infantry:50", "done", "land:infantry:kamdorn", "done")
    assert t.hacan.player.eliminated
    assert t.sol.view.players[0].progress == {"conquer_the_weak": (1, 1), "expand_borders": (0, 6)}
