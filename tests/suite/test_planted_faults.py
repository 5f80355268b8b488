"""The suite is only worth passing if it can fail. Each test plants one fault, and expects it to be found."""

from dataclasses import replace

import pytest

from starhall.games.rftg import RULES, deck, placing, rounds
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat, message
from tests.suite.checks import check_game


def expect(fault, rules=RULES):
    def play_some():
        for seed in range(3):
            check_game(rules, 3, {}, seed)

    with pytest.raises(AssertionError, match=fault):
        play_some()


@pytest.mark.parametrize(
    "secret",
    [
        lambda race: race.players[1].hand,
        lambda race: race.players[1].choice,
        lambda race: race.players[1].explored,
        lambda race: race.players[1].discards,
        lambda race: [player.goods for player in race.players],
        lambda race: race.deck[:1],
    ],
    ids=["hand", "face-down choice", "explored cards", "discards", "goods", "deck"],
)
def test_a_secret_in_the_view(secret):
    expect("a leak", replace(RULES, view=lambda race, seat: (RULES.view(race, seat), secret(race))))


@pytest.mark.parametrize(
    ("leaks", "fault"),
    [
        (lambda key, count: key == "drew" and count < 6, "an event depends on a secret"),
        (lambda key, count: key == "explored", "an event depends on a secret"),
        (lambda key, count: key == "drew" and count == 6, "the set-up has a leak"),
    ],
    ids=["draws", "exploring", "the deal"],
)
def test_cards_told_to_everyone(monkeypatch, leaks, fault):
    confide = Flow.confide

    def tell_all(flow, key, insider, secret, /, **args):
        confide(flow, key, insider, secret, **args, **(secret if leaks(key, args["count"]) else {}))

    monkeypatch.setattr(Flow, "confide", tell_all)
    expect(fault)


def test_a_refusal_that_names_a_rivals_cards():
    def explain(race, prompt, option):
        return message("as-given", text=str([player.hand for player in race.players]))

    expect("a refusal has a leak", replace(RULES, explain=explain))


@pytest.mark.parametrize("shown", [False, True], ids=["kept", "kept and shown"])
def test_a_redeal_that_forgets_the_explored_cards(shown):
    def redeal(race, seat, chance):
        explored = [player.explored for player in race.players]
        for player in race.players:
            player.explored = []
        RULES.redeal(race, seat, chance)
        for player, cards in zip(race.players, explored, strict=True):
            player.explored = cards

    def view(race, seat):
        return RULES.view(race, seat), [player.explored for player in race.players if shown]

    expect("no event told" if shown else "keeps a draw", replace(RULES, redeal=redeal, view=view))


def test_an_action_card_told_before_the_reveal(monkeypatch):
    choose = rounds.choose_actions.run

    def choose_aloud(race, flow, seat: Seat):
        choose(race, flow, seat)
        flow.tell("chose", actions=race.players[seat].choice)
        return ()

    monkeypatch.setattr(rounds.choose_actions, "run", choose_aloud)
    expect("an event depends on a secret")


def test_skipping_a_seat_that_has_nothing_to_place(monkeypatch):
    ask = Flow.ask

    def ask_if_worth_it(flow, seat, kind, options, /, **context):
        return PASS if list(options) == [PASS] else ask(flow, seat, kind, options, **context)

    monkeypatch.setattr(Flow, "ask", ask_if_worth_it)
    expect("a leak")


def test_a_redeal_that_keeps_the_face_down_action_cards():
    def redeal(race, seat, chance):
        choices = [player.choice for player in race.players]
        RULES.redeal(race, seat, chance)
        if race.stage == "actions":
            for player, choice in zip(race.players, choices, strict=True):
                player.choice = choice

    expect("keeps a secret choice", replace(RULES, redeal=redeal))


def test_a_redeal_that_deals_nothing():
    expect("a leak", replace(RULES, redeal=lambda race, seat, chance: None))


def test_a_lost_card(monkeypatch):
    monkeypatch.setattr(deck, "discard_goods", lambda race, player, worlds: [*map(player.goods.pop, worlds)])
    expect("is missing")


def test_a_draw_that_does_not_wait_for_the_other_lanes(monkeypatch):
    monkeypatch.setattr(deck.draw_cards, "draws", False)
    expect("without parking|order of the clicks")


def test_a_discard_pile_in_the_order_of_the_clicks(monkeypatch):
    pay = placing.pay.run

    def pay_onto_one_pile(race, flow, seat: Seat):
        following = pay(race, flow, seat)
        if discards := race.players[seat].discards:
            race.spent_goods.append(discards.pop())
        return following

    monkeypatch.setattr(placing.pay, "run", pay_onto_one_pile)
    expect("order of the clicks")


def test_a_change_before_a_question(monkeypatch):
    choose = placing.choose_card.run

    def impatient(race, flow, seat: Seat):
        race.players[seat].used = ("changed",)
        return choose(race, flow, seat)

    monkeypatch.setattr(placing.choose_card, "run", impatient)
    expect("changed the state before asking")


def test_a_step_that_is_built_and_dropped(monkeypatch):
    pay = placing.pay.run

    def forgetful(race, flow, seat: Seat):
        return pay(race, flow, seat)[1:]

    monkeypatch.setattr(placing.pay, "run", forgetful)
    expect("never returned it")


def test_an_option_offered_twice(monkeypatch):
    placeable = placing.placeable
    monkeypatch.setattr(placing, "placeable", lambda race, player: placeable(race, player) * 2)
    expect("not distinct")


def test_an_option_that_cannot_be_completed(monkeypatch):
    def whole_hand(race, player):
        return list(dict.fromkeys(player.hand))

    monkeypatch.setattr(placing, "placeable", whole_hand)
    expect("dead end|no options", replace(RULES, audit=lambda race: []))
