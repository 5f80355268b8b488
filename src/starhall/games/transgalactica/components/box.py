"""A pack opened for play: its components by id, and powers filed by where the rules look for them."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import TypeAlias, TypeVar

from starhall.games.transgalactica.components.boards import Map
from starhall.games.transgalactica.components.effects import RESOURCES, Effect, Power, Resource, within
from starhall.games.transgalactica.components.holdings import Holdings
from starhall.games.transgalactica.components.pack import FORMAT, Components, in_play
from starhall.games.transgalactica.components.pieces import Piece, Planet
from starhall.kernel.packs.reading import read_pack

P = TypeVar("P", bound=Piece)

Ref: TypeAlias = str
"""Names any component, as `planet:base_gray`. It is the source of an effect, and the key of help."""
Powers: TypeAlias = dict[str, tuple[tuple[Ref, Power], ...]]
"""By trigger or rule, or under `end_game`."""


def _by_id(pieces: Iterable[P]) -> dict[str, P]:
    return {it.id: it for it in in_play(pieces)}


class Chart:
    """A map, ready for finding one's way."""

    def __init__(self, printed: Map) -> None:
        self.printed = printed
        self.centre = next(it.id for it in printed.nodes if it.holds == "centre")
        self.wormholes = tuple(it.id for it in printed.nodes if it.wormhole)
        self.routes: dict[str, dict[str, int]] = {it.id: {} for it in printed.nodes}
        for route in printed.routes:
            one, other = route.between
            self.routes[one][other] = self.routes[other][one] = route.energy
        self.cheapest = {node: min(fares.values()) for node, fares in self.routes.items() if fares}
        """The least energy that takes a ship away from a node."""


class Box:
    """The tables by id hold only what is in play."""

    def __init__(self, pack: Components) -> None:
        self.pack, self.panel = pack, pack.player_board
        self.tracks = {it.id: it for it in pack.tracks}
        self.charts: dict[int, Chart] = {it.players: Chart(it) for it in pack.maps}
        self.planets, self.pirates = _by_id(pack.planets), _by_id(pack.pirates)
        self.tokens = _by_id((*pack.basic_tokens, *pack.advanced_tokens))
        self.mining, self.fleet = _by_id(pack.mining_tokens), _by_id(pack.fleet_tokens)
        self.wealth, self.missions = _by_id(pack.wealth_cards), _by_id(pack.missions)
        self.technologies, self.abilities = _by_id(pack.technologies), _by_id(pack.abilities)
        self.decrees, self.offices = _by_id(pack.decrees), _by_id(pack.senate_offices)
        self.goals = _by_id(pack.goals)
        sorts: dict[str, Iterable[Piece]] = {
            "planet": pack.planets,
            "pirate": pack.pirates,
            "token": (*pack.basic_tokens, *pack.advanced_tokens),
            "mining": pack.mining_tokens,
            "fleet": pack.fleet_tokens,
            "wealth": pack.wealth_cards,
            "mission": pack.missions,
            "technology": pack.technologies,
            "decree": pack.decrees,
            "office": pack.senate_offices,
            "goal": pack.goals,
            "ability": pack.abilities,
        }
        self.pieces: dict[Ref, Piece] = {f"{sort}:{it.id}": it for sort, all in sorts.items() for it in all}
        holds = [it.holds for it in self.tracks["trade"].spaces]
        self.fleet_unlocked = [holds[:level].count("fleet_token") for level in range(len(holds) + 1)]
        """By trade level."""
        self.yields = {it.id: self._yields(it) for it in pack.planets}
        self.reusing = {
            name
            for name, it in self.tokens.items()
            if any(e.do == "reuse_bonus_token" for e in within(it.effects))
        }
        offered = (it for effect in within(self._effects()) for it in (*effect.options, effect.effects) if it)
        self.phrases = {effects: at for at, effects in enumerate(dict.fromkeys(offered))}
        """A number for each list of effects that can be chosen or paid for."""
        self.powers = lru_cache(maxsize=512)(self._powers)
        self.holdings = lru_cache(maxsize=512)(self._holdings)

    def _yields(self, planet: Planet) -> tuple[Resource, ...]:
        """T4, T5: what an outpost there can collect."""
        found = {getattr(self.pack.production_by_colour, it) for it in planet.colours if it != "gray"}
        return tuple(it for it in RESOURCES if it in found or planet.type == "centre")

    def _effects(self) -> Iterator[Effect]:
        for piece in self.pieces.values():
            yield from getattr(piece, "effects", ())
            for power in getattr(piece, "powers", ()):
                yield from power.effects
        for track in self.pack.tracks:
            for space in track.spaces:
                yield from (*space.reward, *space.income, *(space.tokens.when_empty if space.tokens else ()))
        for outpost in self.panel.outposts.spaces:
            yield from (*outpost.reward, *outpost.income)
        for berth in self.panel.crew.spaces:
            yield from berth.income_if_empty
        yield from self.panel.crew.empty_third_captain_income

    def _holdings(self, *planets: str) -> Holdings:
        return Holdings(tuple(map(self.planets.__getitem__, planets)), map(self.yields.__getitem__, planets))

    def _powers(self, ability: str | None, technologies: tuple[str, ...]) -> Powers:
        cards = [(f"ability:{ability}", self.abilities[ability].powers)] if ability else []
        cards += [(f"technology:{it}", self.technologies[it].powers) for it in technologies]
        filed: Powers = {}
        for source, powers in cards:
            for power in powers:
                slot = power.when or power.rule or "end_game"
                filed[slot] = (*filed.get(slot, ()), (source, power))
        return filed


@lru_cache(maxsize=64)
def open_box(pack: str | None) -> Box:
    return _own_box() if pack is None else Box(read_pack(FORMAT, pack).pack)


@cache
def _own_box() -> Box:
    return Box(read_pack(FORMAT, FORMAT.export()).pack)
