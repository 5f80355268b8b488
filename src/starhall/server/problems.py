"""Every error as an RFC 9457 problem, with a `code` that never changes."""

import logging
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException, ValidationException

from starhall.kernel.errors import IllegalMove, SetupError, StarhallError
from starhall.kernel.records import Message
from starhall.server import models
from starhall.tables import errors

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
DETAIL_LENGTH = 4000

_KNOWN: dict[type[Exception], tuple[int, str]] = {
    errors.BadToken: (401, "bad_token"),
    errors.BadInvite: (403, "bad_invite"),
    errors.NotHost: (403, "not_host"),
    errors.NoSpectators: (403, "no_spectators"),
    errors.NoCoach: (403, "no_coach"),
    errors.NoSuchPosition: (404, "no_such_position"),
    errors.NoSuchTable: (404, "no_such_table"),
    errors.TableFull: (409, "table_full"),
    errors.StalePrompt: (409, "stale_prompt"),
    errors.CannotUndo: (409, "cannot_undo"),
    errors.NotOver: (409, "not_over"),
    errors.SeatTaken: (409, "seat_taken"),
    errors.ColourTaken: (409, "colour_taken"),
    errors.NotInLobby: (409, "not_in_lobby"),
    errors.NotPlaying: (409, "not_playing"),
    errors.Paused: (409, "paused"),
    errors.BotPlaying: (409, "bot_playing"),
    errors.HasPlayers: (409, "has_players"),
    errors.ProposalOpen: (409, "proposal_open"),
    errors.NoSuchProposal: (409, "no_such_proposal"),
    errors.ChatFull: (409, "chat_full"),
    errors.TooManyTables: (409, "too_many_tables"),
    errors.TooManyAddresses: (409, "too_many_addresses"),
    errors.BadSeat: (422, "bad_seat"),
    errors.BadOrder: (422, "bad_order"),
    errors.BadExport: (422, "bad_export"),
    SetupError: (422, "bad_setup"),
    IllegalMove: (422, "illegal_move"),
    errors.CoachBusy: (429, "coach_busy"),
    errors.CoachFailed: (500, "coach_failed"),
    errors.RuleFailed: (500, "rule_failed"),
    errors.StorageFailed: (503, "storage_failed"),
}

_FROM_LITESTAR = {
    404: ("not_found", "There is nothing at this address."),
    405: ("method_not_allowed", "This address does not take this method."),
    413: ("too_large", "The body is larger than the server takes."),
}


class Problem(Exception):
    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        causes: Sequence[Message] = (),
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(detail)
        self.headers = dict(headers or {})
        if status == HTTPStatus.UNAUTHORIZED:
            self.headers["WWW-Authenticate"] = "Bearer"
        self.body = models.Problem(
            type="about:blank",
            title=HTTPStatus(status).phrase,
            status=status,
            code=code,
            detail=detail[:DETAIL_LENGTH],
            causes=[models.Event(cause.key, cause.args) for cause in causes],
        )


def respond(request: Request[Any, Any, Any], error: Exception) -> Response[models.Problem]:
    problem = _as_problem(error)
    status = problem.body.status
    if isinstance(error, errors.StorageFailed):
        log.error("A request for %r failed: %s", request.scope["path"], error.for_log)
    elif status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        log.error("A request for %r failed", request.scope["path"], exc_info=error)
    return Response(problem.body, status_code=status, media_type=MEDIA_TYPE, headers=problem.headers)


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if known := _KNOWN.get(type(error)):
        causes = error.causes if isinstance(error, StarhallError) else ()
        later = {"retry-after": "2"} if known[0] == HTTPStatus.TOO_MANY_REQUESTS else None
        return Problem(*known, str(error), causes, later)
    if isinstance(error, ValidationException):
        mistakes = error.extra if isinstance(error.extra, list) else []
        detail = "\n".join(f"{it.get('key', 'body')}: {it['message']}" for it in mistakes)
        return Problem(422, "bad_request", detail or error.detail)
    if isinstance(error, HTTPException) and error.status_code < HTTPStatus.INTERNAL_SERVER_ERROR:
        code, detail = _FROM_LITESTAR.get(error.status_code, ("bad_request", error.detail))
        return Problem(error.status_code, code, detail, headers=error.headers)
    return Problem(500, "server_error", "The server failed. Its log has the cause.")
