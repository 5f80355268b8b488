import pytest

from starhall import IllegalMove
from starhall.kernel.records import events_for
from tests.games.ti4.table import imperium, ruling, seat


def table():
    return imperium(
        seat(
            "sol", hand=["veto", "sabotage", "sabotage"], secrets=["unveil_flagship"], notes=["ceasefire:2"]
        ),
        seat("hacan"),
    )


@ruling("PL-14", "CRD-7")
@pytest.mark.parametrize(
    ("item", "known"),
    [
        ("card:veto", "known_cards"),
        ("secret:unveil_flagship", "known_secrets"),
        ("note:ceasefire:2", "known_notes"),
    ],
)
def test_a_hidden_card_can_be_shown_to_one_rival(item, known):
    t, name = table(), item.partition(":")[2]
    t.sol.does("show_to:1", f"show:{item}")
    assert name in getattr(t.hacan.view.players[0], known)
    assert name not in getattr(t.game.view(None).players[0], known)
    assert name not in str(events_for(None, t.reports))
    assert name in str(t.game.determinize(1, 5).view(0).you)
    t.sol.does("show_to:1")
    assert f"show:{item}" not in t.game.asides(0)


def test_two_copies_are_shown_one_at_a_time():
    t = table()
    t.sol.does(*["show_to:1", "show:card:sabotage"] * 2)
    assert t.hacan.view.players[0].known_cards == ("sabotage", "sabotage")


def test_a_shown_secret_is_lost_from_sight_when_one_goes_back():
    t = imperium(
        seat(
            "sol",
            secrets=["unveil_flagship", "form_a_spy_network", "spark_a_rebellion"],
            strategy=["imperial"],
        )
    )
    t.sol.does(
        "show_to:1", "show:secret:unveil_flagship", "strategic:imperial", "objective:spark_a_rebellion"
    )
    assert t.hacan.view.players[0].known_secrets == ()


@ruling("DEA-5")
def test_a_promise_for_later_is_text_that_binds_nobody():
    t = imperium(seat("sol", trade_goods=1), seat("hacan", units={"bereg": "infantry"}))
    t.sol.does("draft:1", "give:trade_good", "remark: I'll stay out of Bereg: <b>honest</b>", "offer")
    assert t.xxcha.view.offers[0].remark == "I'll stay out of Bereg: <b>honest</b>"
    t.hacan.does("accept:0")
    assert t.events("traded")[0]["remark"].startswith("I'll stay out")
    assert "activate:35" in t.sol.options


@pytest.mark.parametrize("text", ["two\nlines", "\x1b[2J", "a" * 161, "\ud800"])
def test_a_remark_is_one_short_line(text):
    t = table()
    t.sol.does("draft:1")
    with pytest.raises(IllegalMove, match="one line of at most 160"):
        t.game.apply(0, f"remark:{text}")
    assert t.sol.view.you.draft.remark == ""
