"""What a player needs to know about an option in order to choose it, with no board in front of them."""

from collections import Counter

from starhall.games.ti4.components.box import PLANETS, STRATEGY_CARDS, SYSTEMS, UNITS
from starhall.games.ti4.components.records import Area, SystemId
from starhall.games.ti4.notes import kind_of
from starhall.games.ti4.production import bill
from starhall.games.ti4.view_records import ImperiumView
from starhall.games.ti4.words.card_text import CardText
from starhall.games.ti4.words.galaxy_map import holder
from starhall.games.ti4.words.sheets import Sheets
from starhall.games.ti4.words.wording import Wording, die_text, fields_of
from starhall.kernel.records import Prompt


class OptionNotes:
    def __init__(self, wording: Wording, cards: CardText, sheets: Sheets) -> None:
        self._wording, self._cards, self._sheets, self._say = wording, cards, sheets, wording.say

    def note(self, view: ImperiumView, prompt: Prompt, option: str) -> str | None:
        verb, fields = fields_of(option)
        player, context = view.players[prompt.seat], prompt.context
        match verb:
            case "done" if prompt.kind != "target":
                return self._basket(prompt)
            case "follow":
                return self._cards.part("secondary", context["card"])
            case "activate":
                return self._destination(view, fields["system"])
            case "move":
                return self._route(prompt, option)
            case "build" if "prices" in context:
                return self._cards.stats(UNITS[player.stats[fields["unit"]]])
            case "die":
                return self._die(view, int(fields["die"]))
            case "pool" | "tactic" | "fleet":
                return self._say("ti4-text-now", count=player.pools[fields.get("pool", verb)])
            case "spend":
                return self._say("ti4-text-left", count=player.trade_goods - context["trade_goods"])
            case "vote" | "outcome":
                return self._outcome(view, fields["outcome"])
            case "player" | "fire":
                return self._player(view, int(fields["other"]))
            case "faction":
                return self._cards.effect(fields["faction"])
            case "load" | "lose" | "unit" | "lift" | "lay":
                return None
        if area := fields.get("area") or fields.get("system"):
            return self._area(view, area)
        return self._card(view, verb, kind_of(fields["card"])) if "card" in fields else None

    def aside(self, view: ImperiumView, option: str) -> str | None:
        verb, fields = fields_of(option)
        draft = view.you.draft if view.you else None
        if verb in ("draft", "show_to"):
            return self._player(view, int(fields["other"]))
        if verb in ("accept", "withdraw"):
            pair = {view.seat, int(fields["other"])}
            offer = next(it for it in view.offers if {it.seat, it.partner} == pair)
            return self._sheets.terms(offer)
        if verb in ("give", "ask") and fields["item"] == "note":
            return self._cards.effect(kind_of(fields["card"]))
        if verb == "show" and view.you and view.you.audience is not None:
            return f"→ {self._wording.names[view.you.audience]}"
        if draft and verb == "offer":
            return self._sheets.terms(draft)
        if draft and verb in ("give", "ask") and "card" not in fields:
            side = draft.gives if verb == "give" else draft.asks
            count = side.trade_goods if fields["item"] == "trade_good" else side.commodities
            return self._say("ti4-text-now", count=count)
        return None

    def _card(self, view: ImperiumView, verb: str, card: str) -> str:
        cards = self._cards
        if card in PLANETS:
            owner = holder(view, card)
            return cards.planet(card, None if owner is None else view.players[owner].planets[card])
        english = cards.english(card)
        text = cards.part("primary", card) if verb == "strategic" else cards.effect(card)
        if verb == "pick":
            goods = view.strategy_goods.get(card, 0)
            text = self._say("ti4-text-pick", number=STRATEGY_CARDS[card].initiative, count=goods, text=text)
        return f"({english}) {text}" if english else text

    def _player(self, view: ImperiumView, seat: int) -> str:
        player = view.players[seat]
        return self._say(
            "ti4-text-rival",
            faction=self._say(f"ti4-short-{player.faction}"),
            points=player.points,
            trade_goods=player.trade_goods,
            commodities=player.commodities,
        )

    def _area(self, view: ImperiumView, area: Area) -> str:
        if area in PLANETS:
            return self._sheets.planet(view, area)
        return "; ".join(self._sheets.occupants(view, area))

    def _destination(self, view: ImperiumView, system: SystemId) -> str | None:
        """Only for a system where the player could do something."""
        if view.you is None or view.seat is None:
            return None
        player, planets = view.players[view.seat], SYSTEMS[system].planets
        ships = Counter[str]()
        for piece, origin in {(it.piece, it.path[0]) for it in view.you.reach.get(system, ())}:
            if origin != system:
                ships[piece] += player.units[origin][piece]
        production = sum(player.production.get(it, 0) for it in (system, *planets))
        parts = [
            ships and self._say("ti4-text-in-range", ships=self._sheets.force(ships)),
            production and self._say("ti4-text-production", value=production, adds=False),
        ]
        if ships:
            parts += [f"{PLANETS[it].name}: {self._sheets.planet(view, it)}" for it in planets]
            parts += self._sheets.occupants(view, system)
        return " · ".join(str(it) for it in parts if it) or None

    def _route(self, prompt: Prompt, option: str) -> str:
        route = next(it for it in prompt.context["routes"] if it.option == option)
        return self._say(
            "ti4-text-route", path=" → ".join(route.path), rifts=route.rifts, boosted=route.boosted
        )

    def _die(self, view: ImperiumView, place: int) -> str | None:
        sides = (view.combat.attacker, view.combat.defender) if view.combat else ()
        for die in (it.dice[place] for it in sides if it.seat == view.seat):
            rolled = {"result": die_text(die.result, die.bonus), "hits": die.result + die.bonus >= die.hit}
            return self._say("ti4-text-die", unit=self._cards.name(die.unit), hit=die.hit, **rolled)
        return None

    def _outcome(self, view: ImperiumView, outcome: str) -> str | None:
        if view.council is None:
            return None
        kind, _, elected = outcome.partition(":")
        about = self._cards.part(kind, view.council.agenda) if not elected else ""
        if kind == "player":
            about = self._player(view, int(elected))
        elif kind == "planet":
            about = self._sheets.planet(view, elected)
        elif elected:
            about = self._cards.part("for", elected) or self._cards.effect(elected)
        votes = view.council.tally.get(outcome, 0)
        return " ".join(filter(None, [self._say("ti4-text-votes", count=votes) if votes else "", about]))

    def _basket(self, prompt: Prompt) -> str | None:
        """The units that have been chosen so far."""
        chosen = (
            fields_of(it)[1].get("unit") for it in prompt.context.get("picked", ()) if isinstance(it, str)
        )
        units = Counter(it for it in chosen if it)
        if not units:
            return None
        text = self._sheets.force(units)
        if prices := prompt.context.get("prices"):
            cost = max(0, bill(units, prices) - prompt.context["discount"])
            return self._say("ti4-text-basket", units=text, cost=cost)
        return text
