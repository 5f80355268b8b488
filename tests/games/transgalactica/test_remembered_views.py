"""A table remembers a seat's own view, and must never send one that a move or a pack has outdated."""

from random import Random

from starhall.games.transgalactica import RULES
from starhall.kernel.machine import Machine
from tests.games.transgalactica.table import find, own_pack


def sent(machine, seat):
    return RULES.view_from(machine.state, machine.view(None), seat)


def test_every_seat_is_sent_its_true_view_after_each_move_of_a_game():
    (machine, _), random, reused, last = Machine.start(RULES, 3, 1, {}), Random(1), 0, [None] * 3
    while not machine.over:
        prompt = random.choice(machine.prompts())
        machine.apply(prompt.seat, random.choice(prompt.options))
        public = machine.view(None)
        for seat in range(3):
            view = RULES.view_from(machine.state, public, seat)
            assert view == machine.view(seat)
            reused, last[seat] = reused + (view.me is last[seat]), view.me
    assert reused


def test_the_same_position_with_another_pack_has_other_quotes():
    cheap, _ = Machine.start(RULES, 3, 1, {"pack": own_pack()})
    pack, mission = own_pack(), next(iter(sent(cheap, 0).me.quotes.missions))
    find(pack, "missions", mission)["cost"] = {"credit": 9}
    dear, _ = Machine.start(RULES, 3, 1, {"pack": pack})
    assert cheap.view(None) == dear.view(None)
    assert sent(cheap, 0) == cheap.view(0) != dear.view(0) == sent(dear, 0)
