"""Whole games, and the promises that hold for every decision."""

from random import Random

import pytest

from starhall.bots.bench import next_prompt
from starhall.bots.registry import find_bot
from starhall.bots.ti4.interests import FOR_AND_AGAINST
from starhall.bots.ti4.judging import JUDGES
from starhall.games.ti4 import RULES
from starhall.games.ti4.ability import ABILITIES
from starhall.games.ti4.components.box import AGENDAS
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt
from starhall.kernel.turn import Turn
from starhall.lab.arena import Contest, run_arena
from tests.games.ti4.table import imperium, seat


def bot(level="normal"):
    return find_bot("ti4", level)(Random(0))


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_beats_two_random_players_on_points(level):
    summary = run_arena(Contest("ti4", [level, "random", "random"], 1, 0, {}), workers=1)
    assert (summary.bots[0].win_rate, summary.forfeits) == (1, [])
    assert summary.endings == {"points": 1}


def test_a_choice_depends_neither_on_secrets_nor_on_what_the_bot_has_kept():
    machine, _ = Machine.start(RULES, 3, 2, {"max_rounds": 3})
    veteran, seeds, kinds = bot(), Random(0), set()
    while prompt := next_prompt(machine, range(3)):
        option = veteran.choose(Turn(machine, prompt, int))
        if len(prompt.options) > 1:
            assert bot().choose(Turn(machine, prompt, lambda: seeds.getrandbits(64))) == option
        machine.apply(prompt.seat, option)
        kinds.add(prompt.kind)
    assert {"move", "land", "produce", "vote", "offer", "react"} <= kinds


def test_every_ability_with_a_choice_has_a_judge():
    choices = {it.source for it in ABILITIES.values() if it.zone != "secrets" and (it.optional or it.choose)}
    assert sorted(choices - JUDGES.keys()) == []


def test_every_motion_is_weighed():
    assert FOR_AND_AGAINST.keys() == {it.id for it in AGENDAS.values() if it.vote == "for_against"}


@pytest.mark.parametrize(
    ("kind", "context", "options", "expected"),
    [
        ("augury", {}, ("pass", "omen:comet"), "omen:comet"),
        ("target", {"source": "augury"}, ("player:1", "player:2", "pass"), "player:2"),
    ],
)
def test_what_is_unknown_gets_a_reasonable_answer(kind, context, options, expected):
    t = imperium(seat("sol"), seat("hacan"), seat("xxcha", points=6))
    assert bot().choose(Turn(t.machine, Prompt(0, kind, options, context), int)) == expected
