"""One seat's game, put into words for the terminal. A pack's text is only ever shown as `Text`."""

from collections.abc import Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from starhall.games.new_frontiers.components.box import open_box
from starhall.games.new_frontiers.components.goals import GOALS
from starhall.games.new_frontiers.components.tiles import TileId
from starhall.games.new_frontiers.state import FrontiersOptions
from starhall.games.new_frontiers.view import FrontiersView, PlayerView
from starhall.games.new_frontiers.words.tile_text import TileText
from starhall.kernel.errors import StarhallError, quoted
from starhall.kernel.language import Phrasebook
from starhall.kernel.narration import help_panel, log_line, noted, score_table, standings
from starhall.kernel.records import PASS, Event, Prompt, Result, message
from starhall.kernel.text import likely_names, plain_letters

_STYLES = {"novelty": "bright_blue", "rare": "dark_orange3", "genes": "green", "alien": "yellow"}
_AMOUNTS = ("credits", "vp", "colonists")


class FrontiersNarrator:
    def __init__(
        self, say: Phrasebook, options: FrontiersOptions, names: Sequence[str], seat: int | None
    ) -> None:
        self._phrasebook, self._names, self._seat = say, names, seat
        self._box = open_box(options.pack)
        self._text = TileText(say, self._box.tiles)

    def _say(self, key: str, /, **args: Any) -> str:
        return self._phrasebook(f"new_frontiers-{key}", **args)

    def _badge(self, name: TileId) -> Text:
        """A development's cost stands in <>, a world's in (), and a defense in []. A stand-in has a star."""
        tile = self._box.tiles[name]
        brackets = "<>" if tile.kind is None else "[]" if tile.military else "()"
        return Text.assemble(
            (f"{brackets[0]}{tile.cost}{brackets[1]} ", "red" if tile.military else ""),
            (self._text.name(name), _STYLES.get(tile.kind or "", "")),
            ("" if tile.stand_in == "no" else "*", "dim"),
        )

    def _row(self, key: str, items: Sequence[Text]) -> list[Text]:
        return (
            [Text.assemble((f"{self._say(f'text-{key}')}: ", "dim"), Text(", ").join(items))] if items else []
        )

    def table(self, view: FrontiersView) -> RenderableType:
        discs = [
            Text(self._names[it.seat] + (f" ({self._say(f'action-{it.selected}')})" if it.selected else ""))
            for it in view.track
        ]
        supply = {"pool": max(0, view.pool), "colonists": view.colonists, "credits": view.produce_credits}
        market = sorted(
            (it for it, stock in view.market.items() if stock), key=lambda it: self._box.tiles[it].cost
        )
        goals = [Text(self._say(f"goal-{goal}")) for goal in view.goals]
        if view.goal_holder is not None:
            known = view.me and view.me.hidden_goal
            goal = self._say(f"goal-{known}") if known else None
            goals.append(Text(self._say("text-hidden-goal", name=self._names[view.goal_holder], goal=goal)))
        parts: list[RenderableType] = [
            Text(self._say("text-supply", last=bool(view.endings), **supply)),
            *self._row("track", discs),
            *self._row("market", [self._badge(it).append(f" ×{view.market[it]}", "dim") for it in market]),
            *self._row("goals", goals),
            *(self._player(name, player) for name, player in zip(self._names, view.players, strict=True)),
        ]
        if any(tile.stand_in != "no" for tile in self._box.tiles.values()):
            parts.append(Text(self._say("text-stand-ins"), "dim"))
        return Group(*parts)

    def _player(self, name: str, player: PlayerView) -> Panel:
        colonies = {world: self._badge(world) for world in player.colonies}
        for good in player.goods:
            colonies[good.world].append(f" +{self._say(f'good-{good.kind}')}", f"bold {_STYLES[good.kind]}")
        figures = {it: getattr(player, it) for it in ("chips", "credits", "colonists", "military", "spaces")}
        goals = [Text(f"{self._say(f'goal-{goal}')} {it.count}") for goal, it in player.score.goals.items()]
        lines = [
            Text(
                self._say("text-player", score=player.score.total, colonies=len(colonies), **figures), "dim"
            ),
            *self._row("colonies", list(colonies.values())),
            *self._row("developments", [self._badge(it) for it in player.developments]),
            *self._row("explored", [self._badge(it) for it in player.explored]),
            *self._row("goals", goals),
        ]
        return Panel(Group(*lines), title=Text(name), title_align="left")

    def event(self, event: Event) -> RenderableType:
        sentence = self._say(f"event-{event.key}", **self._arguments(event.args))
        return log_line(event, sentence, headings=("selected", "last_round", "ending"))

    def prompt(self, prompt: Prompt) -> str:
        return self._say(f"prompt-{prompt.kind}", **self._arguments(prompt.context))

    def _arguments(self, args: dict[str, Any]) -> dict[str, Any]:
        """Ids become names, as locales/en/events.ftl describes."""
        words: dict[str, Any] = {"goal": None}
        for name, value in args.items():
            match name:
                case "tile" | "world" | "old":
                    words[name] = value and self._text.name(value)
                case "worlds":
                    words[name] = ", ".join(map(self._text.name, value))
                case "goal" | "action":
                    words[name] = self._say(f"{name}-{value}")
                case "goals":
                    words[name] = ", ".join(self._say(f"goal-{goal}") for goal in value)
                case "scores":
                    words[name] = standings(self._names, value)
                case "seat":
                    words |= {"name": self._names[value], "you": value == self._seat}
                case _:
                    words[name] = value
        words["amounts"] = ", ".join(
            self._say(f"amount-{it}", **{it: args[it]}) for it in _AMOUNTS if args.get(it)
        )
        return words

    def option(self, view: FrontiersView, prompt: Prompt, option: str) -> RenderableType:
        assert view.me is not None
        say = self._say
        verb, _, subject = option.partition(":")
        world, _, rest = subject.partition(":")
        if not subject:
            return Text(say("text-pass", kind=prompt.kind) if option == PASS else say(f"text-{option}"))
        match verb:
            case "action":
                note = say(f"action-{subject}-help", credits=view.produce_credits)
                return noted(Text(say(f"action-{subject}")), note)
            case "keep" | "bottom":
                return noted(Text(say(f"goal-{subject}")), say(f"goal-{subject}-help"))
            case "kind":
                total = prompt.context.get("totals", {}).get(subject)
                return noted(Text(say(f"good-{subject}")), "" if total is None else say("help-vp", vp=total))
            case "power":
                return noted(self._badge(world), self._text.power(self._box.abilities[subject].power))
            case "develop":
                return self._tile(subject, say("text-pay", credits=view.me.developments[subject].price))
            case "settle" | "conquer":
                price = view.me.worlds[subject].price
                return self._tile(
                    subject, say("text-pay", credits=price) if verb == "settle" else say("text-conquer")
                )
            case "replace" | "upgrade":
                return self._tile(rest, say(f"text-{verb}", old=self._text.name(world)))
            case "sell":
                return noted(
                    self._badge(world), say("amount-credits", credits=prompt.context["prices"][world])
                )
            case "produce":
                source = (
                    self._text.name(rest.partition(":")[0]) if ":" in rest else rest and say("text-bonus")
                )
                return noted(self._badge(world), source)
            case "stock" if prompt.kind == "stockpile_credits":
                return Text(say("amount-credits", credits=int(subject)))
            case "good" | "stock" if prompt.kind != "stockpile_world":
                good = next(it for it in view.players[view.me.seat].goods if it.world == world)
                return noted(self._badge(world), say(f"good-{good.kind}"))
            case _:
                return self._tile(subject)

    def _lines(self, name: TileId) -> list[str]:
        tile = self._box.tiles[name]
        about = self._text.help(tile)
        sorts = (self._say(f"sort-{power.action}") for power in tile.powers)
        powers = (f"{sort}: {text}" for sort, text in zip(sorts, about.powers, strict=True))
        return [about.kind, *powers, *about.score, *about.notes]

    def _tile(self, name: TileId, way: str = "") -> Text:
        return noted(self._badge(name).append(way and f": {way}", "bold"), " ".join(self._lines(name)))

    def help(self, name: str) -> RenderableType:
        tiles, wanted = self._box.tiles, plain_letters(name)[:100]
        names = {goal: self._say(f"goal-{goal}") for goal in GOALS} | {
            it: self._text.name(it) for it in tiles
        }
        known = {plain_letters(text): it for it, shown in names.items() for text in (it, shown)}
        known |= {plain_letters(text): it.id for it in tiles.values() for text in (it.name, it.name_pl)}
        if wanted not in known:
            close = likely_names(wanted, known)
            likely = ", ".join(dict.fromkeys(names[known[it]] for it in close[:4])) or None
            raise StarhallError(message("new_frontiers-unknown-tile", tile=quoted(name), likely=likely))
        found = known[wanted]
        if found not in tiles:
            return Panel(Text(self._say(f"goal-{found}-help")), title=Text(names[found]), title_align="left")
        lines = [*self._lines(found), *filter(None, [self._text.help(tiles[found]).stand_in])]
        return help_panel(self._badge(found), lines)

    def result(self, result: Result) -> RenderableType:
        scores = result.breakdown
        rows = [
            (self._say(f"text-{it}"), [score[it] for score in scores])
            for it in ("chips", "colonies", "developments")
        ]
        for tile in dict.fromkeys(tile for score in scores for tile in score["bonuses"]):
            rows.append((self._text.name(tile), [score["bonuses"].get(tile, "") for score in scores]))
        rows += [
            (self._say(f"goal-{it}"), [score["goals"][it]["vp"] for score in scores])
            for it in scores[0]["goals"]
        ]
        rows += [(self._say(f"text-{it}"), [score[it] for score in scores]) for it in ("total", "tiebreak")]
        return score_table(self._names, rows)
