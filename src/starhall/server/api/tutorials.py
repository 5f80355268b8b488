"""The tutorials. Nothing is stored: each request brings the chapter's moves so far, which are played again.

These routes serve our own client and change with the lessons, so they are not in the public schema.
"""

from typing import Annotated, Any

from litestar import post
from litestar.datastructures import State
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct, to_builtins

from starhall.kernel.lessons import LEARNER, Lesson, Tutorial
from starhall.kernel.records import events_for
from starhall.kernel.registry import find_rules
from starhall.kernel.tools import find_tool
from starhall.server import models, showing
from starhall.server.api.odds import BODY_BYTES, in_play
from starhall.server.problems import Problem
from starhall.server.requests import Word
from starhall.tables.records import Ledger, Tally
from starhall.tables.seating import Sitter
from starhall.tables.table import Table

Moves = Annotated[list[Word], Meta(max_length=200)]


class Attempt(Struct, forbid_unknown_fields=True):
    moves: Moves = []
    options: Moves = []


class Reply(Struct):
    frame: models.Frame
    """Its events are those of the options or, if none was applied, the whole chapter's."""
    applied: int
    """0 if the options stray from the task."""
    task: str | None


class OddsQuestion(Struct, forbid_unknown_fields=True):
    moves: Moves
    question: dict[str, Any]


def _lesson(game: str, chapter: str, moves: list[str]) -> Lesson:
    rules = find_rules(game)
    tutorial: Tutorial | None = find_tool(rules, "tutorial")
    if tutorial is None or chapter not in tutorial.chapters:
        raise Problem(404, "not_found", f"The tutorial of {rules.name} has no such chapter.")
    lesson = Lesson(tutorial, chapter)
    if not all(lesson.play([move]) for move in moves):
        raise Problem(409, "stale_lesson", "These moves are not the chapter's. Start it again.")
    return lesson


def _frame(lesson: Lesson, moves: int, told: int) -> models.Frame:
    machine = lesson.machine
    sitters = Sitter("person"), *(Sitter("bot", bot="easy") for _ in machine.state.players[1:])
    tally = Tally(prompts=moves, asides=moves, events=len(events_for(LEARNER, lesson.reports)))
    table = Table(
        id="tutorial",
        game=machine.rules.id,
        options=to_builtins(machine.state.options),
        invite="",
        sitters=sitters,
        ledger=Ledger((tally,) * len(sitters)),
        machine=machine,
    )
    events = [models.Event(it.key, it.args) for it in events_for(LEARNER, lesson.reports[told:])]
    return models.Frame(showing.table(table, LEARNER), events)


@post("/games/{id:str}/tutorial/{chapter:str}", status_code=200, include_in_schema=False, sync_to_thread=True)
def attempt(id: FromPath[str], chapter: FromPath[str], data: JSONBody[Attempt]) -> Reply:
    lesson = _lesson(id, chapter, data.moves)
    told = len(lesson.reports)
    applied = lesson.play(data.options)
    if data.options and not applied:
        lesson = _lesson(id, chapter, data.moves)
    return Reply(_frame(lesson, len(data.moves) + applied, told if applied else 0), applied, lesson.task)


@post(
    "/games/{id:str}/tutorial/{chapter:str}/odds",
    status_code=200,
    include_in_schema=False,
    request_max_body_size=BODY_BYTES,
    sync_to_thread=True,
)
def odds(state: State, id: FromPath[str], chapter: FromPath[str], data: JSONBody[OddsQuestion]) -> Any:
    return in_play(state, id, _lesson(id, chapter, data.moves).machine, LEARNER, data.question)


HANDLERS = (attempt, odds)
