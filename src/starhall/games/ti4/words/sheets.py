"""The table around the galaxy: objectives, laws, the players' sheets and the reader's hand."""

from collections.abc import Iterable, Mapping

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from starhall.games.ti4.components.box import (
    AREAS_OF,
    FACTIONS,
    OBJECTIVES,
    PLANETS,
    STRATEGY_CARDS,
    SYSTEM_OF,
    SYSTEMS,
    TECHNOLOGIES,
    TYPE_OF,
)
from starhall.games.ti4.components.records import Area, Piece, SystemId
from starhall.games.ti4.notes import kind_of, owner_of
from starhall.games.ti4.state import Law
from starhall.games.ti4.view_records import ImperiumView, OfferView, OwnView, PlayerView
from starhall.games.ti4.words.card_text import CardText
from starhall.games.ti4.words.galaxy_map import SEAT_STYLES, galaxy_map, holder
from starhall.games.ti4.words.wording import Wording
from starhall.kernel.narration import noted
from starhall.kernel.records import Event, Seat


def _spent(name: Text, exhausted: bool) -> Text:
    """Brackets, as a terminal may show no styles."""
    return Text.assemble("[", name, "]", style="dim") if exhausted else name


def _listed(items: Iterable[Text | str]) -> Text:
    return Text(", ").join(Text.assemble(it) for it in items)


def _rows(rows: Iterable[tuple[str, RenderableType]]) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(style="dim", no_wrap=True)
    for label, content in rows:
        if content:
            grid.add_row(Text(label), content)
    return grid


def _panel(title: Text | str, content: RenderableType, style: str = "none") -> Panel:
    return Panel(content, title=Text.assemble(title), title_align="left", border_style=style)


class Sheets:
    def __init__(self, wording: Wording, cards: CardText) -> None:
        self._wording, self._cards, self._say = wording, cards, wording.say

    def table(self, view: ImperiumView) -> RenderableType:
        say = self._say
        parts: list[RenderableType] = [
            galaxy_map(say, view),
            Text(say("ti4-text-legend"), "dim"),
            Text(
                say("ti4-text-state", round=view.round, points=view.points_to_win, custodians=view.custodians)
            ),
        ]
        if view.objectives:
            parts.append(self._objectives(view))
        if view.laws:
            laws = (self._law(name, law) for name, law in view.laws.items())
            parts.append(_panel(say("ti4-text-laws"), Group(*laws)))
        # The reader's own sheet comes last, nearest to the question.
        for seat in sorted(range(len(view.players)), key=lambda it: it == view.seat):
            parts.append(self._player(view, seat))
        if view.you and (hand := self._hand(view.you, view.seat)):
            parts.append(_panel(say("ti4-text-hand"), Group(*hand), "cyan"))
        return Group(*parts, *(Text(self.terms(offer)) for offer in view.offers))

    def battle(self, view: ImperiumView, area: Area) -> RenderableType:
        return _panel(self._wording.place(area), Text("\n".join(self.occupants(view, area))), "red")

    def _objectives(self, view: ImperiumView) -> Table:
        table = Table(
            self._say("ti4-text-objectives"), box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True
        )
        for seat in range(len(view.players)):
            table.add_column(Text(str(seat + 1), SEAT_STYLES[seat]), justify="center", no_wrap=True)
        for objective in view.objectives:
            title = self._cards.badge(objective).append(f" ★{OBJECTIVES[objective].points}", "yellow")
            marks = (
                "✓" if objective in it.scored else _progress(it.progress[objective]) for it in view.players
            )
            table.add_row(noted(title, self._cards.effect(objective)), *marks)
        return table

    def _law(self, name: str, law: Law) -> Text:
        subject = law.planet or law.objective
        bound = self._wording.title(subject) if subject else None
        if law.seat is not None:
            bound = self._wording.names[law.seat]
        title = _spent(self._cards.badge(name), law.exhausted).append(f" → {bound}" if bound else "")
        return noted(title, self._cards.part("for", name) or self._cards.effect(name))

    def player_title(self, view: ImperiumView, seat: Seat) -> Text:
        faction = view.players[seat].faction
        name = f"{seat + 1} · {self._wording.names[seat]}" + (
            f" · {self._cards.name(faction)}" if faction else ""
        )
        return Text(name, f"bold {SEAT_STYLES[seat]}")

    def _player(self, view: ImperiumView, seat: Seat) -> Panel:
        say, cards, player = self._say, self._cards, view.players[seat]
        figures = say(
            "ti4-text-player",
            points=player.points,
            speaker=view.speaker == seat,
            state="eliminated" if player.eliminated else "passed" if player.passed else None,
            trade_goods=player.trade_goods,
            commodities=player.commodities,
            most=FACTIONS[player.faction].commodities if player.faction else 0,
            cards=player.action_cards,
            secrets=player.secret_objectives,
            notes=player.notes,
            first=view.initiative_zero == seat,
        )
        strategy = (
            _spent(Text(f"{STRATEGY_CARDS[it].initiative} {cards.name(it)}"), it in player.exhausted)
            for it in player.strategy_cards
        )
        technologies = (
            _spent(Text(cards.name(it), TECHNOLOGIES[it].color or ""), it in player.exhausted)
            for it in player.technologies
        )
        tokens = say(
            "ti4-text-pools", **player.pools, board=", ".join(sorted(player.tokens, key=int)) or None
        )
        secrets = (cards.name(it) for it in player.scored if it not in view.objectives)
        borrowed = (it for it in player.known_notes if owner_of(it) != seat)
        known = (*player.known_cards, *player.known_secrets, *borrowed)
        rows = {
            "strategy": _listed(strategy),
            "tokens": Text(tokens),
            "planets": self._planets(player),
            "technologies": _listed(technologies),
            "scored": _listed(secrets),
            "notes": _listed(self._wording.title(it) or "" for it in player.notes_in_play),
            "known": _listed(self._wording.title(it) or "" for it in known if seat != view.seat),
        }
        labelled = [(say(f"ti4-text-row-{name}"), content) for name, content in rows.items()]
        for system in sorted({SYSTEM_OF[area] for area in player.units}, key=int):
            labelled.append((say("ti4-text-row-system", tile=system), Text(self._forces(player, system))))
        return _panel(self.player_title(view, seat), Group(Text(figures), _rows(labelled)), SEAT_STYLES[seat])

    def _planets(self, player: PlayerView) -> Text:
        ready = [it for it in player.planets.values() if not it.exhausted]
        total = self._say(
            "ti4-text-ready",
            resources=sum(it.resources for it in ready),
            influence=sum(it.influence for it in ready),
        )
        planets = (
            _spent(Text(f"{PLANETS[name].name} {it.resources}/{it.influence}"), it.exhausted)
            for name, it in player.planets.items()
        )
        return noted(_listed(planets), total) if player.planets else Text()

    def force(self, force: Mapping[Piece, int]) -> str:
        return ", ".join(f"{force[it]}× {self._wording.piece(it)}" for it in TYPE_OF if it in force)

    def _forces(self, player: PlayerView, system: SystemId) -> str:
        return "; ".join(
            (f"{PLANETS[area].name}: " if area in PLANETS else "") + self.force(player.units[area])
            for area in AREAS_OF[system]
            if area in player.units
        )

    def occupants(self, view: ImperiumView, area: Area) -> list[str]:
        """Whose it is, and who has what there."""
        owner = holder(view, area) if area in PLANETS else None
        return [
            self._wording.names[seat]
            + (f": {self.force(player.units[area])}" if area in player.units else "")
            for seat, player in enumerate(view.players)
            if area in player.units or seat == owner
        ]

    def planet(self, view: ImperiumView, planet: str) -> str:
        owner = holder(view, planet)
        card = None if owner is None else view.players[owner].planets[planet]
        return "; ".join([self._cards.planet(planet, card), *self.occupants(view, planet)])

    def system(self, view: ImperiumView | None, system: SystemId) -> list[str]:
        tile, cards = SYSTEMS[system], self._cards
        wormholes = view.wormholes.get(system, ()) if view else (tile.wormhole,)
        lines = [f"{cards.name(it)}: {cards.effect(it)}" for it in (tile.anomaly, *wormholes) if it]
        lines += [
            f"{PLANETS[it].name}: {self.planet(view, it) if view else cards.planet(it)}"
            for it in tile.planets
        ]
        return [*lines, *(self.occupants(view, system) if view else ())] or [self._say("ti4-text-empty")]

    def _hand(self, own: OwnView, seat: Seat | None) -> list[Text]:
        cards = self._cards
        lines = [noted(cards.badge(it), " ".join(cards.lines(it))) for it in own.action_cards]
        for objective, progress in own.secret_objectives.items():
            title = cards.badge(objective).append(
                f" ★{OBJECTIVES[objective].points} {_progress(progress)}", "yellow"
            )
            lines.append(noted(title, cards.effect(objective)))
        for note in (it for it in own.notes if owner_of(it) != seat):
            lines.append(noted(self._wording.title(note) or "", " ".join(cards.lines(kind_of(note)))))
        if unspent := [cards.name(kind_of(it)) for it in own.notes if owner_of(it) == seat]:
            lines.append(Text(self._say("ti4-text-own-notes", notes=", ".join(unspent)), "dim"))
        return [*lines, *self.tiles(own.tiles)]

    def tiles(self, tiles: Iterable[SystemId]) -> list[Text]:
        return [
            noted(self._say("ti4-text-row-system", tile=it), " · ".join(self.system(None, it)))
            for it in tiles
        ]

    def terms(self, offer: OfferView) -> str:
        """As the log tells an offer."""
        sides = {"gives": offer.gives, "asks": offer.asks}
        parties = {"seat": offer.seat, "other": offer.partner}
        counts = {
            side: {
                "trade_goods": it.trade_goods,
                "commodities": it.commodities,
                "cards": it.cards,
                "notes": it.notes,
            }
            for side, it in sides.items()
        }
        events = (
            Event("offered", {**parties, **counts, "promise": offer.promise, "remark": offer.remark}),
            Event("named_cards", {**parties, **{side: it.action_cards for side, it in sides.items()}}),
            Event("named_notes", {**parties, **{side: it.note for side, it in sides.items()}}),
        )
        return " ".join(filter(None, map(self._wording.event, events)))


def _progress(progress: tuple[int, int]) -> str:
    have, needed = progress
    return f"{have}/{needed}"
