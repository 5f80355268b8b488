"""A pack for Transgalactica, and what must hold for it as a whole."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, TypeVar

from msgspec import Meta

from starhall.games.transgalactica.components.boards import Map, Panel, RoundTrack, Track, Yields
from starhall.games.transgalactica.components.effects import TRACKS
from starhall.games.transgalactica.components.pieces import (
    Ability,
    Decree,
    Goal,
    MiningToken,
    Mission,
    Piece,
    Pirate,
    Planet,
    Reward,
    Technology,
    Token,
)
from starhall.kernel.packs.records import Pack, PackFormat, Remark, mistake, warning
from starhall.kernel.records import message

P = TypeVar("P", bound=Piece)

MOST_PLAYERS = 5
_PRINTED = {
    "planets": 20, "pirates": 6, "basic_tokens": 20, "advanced_tokens": 17, "mining_tokens": 13,
    "fleet_tokens": 15, "wealth_cards": 14, "missions": 26, "technologies": 30, "decrees": 12,
    "senate_offices": 4, "goals": 14, "abilities": 10,
}  # fmt: skip
"""The rulebook's list of components ("Elementy"). The central planet is printed on the board."""


def in_play(pieces: Iterable[P]) -> list[P]:
    return [it for it in pieces if not it.out_of_play]


def copies(tokens: Iterable[Token]) -> list[str]:
    return sorted(it.id for it in in_play(tokens) for _ in range(it.count))


class Components(Pack, frozen=True, kw_only=True):
    production_by_colour: Yields
    round_track: RoundTrack
    tracks: Annotated[tuple[Track, ...], Meta(min_length=5, max_length=5)]
    player_board: Panel
    maps: Annotated[tuple[Map, ...], Meta(min_length=4, max_length=4)]
    planets: Annotated[tuple[Planet, ...], Meta(max_length=60)]
    pirates: Annotated[tuple[Pirate, ...], Meta(max_length=20)]
    basic_tokens: Annotated[tuple[Token, ...], Meta(max_length=60)]
    advanced_tokens: Annotated[tuple[Token, ...], Meta(max_length=60)]
    mining_tokens: Annotated[tuple[MiningToken, ...], Meta(max_length=60)]
    fleet_tokens: Annotated[tuple[Token, ...], Meta(max_length=20)]
    wealth_cards: Annotated[tuple[Reward, ...], Meta(max_length=60)]
    missions: Annotated[tuple[Mission, ...], Meta(max_length=100)]
    technologies: Annotated[tuple[Technology, ...], Meta(max_length=100)]
    decrees: Annotated[tuple[Decree, ...], Meta(max_length=60)]
    senate_offices: Annotated[tuple[Reward, ...], Meta(max_length=8)]
    goals: Annotated[tuple[Goal, ...], Meta(max_length=60)]
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=40)]

    def remarks(self) -> Iterator[Remark]:
        yield from self._repeats()
        yield from self._shortages()
        special = {it.id for it in in_play(self.planets) if it.type == "special"}
        for at, ability in enumerate(self.abilities):
            for place, power in enumerate(() if ability.out_of_play else ability.powers):
                if power.planet is not None and power.planet not in special:
                    wanted = message("transgalactica-pack-special", planet=power.planet)
                    yield Remark(("abilities", at, "powers", place, "planet"), wanted)
        for section, printed in _PRINTED.items():
            pieces = [it for it in getattr(self, section) if getattr(it, "type", None) != "centre"]
            if (count := sum(getattr(it, "count", 1) for it in pieces)) != printed:
                yield warning(section, "transgalactica-pack-count", count=count, printed=printed)

    def _repeats(self) -> Iterator[Remark]:
        """Ids are unique in their section, and the two kinds of bonus token share theirs."""
        seen: set[tuple[str, str]] = set()
        for section in ("tracks", "maps", *_PRINTED):
            for at, piece in enumerate(getattr(self, section)):
                key = (section.replace("advanced", "basic"), piece.id)
                if key in seen:
                    yield Remark(
                        (section, at, "id"), message("pack-id-twice", value=repr(piece.id), first=None)
                    )
                seen.add(key)
        for players in sorted({2, 3, 4, 5} - {it.players for it in self.maps}):
            yield mistake("maps", "transgalactica-pack-no-map", players=players)

    def _shortages(self) -> Iterator[Remark]:
        planets = Counter(
            "base" if it.base else it.type if it.type in ("centre", "special") else "random"
            for it in in_play(self.planets)
        )
        spaces = [Counter(node.holds for node in it.nodes) for it in self.maps]
        tracks = {it.id: it for it in self.tracks}
        fleet = sum(it.holds == "fleet_token" for it in tracks["trade"].spaces) if "trade" in tracks else 0
        needs: Sequence[tuple[str, str, int, int]] = (
            ("planets", "centre", planets["centre"], 1),
            ("planets", "base", planets["base"], max(it["base"] for it in spaces)),
            ("planets", "random", planets["random"], max(it["random"] for it in spaces)),
            (
                "mining_tokens",
                "starting",
                len(copies(it for it in self.mining_tokens if it.starting)),
                MOST_PLAYERS,
            ),
            ("fleet_tokens", "fleet", len(copies(self.fleet_tokens)), fleet * MOST_PLAYERS),
            ("wealth_cards", "any", len(in_play(self.wealth_cards)), 2 * MOST_PLAYERS),
            ("goals", "any", len(in_play(self.goals)), 2 * MOST_PLAYERS),
            ("abilities", "any", len(in_play(self.abilities)), MOST_PLAYERS),
            ("tracks", "any", len(tracks), len(TRACKS)),
        )
        for section, what, count, least in needs:
            if count < least:
                yield mistake(section, "transgalactica-pack-too-few", what=what, count=count, least=least)


FORMAT = PackFormat("transgalactica", Components, __package__)
