"""The records of the boards in a pack: the tracks, the control panel and the maps."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from starhall.games.transgalactica.components.effects import Amount, Effects, Resource, TrackId
from starhall.games.transgalactica.components.pieces import Marked, TokenKind
from starhall.kernel.packs.records import Record, Remark, Word, mistake, warning
from starhall.kernel.records import message

Levels: TypeAlias = Annotated[tuple[Amount, ...], Meta(max_length=10)]
Coordinate: TypeAlias = Annotated[int, Meta(ge=-1000, le=1000)]

CARD_LEVELS: dict[TrackId, int] = {"technology": 3, "politics": 2}


class Stack(Record, frozen=True, kw_only=True):
    kind: TokenKind
    count: Annotated[int, Meta(ge=1, le=5)] = 1
    when_empty: Effects = ()


class Space(Record, frozen=True, kw_only=True):
    level: Annotated[int, Meta(ge=1, le=20)]
    needs_technology: Amount = 0
    holds: Literal["development_marker", "fleet_token"] | None = None
    tokens: Stack | None = None
    reward: Effects = ()
    income: Effects = ()


class Track(Marked, frozen=True, kw_only=True):
    id: TrackId
    card_slots: Annotated[
        tuple[Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=5)], ...], Meta(max_length=3)
    ] = ()
    """For each level of card, the track levels that open its cards."""
    spaces: Annotated[tuple[Space, ...], Meta(min_length=1, max_length=20)]

    def opening(self, rows: tuple[tuple[str, ...], ...]) -> list[tuple[str, int]]:
        """The cards in its slots, each with the level that opens it."""
        slots = self.card_slots
        return [it for at, row in enumerate(rows) for it in zip(row, slots[at], strict=False)]

    def remarks(self) -> Iterator[Remark]:
        for at, space in enumerate(self.spaces):
            if space.level != at + 1:
                yield Remark(("spaces", at, "level"), message("transgalactica-pack-level", level=at + 1))
            if space.holds and self.id != "trade":
                yield Remark(("spaces", at, "holds"), message("transgalactica-pack-not-for", kind=self.id))
        if len(self.card_slots) != (rows := CARD_LEVELS.get(self.id, 0)):
            yield mistake(
                "card_slots", "transgalactica-pack-exactly", wanted=rows, count=len(self.card_slots)
            )
        if (last := max(map(max, self.card_slots), default=0)) > len(self.spaces):
            yield warning("card_slots", "transgalactica-pack-past-the-end", level=last, top=len(self.spaces))


class Yields(Marked, frozen=True, kw_only=True):
    green: Resource
    yellow: Resource
    purple: Resource


class RoundTrack(Marked, frozen=True, kw_only=True):
    tokens: Annotated[tuple[TokenKind, ...], Meta(max_length=4)]
    """From round 2."""


class MiningTrack(Marked, frozen=True, kw_only=True):
    needs_politics: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=10)]


class IncomeTrack(Marked, frozen=True, kw_only=True):
    pirate_slots_need_politics: Levels
    fleet_slots_need_politics: Levels


class OutpostSpace(Record, frozen=True, kw_only=True):
    ore: Amount = 0
    reward: Effects = ()
    income: Effects = ()


class Outposts(Marked, frozen=True, kw_only=True):
    spaces: Annotated[tuple[OutpostSpace, ...], Meta(min_length=1, max_length=12)]

    def remarks(self) -> Iterator[Remark]:
        if self.spaces[0].ore or self.spaces[0].reward:
            yield Remark(("spaces", 0), message("transgalactica-pack-first-outpost"))


class CrewSpace(Record, frozen=True, kw_only=True):
    income_if_empty: Effects = ()


class Crew(Marked, frozen=True, kw_only=True):
    spaces: Annotated[tuple[CrewSpace, ...], Meta(min_length=1, max_length=6)]
    empty_third_captain_income: Effects = ()


class Panel(Record, frozen=True, kw_only=True):
    """A player's control panel, apart from its trade track."""

    mining_track: MiningTrack
    income_track: IncomeTrack
    outposts: Outposts
    crew: Crew


class Node(Record, frozen=True, kw_only=True):
    id: Word
    holds: Literal["centre", "base", "random"]
    x: Coordinate
    y: Coordinate
    wormhole: bool = False


class Route(Record, frozen=True, kw_only=True):
    between: Annotated[tuple[Word, ...], Meta(min_length=2, max_length=2)]
    energy: Amount


class Map(Marked, frozen=True, kw_only=True):
    id: Word
    players: Literal[2, 3, 4, 5]
    nodes: Annotated[tuple[Node, ...], Meta(min_length=2, max_length=40)]
    routes: Annotated[tuple[Route, ...], Meta(max_length=150)]

    def remarks(self) -> Iterator[Remark]:
        names: set[str] = set()
        for at, node in enumerate(self.nodes):
            if node.id in names:
                yield Remark(("nodes", at, "id"), message("pack-id-twice", value=repr(node.id), first=None))
            names.add(node.id)
        joined: set[frozenset[str]] = set()
        for at, route in enumerate(self.routes):
            ends = frozenset(route.between)
            for end in sorted(ends - names):
                yield Remark(("routes", at, "between"), message("transgalactica-pack-no-node", node=end))
            if len(ends) < 2 or ends in joined:
                yield Remark(("routes", at, "between"), message("transgalactica-pack-route"))
            joined.add(ends)
        reached = {it.id for it in self.nodes if it.holds == "centre"}
        if len(reached) != 1:
            yield mistake("nodes", "transgalactica-pack-centre", count=len(reached))
            return
        joined.add(frozenset(it.id for it in self.nodes if it.wormhole))
        while more := {it for ends in joined if ends & reached for it in ends} - reached:
            reached |= more
        if cut_off := sorted(names - reached):
            yield mistake("routes", "transgalactica-pack-cut-off", nodes=", ".join(cut_off))
