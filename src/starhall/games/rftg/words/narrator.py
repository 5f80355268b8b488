"""One seat's game, put into words for the terminal."""

from collections.abc import Sequence
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from starhall.games.rftg.components.cards import CardId, catalogue
from starhall.games.rftg.prices import Way
from starhall.games.rftg.state import FULL_TABLEAU, RaceOptions
from starhall.games.rftg.view import PlayerView, RaceView
from starhall.games.rftg.words import card_text
from starhall.games.rftg.words.names import find_card
from starhall.kernel.language import Phrasebook
from starhall.kernel.narration import help_panel, log_line, noted, standings
from starhall.kernel.records import PASS, Event, Prompt, Result


class RaceNarrator:
    def __init__(self, say: Phrasebook, options: RaceOptions, names: Sequence[str], seat: int | None) -> None:
        self._say = say
        self._catalogue = catalogue(options.edition)
        self._cards = self._catalogue.cards
        self._names = names
        self._seat = seat

    def table(self, view: RaceView) -> RenderableType:
        piles = self._say("rftg-text-piles", pool=max(0, view.pool), deck=view.deck, discard=view.discard)
        parts = [self._player(name, player) for name, player in zip(self._names, view.players, strict=True)]
        if view.me is not None and view.me.hand:
            hand = Text(", ").join(card_text.badge(self._cards[card]) for card in view.me.hand)
            parts.append(
                Panel(hand, title=Text(self._say("rftg-text-hand")), title_align="left", style="cyan")
            )
        return Group(Text(piles), *parts)

    def _player(self, name: str, player: PlayerView) -> Panel:
        goods = {good.world: good.kind for good in player.goods}
        tableau = []
        for card in player.tableau:
            tableau.append(card_text.badge(self._cards[card]))
            if card in goods:
                kind = goods[card]
                tableau[-1].append(
                    f" +{self._say(f'rftg-good-{kind}')}", f"bold {card_text.GOOD_STYLES[kind]}"
                )
        figures = self._say(
            "rftg-text-player",
            score=player.score.total,
            chips=player.chips,
            military=player.military,
            hand=player.hand_size,
            cards=len(player.tableau),
            full=FULL_TABLEAU,
        )
        return Panel(
            Group(Text(figures, "dim"), Text(", ").join(tableau)), title=Text(name), title_align="left"
        )

    def event(self, event: Event) -> RenderableType:
        sentence = self._say(f"rftg-event-{event.key}", **self._arguments(event.args))
        return log_line(event, sentence, headings=("phase", "ending"))

    def prompt(self, prompt: Prompt) -> str:
        return self._say(f"rftg-prompt-{prompt.kind}", **self._arguments(prompt.context))

    def _arguments(self, args: dict[str, Any]) -> dict[str, Any]:
        """Ids become names, as they do in the browser."""
        words: dict[str, Any] = {"cards": None}
        for name, value in args.items():
            match name:
                case "card" | "world":
                    words[name] = value and self._cards[value].name
                case "cards" | "worlds":
                    words[name] = self._listed(value) or None
                case "actions":
                    words[name] = ", ".join(self._say(f"rftg-action-{action}") for action in value)
                case "scores":
                    words[name] = standings(self._names, value)
                case "seat":
                    words |= {"name": self._names[value], "you": value == self._seat}
                case _:
                    words[name] = value
        return words

    def _listed(self, cards: Sequence[CardId]) -> str:
        return ", ".join(self._cards[card].name for card in cards)

    def option(self, view: RaceView, prompt: Prompt, option: str) -> RenderableType:
        assert view.me is not None
        say = self._say
        verb, _, subject = option.partition(":")
        if option == PASS:
            return Text(say("rftg-text-pass", kind=prompt.kind))
        match verb:
            case "action":
                return noted(Text(say(f"rftg-action-{subject}")), say(f"rftg-action-{subject}-bonus"))
            case "guess":
                return Text(subject)
            case "use":
                return Text(self._way(next(way for way in view.me.ways if way.option == option)))
            case "power":
                card, _, position = subject.partition(":")
                power = self._cards[card].powers.consume[int(position)]
                return noted(Text(self._cards[card].name), card_text.power_help(say, "consume", power))
            case "good" | "produce":
                return self._good(view.players[view.me.seat], prompt, subject)
            case "place":
                way = min(view.me.quotes[subject].ways, key=lambda way: (len(way.gives_up), way.pay))
                return self._card(subject, f": {self._way(way)}")
            case _:
                return self._card(subject)

    def _card(self, card_id: CardId, price: str = "") -> Text:
        card = self._cards[card_id]
        notes = [card_text.kind(self._say, card), *card_text.effects(self._say, self._cards, card)]
        return noted(card_text.badge(card).append(price, "bold"), " ".join(notes))

    def _way(self, way: Way) -> str:
        return self._say(
            "rftg-text-way", conquers=way.conquers, pay=way.pay, cards=self._listed(way.uses) or None
        )

    def _good(self, player: PlayerView, prompt: Prompt, world: CardId) -> Text:
        card = self._cards[world]
        assert card.good is not None
        note = self._say(f"rftg-good-{card.good}")
        if prompt.kind == "sell":
            price = self._catalogue.trade_prices[card.good]
            if prompt.context["with_trade_powers"]:
                price = next(good.price for good in player.goods if good.world == world)
            note = self._say("rftg-text-sale", good=note, count=price)
        return noted(card_text.badge(card), note)

    def help(self, name: str) -> RenderableType:
        card = find_card(self._cards, name)
        lines = [card_text.kind(self._say, card), *card_text.effects(self._say, self._cards, card)]
        return help_panel(card_text.badge(card), lines)

    def result(self, result: Result) -> RenderableType:
        table = Table("", box=box.SIMPLE_HEAD)
        for column in ("cards", "chips", "bonuses", "total", "tiebreak"):
            table.add_column(self._say(f"rftg-text-{column}"), justify="right")
        for name, score in zip(self._names, result.breakdown, strict=True):
            bonuses = "\n".join(f"{self._cards[card].name} {vp}" for card, vp in score["bonuses"].items())
            cells = score["cards"], score["chips"], bonuses or 0, score["total"], score["tiebreak"]
            table.add_row(name, *map(str, cells))
        return table
