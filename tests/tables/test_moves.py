from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from starhall import IllegalMove
from starhall.games.rftg import deck
from starhall.tables.errors import RuleFailed, StalePrompt
from tests.tables.helpers import Party, hall_on


def discards(party, seat):
    return list(dict.fromkeys(party.prompt(seat).options))[:2]


def test_a_batch_answers_a_seats_next_prompts(hall):
    party = Party(hall)
    assert party.move(0, *discards(party, 0)) == 2
    assert len(party.table.machine.view(0).me.hand) == 4
    assert party.table.machine.waiting_for() == [1, 2]


def test_a_batch_stops_at_a_reveal_and_the_rest_is_not_judged(hall):
    party = Party(hall, ["me", "me"], first_game=True)
    party.move(0, "action:explore_5")
    assert party.move(1, "action:explore_5", "nonsense") == 1
    assert party.prompt(1).kind == "explore"


@pytest.mark.parametrize("good_options", [0, 1, 2])
def test_an_illegal_option_refuses_the_whole_batch(hall, good_options):
    party = Party(hall)
    before, view = party.table, party.table.machine.view(0)
    with pytest.raises(IllegalMove):
        party.move(0, *discards(party, 0)[:good_options], "nonsense")
    assert party.table is before
    assert before.machine.view(0) == view
    assert party.prompt(0).context["left"] == 2


def test_a_repeat_succeeds_again_and_changes_nothing(hall, engine):
    party = Party(hall, ["me", "me"], first_game=True)
    party.move(0, "action:explore_5")
    prompt, options = party.table.prompt_id(1), ["action:develop", "pass"]
    assert hall.move(party.id, 1, prompt, options) == 1
    version = party.table.version
    assert hall_on(engine).move(party.id, 1, prompt, options) == 1
    assert party.table.version == version


def test_an_id_is_good_for_one_seat_and_one_answer(hall):
    party = Party(hall, first_game=True)
    prompt = party.table.prompt_id(0)
    with pytest.raises(StalePrompt, match="no open prompt"):
        hall.move(party.id, 1, prompt, ["action:develop"])
    party.move(0, "action:develop")
    with pytest.raises(StalePrompt, match="other options"):
        hall.move(party.id, 0, prompt, ["action:settle"])
    with pytest.raises(StalePrompt, match="no open prompt"):
        hall.move(party.id, 1, prompt, ["action:develop"])


def test_an_id_stands_while_others_move_and_is_never_used_again(hall):
    party, random, answered = Party(hall), Random(1), set()
    while prompts := party.table.machine.prompts():
        ids = {prompt.seat: party.table.prompt_id(prompt.seat) for prompt in prompts}
        assert not answered & set(ids.values())
        prompt = random.choice(prompts)
        party.move(prompt.seat, random.choice(prompt.options))
        answered.add(ids.pop(prompt.seat))
        assert {seat: party.table.prompt_id(seat) for seat in ids} == ids


def test_a_rule_that_throws_changes_nothing_and_the_table_lives_on(hall, monkeypatch):
    def half_discard(player, cards):
        player.hand.clear()
        raise KeyError(cards)

    party = Party(hall)
    options = discards(party, 0)
    with monkeypatch.context() as patch:
        patch.setattr(deck, "discard_from_hand", half_discard)
        with pytest.raises(RuleFailed):
            party.move(0, *options)
    assert len(party.table.machine.view(0).me.hand) == 6
    assert party.move(0, *options) == 2


def test_one_batch_sent_many_times_at_once_is_played_once(hall):
    party = Party(hall)
    prompt, options = party.table.prompt_id(0), discards(party, 0)[:1]
    with ThreadPoolExecutor(8) as threads:
        replies = list(threads.map(lambda _: hall.move(party.id, 0, prompt, options), range(16)))
    assert replies == [1] * 16
    assert [row.kind for row in party.history()] == ["start", "batch"]


def test_an_aside_has_its_own_id_and_leaves_prompts_standing(duel_hall):
    party = Party(duel_hall, game="duel")
    before = party.table
    assert party.aside(0, "offer:1") == 1
    after = party.table
    assert [after.prompt_id(seat) for seat in range(3)] == [before.prompt_id(seat) for seat in range(3)]
    assert [after.asides_id(seat) == before.asides_id(seat) for seat in range(3)] == [False, False, True]
    assert duel_hall.move(party.id, 0, before.asides_id(0), ["offer:1"]) == 1
    assert party.table.machine.state.players[0].offers_made == 1


def test_an_id_takes_only_its_own_options(duel_hall):
    party = Party(duel_hall, game="duel")
    with pytest.raises(IllegalMove, match="offer:1"):
        party.move(0, "offer:1")
    with pytest.raises(IllegalMove, match="bid:low"):
        party.aside(0, "bid:low")
