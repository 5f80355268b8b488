"""The worked examples of the Learn to Play booklet."""

from tests.games.ti4.stories import attack, hits
from tests.games.ti4.table import imperium, ruling, seat


@ruling("MOV-2", "MOV-3")
def test_the_movement_example():
    """A carrier brings its cargo. A cruiser under a token and a destroyer behind a rival stay behind."""
    units = {"14": "carrier, 2 fighter", "archon_ren": "2 infantry", "35": "cruiser", "36": "destroyer"}
    t = imperium(
        seat("xxcha", units=units, tokens=["35"]), seat("sol", units={"50": "cruiser", "23": "cruiser"})
    )
    t.xxcha.does("activate:32")
    assert t.xxcha.options == ("move:carrier:14", "done")
    t.xxcha.does("move:carrier:14", *["load:infantry:archon_ren", "load:fighter:14"] * 2, "done")
    assert t.xxcha.at("32") == {"carrier": 1, "fighter": 2, "infantry": 2}


def test_two_carriers_hold_eight():
    t = imperium(seat("xxcha", units={"14": "2 carrier, 8 fighter", "archon_ren": "space_dock"}))
    t.xxcha.does("activate:32", *["move:carrier:14", *["load:fighter:14"] * 4] * 2, "done")
    assert t.xxcha.at("32") == {"carrier": 2, "fighter": 8}


def test_the_space_combat_example():
    """The attacker scores one hit and the defender two, and each owner picks what is lost."""
    defender = seat("hacan", units={"32": "cruiser, carrier, fighter"})
    t = attack(seat("xxcha"), "carrier, cruiser, 2 fighter", defender, 7, 2, 3, 4, 8, 9, 1)
    t.xxcha.does("stay", "lose:fighter", "lose:fighter")
    t.hacan.does("lose:fighter")
    assert hits(t) == [1, 2]
    assert t.xxcha.at("32") == t.hacan.at("32") == {"carrier": 1, "cruiser": 1}
    assert t.xxcha.prompt.context["round"] == 2


@ruling("PRO-1")
def test_the_production_example():
    """Archon Tau's dock builds a carrier and two infantry, for both planets and a trade good."""
    t = imperium(seat("xxcha", units={"archon_tau": "space_dock"}, trade_goods=2))
    t.xxcha.does("activate:14", "build:carrier:14", *["build:infantry:archon_tau"] * 2)
    assert t.xxcha.options == ("done",)
    t.xxcha.does("done", "exhaust:archon_ren", "exhaust:archon_tau", "spend:trade_good")
    assert (t.xxcha.at("14"), t.xxcha.at("archon_tau")["infantry"]) == ({"carrier": 1}, 2)
    assert t.xxcha.player.trade_goods == 1


def test_resources_beyond_the_price_are_lost():
    t = imperium(seat("sol", units={"jord": "space_dock"}))
    t.sol.does("activate:1", "build:cruiser:1", "done", "exhaust:jord")
    assert (t.sol.view.players[0].planets["jord"].exhausted, t.sol.player.trade_goods) == (True, 0)


def test_duranium_armor_needs_two_red_technologies_and_is_the_third():
    red = ["plasma_scoring", "magen_defense_grid"]
    t = imperium(seat("sol", strategy=["technology"], technologies=[red[0], "destroyer_2"]))
    t.sol.does("strategic:technology")
    assert "research:duranium_armor" not in t.sol.options

    t = imperium(seat("sol", strategy=["technology"], technologies=red, trade_goods=6))
    t.sol.does("strategic:technology")
    assert "research:assault_cannon" not in t.sol.options
    t.sol.does("research:duranium_armor", "research:assault_cannon", *["spend:trade_good"] * 6)
    assert "assault_cannon" in t.sol.player.technologies


def test_a_specialty_stands_for_a_prerequisite_or_pays_but_not_both():
    def follow(trade_goods):
        follower = seat("hacan", planets=["thibah"], lost=["arretze", "hercant"], trade_goods=trade_goods)
        t = imperium(seat("sol", strategy=["technology"]), follower)
        t.sol.does("strategic:technology", "pass")
        t.hacan.does("follow")
        return t

    assert "research:gravity_drive" not in follow(3).hacan.options
    t = follow(4)
    t.hacan.does("research:gravity_drive", "exhaust:thibah", *["spend:trade_good"] * 4)
    assert t.hacan.player.technologies == ("gravity_drive",)
    assert "thibah" in t.hacan.player.exhausted


@ruling("DEA-5")
def test_a_trade_good_buys_a_pds_silence_and_the_deal_binds():
    t = imperium(seat("sol", units={"1": "cruiser"}, trade_goods=1), seat("xxcha", units={"xxehan": "pds"}))
    t.sol.does("activate:32", "draft:1", "give:trade_good", "promise:hold_fire", "offer")
    assert "accept:0" not in t.xxcha.asides
    t.sol.does("move:cruiser:1", "done")
    t.xxcha.does("accept:0")
    assert (t.xxcha.player.trade_goods, t.xxcha.prompt.kind, t.events("rolled")) == (1, "action", [])


def test_three_votes_for_the_hacan_player():
    t = imperium(seat("sol"), seat("xxcha"), seat("hacan"), phase="agenda", agendas=["archived_secret"])
    t.xxcha.does("pass", "vote:player:2", "exhaust:archon_ren", "done")
    assert t.xxcha.view.council.tally == {"player:2": 3}
    assert t.xxcha.prompt is None


def test_a_two_point_objective_moves_the_marker_two_spaces_once():
    t = imperium(
        seat("sol", trade_goods=20, strategy=["imperial"], pools=(3, 3, 0)),
        objectives=["centralize_galactic_trade"],
    )
    t.sol.does("strategic:imperial", "score:centralize_galactic_trade")
    while t.prompt.kind in ("follow", "action"):
        t.apply(t.prompt.seat, "pass")
    assert (t.sol.points, t.sol.player.trade_goods, t.prompt.kind) == (2, 10, "redistribute")
