"""Every chapter of every tutorial, on the engine. The browser's tests play them on the screens."""

from random import Random

import pytest

from starhall.kernel.lessons import LEARNER, Lesson
from starhall.kernel.registry import find_rules
from starhall.kernel.tools import find_tool

GAMES = ("rftg", "new_frontiers", "ti4", "transgalactica")
TUTORIALS = {game: find_tool(find_rules(game), "tutorial") for game in GAMES}
CHAPTERS = [(game, chapter) for game, tutorial in TUTORIALS.items() for chapter in tutorial.chapters]


@pytest.mark.parametrize(("game", "chapter"), CHAPTERS)
def test_a_chapter_reaches_its_end_whatever_the_learner_picks_within_its_tasks(game, chapter):
    tutorial, rules = TUTORIALS[game], find_rules(game)
    for seed in range(5):
        lesson, random = Lesson(tutorial, chapter), Random(seed)
        while lesson.task:
            assert not rules.audit(lesson.machine.state)
            accepted = lesson.accepted()
            assert accepted, f"Nothing on offer does the task {lesson.task}: {lesson.machine.prompts()}"
            assert lesson.play([random.choice(accepted)]) == 1
        assert not any(lesson.scripts.values()), "A rival never made a move of its script."
        result = rules.result(lesson.machine.state) if not lesson.machine.prompts() else None
        last = chapter == list(tutorial.chapters)[-1]
        assert (result and list(result.winners)) == ([LEARNER] if last else None)
