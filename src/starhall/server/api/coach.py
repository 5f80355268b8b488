"""The coach: a hint during a game, and a review after it."""

import asyncio
from concurrent.futures import Future
from typing import Annotated

from litestar import get, post
from litestar.concurrency import sync_to_thread
from litestar.datastructures import State
from litestar.params import FromPath, JSONBody, QueryParameter

from starhall.server import reading, requests
from starhall.server.access import hall_of
from starhall.server.reading import Call
from starhall.tables.coach.hints import Hinter
from starhall.tables.coach.records import Hint, Review
from starhall.tables.coach.reviews import Reviewer


@post("/tables/{id:str}/hint", operation_id="hint", status_code=200)
async def hint(state: State, request: Call, id: FromPath[str], data: JSONBody[requests.AskHint]) -> Hint:
    """The best few answers to the caller's prompt, at a table that allows hints."""
    hinter: Hinter = state["hinter"]

    def ask() -> Future[Hint]:
        table = hall_of(state).table(id)
        return hinter.ask(table, reading.player(request, table), data.prompt, data.language)

    # The wait holds none of the threads that moves need. Another request may share the future.
    return await asyncio.shield(asyncio.wrap_future(await sync_to_thread(ask)))


@get("/tables/{id:str}/review", operation_id="review", sync_to_thread=True)
def review(
    state: State,
    request: Call,
    id: FromPath[str],
    language: Annotated[requests.Language, QueryParameter()] = "en",
) -> Review:
    """The review of the caller's finished game, as far as it has been worked out."""
    table = hall_of(state).table(id)
    reviewer: Reviewer = state["reviewer"]
    return reviewer.read(table, reading.player(request, table), language)


@post("/tables/{id:str}/review", operation_id="ask_for_review", status_code=200, sync_to_thread=True)
def ask_for_review(
    state: State, request: Call, id: FromPath[str], data: JSONBody[requests.AskReview]
) -> Review:
    """The same, and the rest is worked out in the background. Repeat it until `done` equals `total`."""
    table = hall_of(state).table(id)
    reviewer: Reviewer = state["reviewer"]
    return reviewer.ask(table, reading.player(request, table), data.language)


HANDLERS = (hint, review, ask_for_review)
