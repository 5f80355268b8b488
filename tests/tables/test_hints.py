import re
from random import Random

import pytest

import starhall
from starhall.bots.advice import Appraisal
from starhall.bots.registry import bots_of, find_bot
from starhall.kernel import saving
from starhall.kernel.registry import game_ids
from starhall.kernel.turn import Turn
from starhall.tables.coach import advising
from starhall.tables.coach.advising import hint_at

RAW = re.compile(r"[a-z]_[a-z]|[a-z]:[a-z0-9]|^[<(\[]\d|\*")


def decisions(game_id, moves, seed=3):
    """The first real choice of each kind, among `normal` bots."""
    game, bot = starhall.new_game(game_id, players=3, seed=seed), find_bot(game_id, "normal")(Random(seed))
    seen = set()
    for number in range(moves):
        if game.over:
            return
        prompt = game.prompts()[-1]
        if len(prompt.options) > 1 and prompt.kind not in seen:
            seen.add(prompt.kind)
            yield game._machine, prompt
        game.apply(prompt.seat, bot.choose(Turn.of(game, prompt.seat, number)))


def check_hints(game_id, moves, seed):
    weighed = redealt = 0
    for number, (machine, prompt) in enumerate(decisions(game_id, moves, seed)):
        before, language = saving.encode(machine), ("en", "pl")[number % 2]
        hint = hint_at(machine, prompt, language)
        assert saving.encode(machine) == before

        twin = machine.determinize(prompt.seat, number)
        redealt += twin.state != machine.state or twin.chance.key != machine.chance.key
        assert hint_at(twin, twin.prompt_of(prompt.seat), language) == hint

        assert 1 <= len(hint.moves) <= 3
        chances = [it.chance for it in hint.moves if it.chance is not None]
        assert chances == sorted(chances, reverse=True)
        assert all(0 <= it <= 1 for it in chances)
        weighed += len(chances) > 1
        for move in hint.moves:
            assert move.options[0] in prompt.options
            assert move.name
            assert not [it for it in (hint.question, move.name, *move.then) if RAW.search(it)]
    assert redealt > 2
    assert (weighed > 1) == ("hard" in bots_of(game_id))


@pytest.mark.parametrize("game_id", game_ids())
def test_a_hint_is_in_words_and_unchanged_when_all_that_is_hidden_is_redealt(game_id):
    check_hints(game_id, 60, seed=3)


@pytest.mark.long
@pytest.mark.parametrize("game_id", game_ids())
def test_so_is_a_hint_at_every_kind_of_prompt_in_a_whole_game(game_id):
    check_hints(game_id, 10_000, seed=1)


class Fixed:
    def __init__(self, appraise):
        self.appraise = appraise

    def choose(self, turn):
        assert turn.asides == ()
        return turn.prompt.options[0]

    def chance(self, turn):
        return 0.5


def hint_from(monkeypatch, appraise):
    monkeypatch.setattr(advising, "table_bot", lambda *_: Fixed(appraise))
    machine = starhall.new_game("rftg", players=2, seed=3)._machine
    return hint_at(machine, machine.prompt_of(0), "en"), machine.prompt_of(0)


def test_a_prompt_that_is_not_weighed_gets_the_bots_whole_answer(monkeypatch):
    hint, prompt = hint_from(monkeypatch, lambda turn: [])
    [move] = hint.moves
    assert (move.options, move.chance, move.changes) == (list(prompt.options[:2]), None, {})
    assert move.name.count(", ") == 1
    assert hint.question == "Discard 2 cards, keeping 4."


def test_no_move_looks_better_than_one_that_the_bot_prefers_and_none_shows_twice(monkeypatch):
    def appraise(turn):
        first, second, *rest = turn.prompt.options
        chances = zip([first, first, second, *rest], [0.5, 0.5, 0.6, 0.3, 0.2], strict=False)
        return [Appraisal((option,), chance, {}) for option, chance in chances]

    hint, prompt = hint_from(monkeypatch, appraise)
    assert [it.options[0] for it in hint.moves] == list(prompt.options[:3])
    assert [it.chance for it in hint.moves] == [0.5, 0.5, 0.3]
