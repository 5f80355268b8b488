import pytest

from starhall import IllegalMove
from tests.games.ti4.stories import attack
from tests.games.ti4.table import imperium, ruling, seat


def market(**table):
    """Sol, whose turn it is, is next to Xxcha, who is next to Letnev."""
    sol = seat("sol", commodities=4, trade_goods=2, units={"1": "cruiser"}, **table.pop("sol", {}))
    xxcha = seat("xxcha", commodities=4, planets=["xxehan"], **table.pop("xxcha", {}))
    return imperium(sol, xxcha, seat("letnev", commodities=2, planets=["saudor"]), **table)


def swap(t):
    t.sol.does("draft:1", "give:commodity", "give:commodity", "ask:commodity", "offer")


@ruling("DEA-1", "PL-11")
@pytest.mark.parametrize(
    ("ours", "theirs", "near"),
    [
        ("xxehan", "dal_bootha", True),
        ("lodor", "39", True),
        ("32", "saudor", True),
        ("xxehan", "tarmann", False),
    ],
)
def test_neighbours_share_a_system_or_a_border_or_a_wormhole(ours, theirs, near):
    def there(area):
        return {area: "cruiser" if area.isdigit() else "infantry"}

    t = imperium(
        seat("sol", units=there(ours), lost=["jord"]), seat("xxcha", units=there(theirs)), seat("letnev")
    )
    assert ("draft:1" in t.sol.asides) == near


@ruling("DEA-3", "DEA-6")
def test_commodities_become_trade_goods_as_they_change_hands():
    t = market()
    swap(t)
    t.xxcha.does("accept:0")
    assert [(it.player.commodities, it.player.trade_goods) for it in t.seats[:2]] == [(2, 3), (3, 2)]


@ruling("DEA-3")
def test_a_gift_is_legal_and_action_cards_stay_put():
    t = market(sol={"hand": ["spy"]})
    t.sol.does("draft:1")
    goods = {it for it in t.sol.asides if it.startswith(("give:", "ask:")) and ":note:" not in it}
    assert goods == {"give:trade_good", "give:commodity", "ask:commodity"}
    t.sol.does("give:trade_good", "offer")
    t.xxcha.does("accept:0")
    assert t.xxcha.player.trade_goods == 1


@ruling("DEA-6")
def test_ones_own_commodities_buy_nothing():
    t = imperium(seat("sol", commodities=4, exhausted=["jord"], units={"jord": "space_dock"}))
    t.sol.does("activate:1")
    assert t.prompt.seat == 1


@ruling("DEA-2", "PL-12")
def test_one_transaction_a_turn_with_each_neighbour_of_the_active_player():
    t = market(sol={"technologies": ["fleet_logistics"]})
    assert (t.xxcha.asides, t.letnev.asides) == (("draft:0",), ())
    swap(t)
    t.xxcha.does("decline:0")
    swap(t)
    t.xxcha.does("accept:0")
    t.sol.does("activate:46")
    assert (t.sol.prompt.context["further"], t.sol.asides) == (True, ())
    t.sol.does("done")
    assert t.xxcha.asides == ("draft:2", "draft:0")


@ruling("DEA-2")
def test_a_transaction_in_mid_combat():
    t = attack(seat("sol", trade_goods=1), "cruiser", seat("xxcha", units={"32": "cruiser"}))
    t.sol.does("draft:1", "give:trade_good", "offer")
    t.xxcha.does("accept:0")
    assert (t.xxcha.player.trade_goods, t.sol.prompt.kind) == (1, "announce_retreat")


def test_a_draft_is_private_and_an_offer_blocks_nobody():
    t = market()
    before = t.xxcha.view
    t.sol.does("draft:1", "give:commodity")
    assert (t.xxcha.view, t.sol.view.you.draft.gives.commodities) == (before, 1)
    t.sol.does("offer")
    assert (t.prompt.seat, t.letnev.view.offers[0].partner) == (0, 1)


def test_an_offer_stands_until_the_end_of_its_partners_next_turn():
    t = market()
    swap(t)
    t.sol.does("activate:46")
    assert "accept:0" in t.xxcha.asides
    t.xxcha.does("activate:46")
    assert t.xxcha.view.offers == ()


def test_an_offer_that_can_no_longer_be_met_cannot_be_accepted():
    t = market(sol={"exhausted": ["jord"], "strategy": ["leadership"], "planets": ["bereg"]})
    t.sol.does("draft:1", "give:trade_good", "offer", "strategic:leadership", "amount:1", "exhaust:bereg")
    t.sol.does("spend:trade_good", "spend:trade_good")
    with pytest.raises(IllegalMove):
        t.xxcha.does("accept:0")


def test_offers_are_capped_and_can_be_withdrawn():
    t = market()
    for _ in range(3):
        swap(t)
    assert t.sol.asides == ("withdraw:1",)
    t.sol.does("withdraw:1")
    assert t.xxcha.view.offers == ()


@ruling("DEA-5")
def test_a_vote_is_bought_only_when_it_is_due_and_is_then_cast_in_full():
    t = market(phase="agenda", agendas=["mutiny"], xxcha={"pools": (3, 3, 0)})
    t.sol.does("draft:2", "give:trade_good", "promise:vote:against", "offer")
    assert t.letnev.asides[-1:] == ("decline:0",)
    assert "accept:0" not in t.letnev.asides
    t.xxcha.does("abstain")
    t.letnev.does("accept:0")
    assert (t.sol.view.council.tally, t.letnev.player.trade_goods, t.prompt.seat) == ({"against": 3}, 1, 0)


def test_a_promise_lapses_once_its_decision_is_made():
    t = market(phase="agenda", agendas=["mutiny"], xxcha={"pools": (3, 3, 0)})
    t.sol.does("draft:1", "give:trade_good", "promise:abstain", "offer")
    t.xxcha.does("vote:for", "exhaust:xxehan", "done")
    assert t.sol.view.offers == ()


def test_a_defender_pays_to_be_spared_a_bombardment():
    t = attack(seat("sol"), "dreadnought", seat("xxcha", units={"xxehan": "infantry"}, trade_goods=1))
    t.xxcha.does("draft:0", "give:trade_good", "promise:hold_bombardment", "offer")
    t.sol.does("accept:1")
    assert (t.events("rolled"), t.sol.player.trade_goods, t.prompt.seat) == ([], 1, 1)
