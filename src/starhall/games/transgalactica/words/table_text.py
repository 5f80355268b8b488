"""The table and the score sheet, drawn for a terminal. A pack's text is only ever shown as `Text`."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from starhall.games.transgalactica.components.box import Box
from starhall.games.transgalactica.components.effects import GAINS, ITEMS, TRACKS, TrackId
from starhall.games.transgalactica.state import NodeId
from starhall.games.transgalactica.view import Earnings, GalaxyView, PlayerView
from starhall.games.transgalactica.words.help import HelpWriter
from starhall.kernel.narration import score_table
from starhall.kernel.records import Result

_STYLES = {"green": "green", "yellow": "yellow", "purple": "magenta", "gray": "grey62"}


class TableText:
    def __init__(self, writer: HelpWriter, components: Box, names: Sequence[str]) -> None:
        self._writer, self._box, self._names, self._say = writer, components, names, writer.effects.say

    def _name(self, sort: str, name: str) -> str:
        return self._writer.help(f"{sort}:{name}").name

    def _row(self, key: str, items: Iterable[str]) -> list[Text]:
        line = "; ".join(items)
        return [Text.assemble((f"{self._say(f'text-{key}')}: ", "dim"), line)] if line else []

    def _cards(self, sort: str, rows: Sequence[Sequence[str]], track: TrackId) -> list[str]:
        opening = zip(rows, self._box.tracks[track].card_slots, strict=True)
        return [
            f"{self._name(sort, it)} ({at})"
            for row, slots in opening
            for it, at in zip(row, slots, strict=False)
        ]

    def table(self, view: GalaxyView) -> RenderableType:
        names, say = self._names, self._say
        order = ", ".join(names[it] for it in view.order)
        captains = (
            f"{self._name('action', it.space)} ({names[it.seat]})"
            for it in view.placements
            if it.role == "main"
        )
        seated = {
            it.decree: f" → {self._name('office', office)} ({', '.join(names[seat] for seat in it.seats)})"
            for office, it in view.senate.items()
        }
        return Group(
            Text(say("text-round", round=view.round, rounds=view.options.rounds, order=order)),
            self._map(view),
            *self._row("actions", captains),
            *self._row(
                "mining-token", [self._name("mining", view.mining_token)] if view.mining_token else []
            ),
            *self._row("technologies", self._cards("technology", view.technologies, "technology")),
            *self._row("missions", self._cards("mission", view.missions, "politics")),
            *self._row("decrees", (self._name("decree", it) + seated.get(it, "") for it in view.decrees)),
            *(self._player(view, seat) for seat in view.order),
            Text(say("text-legend"), "dim"),
        )

    def _map(self, view: GalaxyView) -> Table:
        chart, say = self._box.charts[len(view.players)], self._say
        table = Table(
            *(say(f"text-{it}") for it in ("planet", "spaces", "here", "routes")), box=box.SIMPLE_HEAD
        )

        def named(node: NodeId) -> str:
            return self._name("planet", view.sites[node].planet)

        for node, site in view.sites.items():
            planet = self._box.planets[site.planet]
            style = _STYLES[planet.colours[0]] if len(planet.colours) == 1 else "bold"
            title = Text.assemble((named(node), style), " ◎" if node in chart.wormholes else "")
            title.append(f"\n{self._writer.help(f'planet:{site.planet}').kind}", "dim")
            spaces = (
                f"({planet.slots[at]})" if it is None else self._names[it]
                for at, it in enumerate(site.outposts)
            )
            here = [self._name("pirate", site.pirate)] if site.pirate else []
            here += [f"{say('text-bonus')}: {self._name('token', site.token)}"] if site.token else []
            for name, player in zip(self._names, view.players, strict=True):
                here += [say("text-ship", name=name)] * player.ships.count(node)
            routes = (f"{named(other)} {energy}" for other, energy in chart.routes[node].items())
            table.add_row(title, Text(", ".join(spaces)), Text("; ".join(here)), Text(", ".join(routes)))
        return table

    def _earnings(self, earnings: Earnings) -> list[str]:
        text, total = self._writer.effects, {it: getattr(earnings.total, it) for it in GAINS}
        plain = [text.amounts(total)] if any(total.values()) else []
        return plain + [text.clause(it.effects) for it in earnings.others]

    def _player(self, view: GalaxyView, seat: int) -> Panel:
        player: PlayerView = view.players[seat]
        say, crew = self._say, player.workers
        stock = [
            say("amount-vp", vp=player.score.track),
            *(f"{say(f'item-{it}')} {getattr(player, it)}" for it in ITEMS),
        ]
        workers = say(
            "text-workers",
            captains=crew.captains,
            ready=crew.ready_crew,
            crew=crew.crew,
            lieutenant=crew.ready_lieutenant,
            markers=player.markers,
        )
        goals = view.me.goals if view.me and view.me.seat == seat else {}
        lines = [
            Text(" · ".join(stock)),
            Text(" · ".join(f"{self._name('action', it)} {player.reach[it]}" for it in TRACKS)),
            Text(workers),
            *self._row("technologies", (self._name("technology", it) for it in player.technologies)),
            *self._row("missions", (self._name("mission", it) for it in player.missions)),
            *self._row("completed", (self._name("mission", it) for it in player.completed)),
            *self._row("tokens", (self._name("token", it) for it in player.tokens)),
            *self._row("reserve", (self._name("token", it) for it in player.reserve)),
            *self._row("income", self._earnings(player.income) if view.round < view.options.rounds else ()),
            *self._row("mines", self._earnings(player.mines)),
            *self._row(
                "goals",
                (f"{self._name('goal', it)} ({say('amount-vp', vp=s.vp)})" for it, s in goals.items()),
            ),
        ]
        title = self._names[seat] + (f" · {self._name('ability', player.ability)}" if player.ability else "")
        return Panel(Group(*lines), title=Text(title), title_align="left")

    def result(self, result: Result) -> RenderableType:
        scores, say = result.breakdown, self._say
        rows = [
            (say(f"part-{part}"), [it["earned"].get(part, 0) for it in scores])
            for part in sorted({part for it in scores for part in it["earned"]})
        ]
        for card in dict.fromkeys(card for it in scores for card in it["cards"]):
            rows.append((self._writer.help(card).name, [it["cards"].get(card, "") for it in scores]))
        rows.append(
            (say("part-goal"), [f"{self._name('goal', it['goal'])} {it['goal_vp']}" for it in scores])
        )
        rows += [
            (say(f"part-{part}"), [it[part] for it in scores]) for part in ("credits", "resources", "total")
        ]
        return score_table(self._names, rows)
