"""Battle odds. A battle that is slow to work out goes to a process of its own, to hold up no table."""

import threading
from typing import Any

from litestar import get, post
from litestar.datastructures import State
from litestar.params import FromPath, JSONBody

from starhall.kernel.errors import StarhallError
from starhall.kernel.language import phrasebook
from starhall.kernel.machine import Machine
from starhall.kernel.registry import find_rules
from starhall.kernel.tools import Oddsmaker, find_tool, solve_odds
from starhall.server.access import watching
from starhall.server.problems import Problem
from starhall.server.reading import Call
from starhall.tables.workers import WorkerLost, Workers

BODY_BYTES = 16 * 1024
SLOW_AT_ONCE = 2
PATIENCE = 30


class Calculator:
    def __init__(self) -> None:
        self._workers = Workers(solve_odds, PATIENCE, "odds")
        self._free = threading.Semaphore(SLOW_AT_ONCE)

    def solve(self, game: str, battle: Any) -> Any:
        oddsmaker = _oddsmaker(game)
        if oddsmaker.is_quick(battle):
            return oddsmaker.solve(battle)
        if not self._free.acquire(blocking=False):
            detail = "The server is busy with other large battles. Try again in a moment."
            raise Problem(429, "odds_busy", detail, headers={"retry-after": "2"})
        try:
            return self._workers.think((game, battle))
        except WorkerLost:
            raise Problem(500, "odds_failed", f"The odds were not ready in {PATIENCE} s.") from None
        finally:
            self._free.release()

    def close(self) -> None:
        self._workers.close()


def _oddsmaker(game: str) -> Oddsmaker:
    rules = find_rules(game)
    oddsmaker: Oddsmaker | None = find_tool(rules, "odds")
    if oddsmaker is None:
        raise Problem(404, "not_found", f"{rules.name} has no battle odds.")
    return oddsmaker


def _refusal(error: StarhallError) -> Problem:
    return Problem(422, "bad_battle", str(error), error.causes)


@get("/games/{id:str}/odds", operation_id="odds_menu", sync_to_thread=True)
def odds_menu(id: FromPath[str]) -> Any:
    """What a battle can hold, for a game that has odds."""
    return _oddsmaker(id).menu()


@post(
    "/games/{id:str}/odds",
    operation_id="odds",
    status_code=200,
    request_max_body_size=BODY_BYTES,
    sync_to_thread=True,
)
def odds(state: State, id: FromPath[str], data: JSONBody[dict[str, Any]]) -> Any:
    """The odds of a battle. Nothing is stored."""
    oddsmaker = _oddsmaker(id)
    try:
        battle = oddsmaker.read(phrasebook("en"), data)
    except StarhallError as error:
        raise _refusal(error) from None
    return state["calculator"].solve(id, battle)


@post(
    "/tables/{id:str}/odds",
    operation_id="table_odds",
    status_code=200,
    request_max_body_size=BODY_BYTES,
    sync_to_thread=True,
)
def table_odds(state: State, request: Call, id: FromPath[str], data: JSONBody[dict[str, Any]]) -> Any:
    """The odds of a battle at this table, from what everyone can see. Null if there is none."""
    table, seat = watching(state, request, id)
    return in_play(state, table.game, table.machine, seat, data)


def in_play(state: State, game: str, machine: Machine | None, seat: int | None, asked: dict[str, Any]) -> Any:
    oddsmaker = _oddsmaker(game)
    try:
        battle = machine and oddsmaker.in_play(machine, seat, asked)
    except StarhallError as error:
        raise _refusal(error) from None
    return battle and state["calculator"].solve(game, battle)


HANDLERS = (odds_menu, odds, table_odds)
