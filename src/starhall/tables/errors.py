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
    """The disk is full, say, or the database is locked. The same request may succeed later.

    If the connection broke during a commit, the change may have been stored after all.
    """

    @property
    def for_log(self) -> str:
        return f"{self} ({' '.join(str(self.__cause__).split())})" if self.__cause__ else str(self)


class NotHost(Refusal):
    pass


class NoSpectators(Refusal):
    pass


class BadSeat(Refusal):
    pass


class SeatTaken(Refusal):
    pass


class ColourTaken(Refusal):
    pass


class NotInLobby(Refusal):
    pass


class NotPlaying(Refusal):
    pass


class Paused(Refusal):
    pass


class BotPlaying(Refusal):
    pass


class HasPlayers(Refusal):
    pass


class ProposalOpen(Refusal):
    pass


class NoSuchProposal(Refusal):
    pass


class NoSuchPosition(Refusal):
    pass


class BadExport(Refusal):
    pass


class ChatFull(Refusal):
    pass


class TooManyTables(Refusal):
    pass


class TooManyAddresses(Refusal):
    pass


class BadOrder(Refusal):
    pass


class NoCoach(Refusal):
    pass


class CoachBusy(Refusal):
    pass


class CoachFailed(Refusal):
    pass
