"""Why a table refuses a request, beyond the kernel's own `SetupError` and `IllegalMove`."""


class Refusal(Exception):
    """Nothing has changed. The text is safe to show to the caller."""


class NoSuchTable(Refusal):
    pass


class BadToken(Refusal):
    pass


class BadInvite(Refusal):
    pass


class TableFull(Refusal):
    pass


class StalePrompt(Refusal):
    pass


class CannotUndo(Refusal):
    pass


class NotOver(Refusal):
    pass


class RuleFailed(Refusal):
    """A bug in a game. Its cause may name secrets, so that is for the server's log only."""


class StorageFailed(Refusal):
    """The disk is full, say, or the database is locked. The same request may succeed later."""
