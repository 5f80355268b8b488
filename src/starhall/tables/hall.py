"""All the tables of one database, and what can be done at them. Any thread may call; calls block."""

import hmac
import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

import msgspec

from starhall.bots.registry import check_line_up
from starhall.kernel import saving
from starhall.kernel.errors import quoted
from starhall.kernel.records import Event, Seat
from starhall.tables import history, playing, undo
from starhall.tables.errors import BadInvite, CannotUndo, NotOver, StalePrompt, TableFull
from starhall.tables.records import Ledger, Tally
from starhall.tables.seating import Sitter, hashed, new_code, seat_person
from starhall.tables.store import Overtaken, Store
from starhall.tables.table import Played, Table

T = TypeVar("T")

Listener: TypeAlias = Callable[[Table], None]

ME, OPEN = "me", "open"


def _secret_seed() -> int:
    return secrets.randbits(128)


class Hall:
    def __init__(self, store: Store, seeds: Callable[[], int] = _secret_seed, remembered: int = 256) -> None:
        self.store = store
        self.listeners: list[Listener] = []
        """Told of each stored change, in a table's order. They must be quick."""
        self._seeds = seeds
        self._remembered = remembered
        self._recent: OrderedDict[str, Table] = OrderedDict()
        self._recent_lock = threading.Lock()
        # Tables share a fixed set of locks, so that none is left behind by a table that has gone quiet.
        self._locks = [threading.Lock() for _ in range(64)]

    def table(self, table_id: str) -> Table:
        return self._remember(self.store.load(table_id, self._recent.get(table_id)))

    def events(self, table: Table, seat: Seat | None, after: int) -> list[Event]:
        """What the seat has seen at this table, but for the first `after` events."""
        count = table.cursor(seat) - after
        if count <= 0:
            return []
        with self.store.transaction() as connection:
            return history.last_events(connection, table, seat, count)

    def create(
        self, game: str, seats: Sequence[str], options: Mapping[str, Any], name: str | None = None
    ) -> tuple[Table, list[str | None]]:
        """A new table, and a token for each "me" seat. The first of those gets the name."""
        checked = check_line_up(game, len(seats), (it for it in seats if it not in (ME, OPEN)), options)
        # With the defaults filled in, so that a later release cannot change them under a waiting table.
        chosen = msgspec.json.decode(msgspec.json.encode(checked))
        sitters: list[Sitter] = []
        tokens: list[str | None] = []
        for seat in seats:
            if seat == ME:
                sitter, token = seat_person(None if any(tokens) else name)
            else:
                sitter, token = Sitter("open") if seat == OPEN else Sitter("bot", bot=seat), None
            sitters.append(sitter)
            tokens.append(token)
        return self._open(game, chosen, tuple(sitters)), tokens

    def rematch(self, table_id: str) -> str:
        """The id of the one table that follows this one. Everyone keeps their seat and their token."""

        def follow(table: Table) -> str:
            if table.status != "over":
                raise NotOver("A rematch can begin only when this game is over.")
            if table.ledger.rematch is not None:
                return table.ledger.rematch
            successor = self._open(table.game, table.options, table.sitters)
            self._commit(
                table, replace(table, ledger=msgspec.structs.replace(table.ledger, rematch=successor.id)), []
            )
            return successor.id

        return self._change(table_id, follow)

    def join(self, table_id: str, invite: str, name: str | None) -> tuple[Seat, str]:
        def sit_down(table: Table) -> tuple[Seat, str]:
            if not hmac.compare_digest(hashed(invite), hashed(table.invite)):
                raise BadInvite("This is not the invite to this table.")
            if not table.open_seats:
                raise TableFull("Every seat at this table is taken.")
            seat, sitters = table.open_seats[0], list(table.sitters)
            sitters[seat], token = seat_person(name)
            seated = replace(table, sitters=tuple(sitters))
            self._commit(table, seated, self._start_if_full(seated))
            return seat, token

        return self._change(table_id, sit_down)

    def move(self, table_id: str, seat: Seat, prompt: str, options: Sequence[str]) -> int:
        """Play a batch, and return how many of its options were applied."""

        def answer(table: Table) -> int:
            if prompt not in (table.prompt_id(seat), table.asides_id(seat)):
                return self._repeat(table, seat, prompt, options)
            played = playing.play(table, seat, prompt, options)
            self._commit(table, table, [played])
            return played.move.applied

        return self._change(table_id, answer)

    def play_out(self, table_id: str, moves_at: Callable[[Table], list[Played]]) -> None:
        """Store a run of moves in one transaction."""

        def run(table: Table) -> None:
            if played := moves_at(table):
                self._commit(table, table, played)

        self._change(table_id, run)

    def undo(self, table_id: str, seat: Seat, undo_id: str) -> int:
        """Take back the seat's last batch, and return how many options it had."""

        def take_back(table: Table) -> int:
            batch = undo.undoable(table, seat)
            if batch is None or undo.undo_id(batch) != undo_id:
                raise CannotUndo("This move cannot be taken back, or has been already.")
            with self.store.transaction() as connection:
                save = history.save_at(connection, table.id, table.ledger.last_final)
            self._commit(table, table, [undo.take_back(table, batch, saving.decode(save))])
            return len(batch.options) - batch.passes

        return self._change(table_id, take_back)

    def _open(self, game: str, options: dict[str, Any], sitters: tuple[Sitter, ...]) -> Table:
        ledger = Ledger(tallies=(Tally(),) * len(sitters))
        table = Table(
            id=new_code(16), game=game, options=options, invite=new_code(16), sitters=sitters, ledger=ledger
        )
        return self._commit(None, table, self._start_if_full(table))

    def _repeat(self, table: Table, seat: Seat, prompt: str, options: Sequence[str]) -> int:
        """A client that got no reply sends its batch again."""
        with self.store.transaction() as connection:
            answered = history.answer_to(connection, table.id, seat, prompt)
        if answered is None:
            raise StalePrompt(f"This seat has no open prompt {quoted(prompt)}.")
        if answered.undone:
            raise StalePrompt("The answer to this prompt was taken back, and it has a new id.")
        if answered.options != tuple(options):
            raise StalePrompt("This prompt has been answered with other options.")
        return answered.applied

    def _start_if_full(self, table: Table) -> list[Played]:
        return [] if table.open_seats else [playing.start(table, self._seeds())]

    def _change(self, table_id: str, change: Callable[[Table], T]) -> T:
        with self._locks[hash(table_id) % len(self._locks)]:
            while True:
                with suppress(Overtaken):
                    return change(self.table(table_id))

    def _commit(self, old: Table | None, seated: Table, played: list[Played]) -> Table:
        """`played` starts from `seated`, which is `old` with any change of seats."""
        if played:
            # Never for bots: where their passes stopped would show that one of them has a card to play.
            played = [*played, *playing.forced_passes(played[-1].table, seated.people)]
        new = replace(played[-1].table if played else seated, version=seated.version + 1)
        self.store.commit(old, new, played)
        self._remember(new)
        for listener in self.listeners:
            listener(new)
        return new

    def _remember(self, table: Table) -> Table:
        with self._recent_lock:
            known = self._recent.pop(table.id, table)
            self._recent[table.id] = table if table.version >= known.version else known
            if len(self._recent) > self._remembered:
                self._recent.popitem(last=False)
        return table
