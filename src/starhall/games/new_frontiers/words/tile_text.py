"""A tile's help, which follows from its data, so that it is right for any pack."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from starhall.games.new_frontiers.components.powers import Condition, Cost, Count, Line, Match, Power
from starhall.games.new_frontiers.components.tiles import Tile, TileId
from starhall.kernel.text import capital

if TYPE_CHECKING:
    from starhall.kernel.language import Phrasebook


class TileHelp(Struct, frozen=True):
    """Plain text, all of it."""

    name: str
    kind: str
    powers: tuple[str, ...]
    """A sentence for each, without the name of its action."""
    score: tuple[str, ...]
    notes: tuple[str, ...]
    stand_in: str | None
    """What its mark means, if it has one."""


class TileText:
    def __init__(self, say: "Phrasebook", tiles: dict[TileId, Tile]) -> None:
        self._phrasebook, self._tiles = say, tiles

    def _say(self, key: str, /, **args: Any) -> str:
        return self._phrasebook(f"new_frontiers-{key}", **args)

    def _joined(self, parts: list[str], word: str = "and") -> str:
        *first, last = parts
        return self._say(f"help-{word}", first=", ".join(first), last=last) if first else last

    def name(self, tile: TileId) -> str:
        return self._tiles[tile].name_pl if self._phrasebook.language == "pl" else self._tiles[tile].name

    def help(self, tile: Tile) -> TileHelp:
        flags = {
            "any-kind": tile.kind == "any",
            "no-trade": tile.no_trade,
            "best-line": sum(line.match is not None for line in tile.score) > 1,
            "out-of-play": tile.out_of_play,
        }
        notes = [self._say(f"help-{note}") for note, applies in flags.items() if applies]
        fields = ", ".join(self._say("help-field", field=it) for it in tile.reconstructed)
        return TileHelp(
            self.name(tile.id),
            self._kind(tile),
            tuple(map(self.power, tile.powers)),
            tuple(map(self._line, tile.score)),
            (*notes, tile.text) if tile.text else tuple(notes),
            None if tile.stand_in == "no" else self._say(f"help-stand-in-{tile.stand_in}", fields=fields),
        )

    def _kind(self, tile: Tile) -> str:
        facts = {name: getattr(tile, name) for name in ("type", "size", "military", "cost", "colonists")}
        parts = [self._say("help-development" if tile.kind is None else "help-world", **facts)]
        if tile.kind is not None:
            parts.append(self._say("help-supply", goods=tile.goods, good=tile.kind))
        parts += [self._say(f"keyword-{keyword}") for keyword in tile.keywords]
        vp = (f"{tile.vp} + ?" if tile.vp else "?") if tile.score else tile.vp
        return ", ".join([*parts, self._say("help-vp", vp=vp)]) + "."

    def power(self, power: Power) -> str:
        effect = power.effect
        target = power.target and self._match(
            power.target, "development" if power.action == "develop" else "world"
        )
        aimed = {"target": target or "", "aimed": bool(target)}
        clauses = []
        if effect.gains and (power.when != "action" or power.action == "trade"):
            clauses.append(
                self._say("help-when", when="sold" if power.action == "trade" else power.when, **aimed)
            )
        if power.condition is not None:
            clauses.append(self._condition(power.condition))
        parts = [it for it in effect.parts if not (it == "discount" and effect.pay_military)]
        figures = {name: getattr(effect, name) for name in effect.__struct_fields__}
        figures |= {"good": effect.windfall, "size": abs(effect.discount), "dearer": effect.discount < 0}
        figures |= {"signed": f"{effect.military:+}".replace("-", "−"), "action": power.action}
        if effect.upgrade is not None:
            figures |= {"least": effect.upgrade.least, "most": effect.upgrade.most}
        does = []
        if amounts := [
            self._say(f"amount-{it}", **figures) for it in parts if it in ("credits", "vp", "colonists")
        ]:
            does.append(self._say("help-gain", amounts=self._joined(amounts)))
        does += [self._say(f"help-effect-{it}", **figures, **aimed) for it in parts[len(amounts) :]]
        text = self._joined(does)
        if power.per is not None:
            text = self._say("help-per", effect=text, count=self._count(power.per), every=power.per.every)
        if power.cost is not None:
            cost = self._cost(power.cost)
            text = self._say(
                "help-exchange", cost=cost, effect=text, times=power.times, lasts=not effect.gains
            )
        if power.optional and effect.gains:
            text = self._say("help-optional", text=text)
        sentence = ", ".join([*clauses, text])
        return f"{capital(sentence)}."

    def _cost(self, cost: Cost) -> str:
        parts = []
        if cost.goods:
            goods = [self._say("amount-goods", good=good, count=n) for good, n in Counter(cost.goods).items()]
            parts.append(self._say("help-cost-goods", goods=self._joined(goods), distinct=cost.distinct))
        amounts = {"credits": cost.credits, "colonists": cost.colonists}
        parts += [self._say(f"help-cost-{name}", **amounts) for name, amount in amounts.items() if amount]
        return self._joined([*parts, self._say("help-cost-discard")] if cost.discard else parts)

    def _condition(self, condition: Condition) -> str:
        tests = [
            self._say(f"help-{name}", limit=limit)
            for name, limit in (("at-least", condition.at_least), ("at-most", condition.at_most))
            if limit is not None
        ]
        if condition.most:
            tests.append(self._say("help-most"))
        count = self._count(condition, plural=True)
        return self._say("help-if", count=count, every=condition.every, test=self._joined(tests))

    def _count(self, count: Count, *, plural: bool = False) -> str:
        form = "many" if plural or count.every > 1 else "each"
        tiles = self._match(count.match or Match(), "world" if count.of == "explored" else None, form)
        text = self._say(f"help-count-{count.of}", form=form, tiles=tiles, good=count.kind or "any")
        if count.plus is not None:
            text = self._say("help-plus", count=text, tiles=self._match(count.plus, None, "each"))
        return text

    def _line(self, line: Line) -> str:
        count = line.per or Count(match=line.match)
        effect = self._say("help-vp", vp=line.vp)
        return self._say("help-per", effect=effect, count=self._count(count), every=count.every) + "."

    def _match(self, match: Match, noun: str | None, form: str = "one") -> str:
        """As an object (`one`), after "for" (`each`), or after "the number of" (`many`)."""
        if noun is None:
            noun = "colony" if match.only_worlds else "development" if match.only_developments else "tile"
        facts = {name: getattr(match, name) for name in match.__struct_fields__ if name not in ("id", "tile")}
        if match.goods == "none":
            match, facts["kind"] = replace(match, kind="gray"), "gray"
        words = [self._say("help-noun", noun=noun, form=form, **facts)]
        said = {"good": match.kind, "sort": match.has_power and self._say(f"sort-{match.has_power}")}
        said["word"] = match.keyword and self._say(f"keyword-{match.keyword}")
        for name in ("kind", "not_kind", "keyword", "has_power", "min_cost", "max_cost"):
            if facts[name] is not None:
                words.append(self._say(f"help-with-{name}", **facts, **said))
        if match.id:
            words.append(
                self._say("help-with-id", names=self._joined([self.name(it) for it in match.id], "or"))
            )
        return " ".join(words)
