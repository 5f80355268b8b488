"""The kernel's ways with windows, asides and unwinding, on the toy game."""

import pytest

from starhall import Game, IllegalMove, Turn
from starhall.kernel import saving
from starhall.kernel.chance import Chance
from starhall.kernel.flow import Flow
from starhall.kernel.machine import Machine
from starhall.kernel.records import Event
from starhall.kernel.steps import Lane, StepBook, together
from tests.kernel import duel
from tests.kernel.duel import DUEL


def at_first_attack(*hands, **options):
    """Seat 0 is asked what to spend."""
    machine, _ = Machine.start(DUEL, len(hands), 0, options)
    for seat in range(len(hands)):
        machine.apply(seat, "bid:low")
    state = machine.state
    state.deck = list(duel.CARDS)
    for player, card in zip(state.players, hands, strict=True):
        player.hand = [card]
        state.deck.remove(card)
    return machine


def play(machine, *moves):
    return [report.key for move in moves for report in machine.apply(*move).reports]


def test_a_window_asks_a_seat_that_can_only_pass_and_names_nobody():
    machine = at_first_attack("dud", "dud", "shield")
    assert machine.waiting_for() == [0]
    play(machine, (0, "spend:0"), (0, "charge"))
    assert (machine.prompts()[0].seat, machine.prompts()[0].options) == (1, ("pass",))
    assert machine.waiting_for() == []
    play(machine, (1, "pass"))
    assert machine.prompt_of(2).options == ("play:shield", "pass")


def test_a_sample_shows_how_far_a_window_has_got_only_to_the_seats_that_it_has_reached():
    machine = at_first_attack("dud", "dud", "dud", "dud")
    play(machine, (0, "spend:0"), (0, "charge"), (1, "pass"), (2, "pass"))
    assert [machine.determinize(seat, 0).prompts()[0].seat for seat in (None, 0, 1, 2, 3)] == [1, 1, 2, 3, 3]


def test_a_cards_target_is_asked_for_as_unseen_as_its_window():
    machine = at_first_attack("dud", "shield", aimed=True)
    play(machine, (0, "spend:0"), (0, "charge"))
    assert play(machine, (1, "play:shield")) == []
    assert (machine.prompt_of(1).kind, machine.waiting_for(), machine.must_pass(1)) == ("aim", [], False)
    assert machine.determinize(0, 0).prompts()[0].kind == "before_roll"
    assert play(machine, (1, "aim:low")) == ["shield"]


def test_a_pass_is_final_only_if_the_others_can_see_what_follows():
    machine = at_first_attack("dud", "dud", "dud")
    outcomes = [machine.play(*move) for move in [(0, "spend:0"), (0, "charge"), (1, "pass"), (2, "pass")]]
    assert [it.final for it in outcomes] == [False, True, False, True]
    assert [it.handed_on for it in outcomes] == [False, False, True, False]


def test_an_offer_is_a_seats_turn_but_no_prompt_of_the_game():
    game = Game(at_first_attack("dud", "dud"))
    game.apply(0, "offer:1")
    game.apply(1, "offer:0")
    assert [prompt.kind for prompt in game.prompts()] == ["spend"]
    assert [Turn.of(game, seat).prompt.kind for seat in (0, 1)] == ["offer", "offer"]
    assert Turn.of(game, 1).prompt.options == ("accept:0", "decline:0")
    game.apply(0, "decline:1")
    assert Turn.of(game, 0).prompt.kind == "spend"


def test_remembered_asides_end_with_a_move_and_pass_to_no_copy():
    machine = at_first_attack("dud", "dud", "dud")
    machine.remember_asides()
    before = machine.asides(1)
    twin = machine.clone()
    twin.apply(0, "offer:1")
    assert (machine.asides(1), twin.asides(1)) == (before, (*before, "accept:0", "decline:0"))
    machine.apply(0, "offer:1")
    assert machine.asides(1) == twin.asides(1)
    machine.remember_asides()
    assert machine.asides(1) != before
    machine.state.players[0].offer_to = None
    machine.resume()
    assert machine.asides(1) == before


def test_unwinding_drops_the_rest_of_a_cancelled_action():
    machine = at_first_attack("dud", "shield")
    told = play(machine, (0, "spend:3"), (0, "charge"), (1, "play:shield"), (0, "pass"))
    assert told == ["attacked", "shield"]
    assert (machine.prompts()[0].seat, machine.prompts()[0].kind) == (1, "spend")


def test_a_reaction_opens_a_window_of_its_own():
    machine = at_first_attack("shield", "shield")
    told = play(machine, (0, "spend:3"), (0, "charge"), (1, "play:shield"), (0, "play:shield"))
    assert told == ["attacked", "shield", "shield", "rolled"]


def test_unwinding_everything_wins_at_once():
    machine = at_first_attack("dud", "dud")
    machine.state.players[0].points = duel.WINNING_POINTS - 1
    play(machine, (0, "spend:3"), (0, "charge"), (1, "pass"))
    assert (machine.result.winners, machine.prompts(), machine.asides(1)) == ([0], [], ())


def test_an_aside_blocks_nobody_and_its_steps_may_ask():
    machine = at_first_attack("dud", "dud", "dud")
    asked = machine.prompts()
    play(machine, (1, "offer:2"))
    assert machine.prompts() == asked
    play(machine, (2, "accept:1"))
    assert [(prompt.seat, prompt.kind) for prompt in machine.prompts()] == [(0, "rob")]
    assert saving.decode(saving.encode(machine), DUEL).prompts() == machine.prompts()
    play(machine, (0, "spare"))
    assert (machine.prompts(), machine.state.players[2].coins) == (asked, 4)


@pytest.mark.parametrize(("spend", "kind"), [("spend:2", "confirm"), ("spend:3", "spend")])
def test_an_answer_is_kept_only_while_it_fits(spend, kind):
    machine = at_first_attack("dud", "dud")
    play(machine, (0, spend), (0, "offer:1"), (1, "accept:0"), (1, "spare"))
    assert machine.prompt_of(0).kind == kind


def test_an_aside_pauses_the_lanes():
    machine, _ = Machine.start(DUEL, 3, 0, {})
    play(machine, (0, "bid:low"), (1, "offer:2"), (2, "accept:1"))
    with pytest.raises(IllegalMove, match="Seat 1 has no decision"):
        machine.apply(1, "bid:low")
    play(machine, (0, "rob"))
    assert [prompt.seat for prompt in machine.prompts()] == [1, 2]


def test_a_move_is_final_once_it_draws_reveals_or_prompts_another_seat():
    machine, _ = Machine.start(DUEL, 2, 0, {})
    moves = [(0, "bid:low"), (1, "bid:low"), (0, "spend:0"), (0, "offer:1"), (0, "charge")]
    assert [machine.play(*move).final for move in moves] == [False, True, False, False, True]


def test_each_seat_hears_its_own_part_of_an_event():
    game = Game(Machine.start(DUEL, 2, 0, {})[0])
    game.apply(0, "bid:low")
    first, second, _ = game.apply(1, "bid:low")
    assert first == Event("drew", {"seat": 0})
    assert second.args["card"] == game.view(1).hand[0]


def test_a_whisper_reaches_its_insiders_only():
    flow = Flow(Chance.from_seed(0, b""), telling=True)
    flow.whisper("peeked", [1], card="dud")
    [whispered] = flow.reports
    assert flow.reveals == [0]
    assert [whispered.seen_by(it) for it in (0, None, 1)] == [None, None, Event("peeked", {"card": "dud"})]


def run(function):
    state, _ = duel.set_up(2, DUEL.options_type())
    Machine(DUEL, state, Chance.from_seed(0, b""), Lane([StepBook()(function)()])).resume()


def test_what_a_step_works_out_once_lasts_until_the_state_may_have_changed():
    worked = []

    def list_bids(name):
        worked.append(name)
        return ("low", "high")

    def bid_twice(state, flow):
        for name in ("first", "second"):
            flow.ask(0, name, flow.once(list_bids, name))
        return [again()]

    again = StepBook()(bid_twice)
    machine = Machine(DUEL, duel.set_up(2, DUEL.options_type())[0], Chance(bytes(16)), Lane([again()]))
    machine.resume()
    machine.clone().apply(0, "low")
    assert worked == ["first", "second"]
    machine.resume()
    play(machine, (0, "low"), (0, "high"))
    assert worked[2:] == ["first", "second", "first"]  # The last is for the next step's own question.


def test_lanes_cannot_be_nested():
    inner = StepBook()(lambda state, flow: [together({1: duel.bid(1)})])
    with pytest.raises(RuntimeError, match="inside a lane"):
        run(lambda state, flow: [together({0: inner()})])


def test_unwinding_needs_its_target():
    with pytest.raises(RuntimeError, match="no end_attack step"):
        run(lambda state, flow: flow.unwind(to=duel.end_attack) or ())


def test_step_names_are_unique():
    with pytest.raises(ValueError, match="two steps are named bid"):
        duel.step(duel.bid.run)
