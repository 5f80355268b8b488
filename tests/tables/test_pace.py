"""Everyone is shown how long a proposal stays open, so only moves that everyone saw may decide that."""

import pytest

from starhall.kernel.records import PASS
from starhall.tables import proposals
from tests.server.helpers import Clock
from tests.tables.helpers import Party, hall_on, register_duel
from tests.tables.test_windows import seated

LIVE, SLOW = proposals.LIVE_LAPSE_SECONDS, proposals.SLOW_LAPSE_SECONDS


@pytest.fixture
def hall(engine):
    return hall_on(engine, clock=Clock())


def seconds_open(party):
    """For a proposal made now, which is withdrawn again."""
    hall = party.hall
    hall.change(party.id, lambda change: proposals.propose_abandoning(hall, change, 0))
    [proposal] = party.table.house.proposals
    hall.change(party.id, lambda change: proposals.vote(hall, change, 0, proposal.id, False))
    return (proposal.lapses_at - hall.clock()) // 1000


def move(party, seat, option):
    party.hall.clock.wait(1)
    party.move(seat, option)


def test_a_pass_in_a_window_is_no_turn(hall, monkeypatch):
    register_duel(monkeypatch)
    shown = {"dud": [], "shield": []}
    for card, seconds in shown.items():
        party = seated(hall, "dud", "dud", card)
        while party.table.machine.state.round < 4:
            prompt = party.table.machine.prompts()[0]
            move(party, prompt.seat, prompt.options[0])
            while party.table.in_window:
                move(party, party.table.machine.prompts()[0].seat, PASS)
            seconds.append(seconds_open(party))
    assert shown["dud"] == shown["shield"]
    assert (shown["dud"][0], shown["dud"][-1]) == (SLOW, LIVE)


def test_a_half_made_choice_is_no_turn(hall):
    party = Party(hall, ["me", "me"])
    for _ in range(3):
        for seat in (0, 1):
            move(party, seat, party.prompt(seat).options[0])
            party.undo(seat)
    assert party.table.cursor(None) == Party(hall, ["me", "me"]).table.cursor(None)
    assert seconds_open(party) == SLOW
