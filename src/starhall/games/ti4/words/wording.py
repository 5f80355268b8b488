"""Ids into words, by the convention that locales/en/phrases.ftl shares with the browser."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from starhall.games.ti4.components.box import PLANETS, SYSTEMS, TYPE_OF, UNIT_TYPES
from starhall.games.ti4.state import POOLS
from starhall.kernel.language import Phrasebook
from starhall.kernel.records import Event, Prompt, Seat
from starhall.kernel.text import capital

Facts: TypeAlias = Mapping[str, Any]
Words: TypeAlias = dict[str, Any]

TITLES = (
    "card",
    "source",
    "agenda",
    "objective",
    "technology",
    "given",
    "taken",
    "subject",
    "note",
    "gives",
    "asks",
)
TITLE_LISTS = ("cards", "agendas", "objectives", "gives", "asks")
PLACES = ("area", "system", "planet", "origin", "destination", "suggested")
PLACE_LISTS = ("planets", "destinations", "via")

FIELDS = {
    verb: fields.split()
    for verbs, fields in (
        ("activate system", "system"),
        ("planet ready abandon", "area"),
        ("player fire draft accept decline withdraw show_to", "other"),
        ("place build land load lift lose sustain stay unit_type", "unit area"),
        ("unit", "unit area other"),
        ("move", "unit origin route"),
        ("amount tactic fleet", "amount"),
        ("vote outcome", "outcome"),
        ("give ask show", "item card"),
        ("spend loot", "item"),
        ("lay", "system position"),
        ("faction", "faction"),
        ("wormhole", "wormhole"),
        ("pool", "pool"),
        ("die", "die"),
        ("promise", "promise"),
    )
    for verb in verbs.split()
}
"""What follows each verb of an option. The last field takes all the rest. Other verbs take a card."""

ABSENT = dict.fromkeys(("cards", "objectives", "objective", "area", "piece", "by"))
"""What only some seats are told, and what an option may leave out."""


def fields_of(option: str) -> tuple[str, dict[str, str]]:
    verb, _, rest = option.partition(":")
    names = FIELDS.get(verb, ["card"])
    return verb, dict(zip(names, rest.split(":", len(names) - 1) if rest else (), strict=False))


class Wording:
    def __init__(
        self, say: Phrasebook, names: Sequence[str], seat: Seat | None, numbered: bool = True
    ) -> None:
        """A `numbered` system has its tile's number beside its planets, for finding it on the map."""
        self.say, self.names, self.seat, self._numbered = say, names, seat, numbered

    def event(self, event: Event) -> str:
        """Empty if it has no line."""
        return self.say(f"ti4-event-{event.key}", **self.words(event.args))

    def prompt(self, prompt: Prompt) -> str:
        facts, key = dict(prompt.context), f"ti4-prompt-{prompt.kind}"
        if "units" in facts and "picked" in facts:
            facts["unit"] = facts["units"][len(facts["picked"])]
        if prompt.kind == "target":
            facts["what"] = prompt.options[0].partition(":")[0]
            if self.say.knows(own := f"ti4-target-{facts['source']}"):
                key = own
        if prompt.kind == "react":
            if facts["subject"] in UNIT_TYPES:
                facts |= {"unit": facts["subject"], "number_of_units": facts["count"] or 1}
            facts["moment"] = self.say(f"ti4-moment-{facts['window']}", **self.words(facts))
        return self.say(key, **self.words(facts))

    def option(self, prompt: Prompt, option: str) -> str:
        text = self._choice(option, prompt.kind, prompt.context.get("suggested"))
        return text if option.startswith("player:") else capital(text)

    def _choice(self, option: str, kind: str | None = None, suggested: str | None = None) -> str:
        verb, fields = fields_of(option)
        return self.say(f"ti4-choice-{verb}", **self.words({"kind": kind, "suggested": suggested, **fields}))

    def joined(self, items: Iterable[str]) -> str | None:
        *first, last = list(items) or [""]
        return self.say("ti4-told-and", first=", ".join(first), last=last) if first else last or None

    def title(self, component: str) -> str | None:
        """A lasting effect, such as `summit_aftermath`, goes by the name of its card."""
        if ":" in component:
            note, _, owner = component.partition(":")
            return self.say("ti4-told-note", title=self.title(note), **self.words({"other": owner}, {}))
        if component in PLANETS:
            return PLANETS[component].name
        if self.say.knows(key := f"ti4-name-{component}"):
            return self.say("ti4-told-title", title=self.say(key))
        return self.title(component.rpartition("_")[0]) if "_" in component else None

    def place(self, area: str) -> str:
        if (system := SYSTEMS.get(area)) is None:
            return PLANETS[area].name
        planets = "/".join(PLANETS[it].name for it in system.planets)
        feature = "planets" if planets else system.anomaly or system.wormhole
        return self.say(
            "ti4-told-system", feature=feature, planets=planets, tile=area, numbered=self._numbered
        )

    def amounts(self, counts: Mapping[str, int]) -> str | None:
        """Of units, from the largest, or of what is traded."""
        order = [*TYPE_OF, "trade_goods", "commodities", "cards", "notes"]
        return self.joined(
            self._marked(what, self.say(f"ti4-told-{TYPE_OF.get(what, what)}", count=count), count)
            for what in sorted(counts, key=order.index)
            if (count := counts[what])
        )

    def piece(self, piece: str) -> str:
        return self._marked(piece, self.say(f"ti4-name-{TYPE_OF[piece]}"), 1)

    def _marked(self, piece: str, units: str, count: int) -> str:
        kind = TYPE_OF.get(piece, piece)
        return units if piece == kind else self.say("ti4-told-damaged", units=units, count=count, type=kind)

    def outcome(self, outcome: str) -> Words:
        side, _, elected = outcome.partition(":")
        if not elected:
            return {"side": side, "outcome": self.say(f"ti4-told-{side}")}
        return {
            "side": side,
            "outcome": self.names[int(elected)] if side == "player" else self.title(elected),
        }

    def words(self, facts: Facts, absent: Facts = ABSENT) -> Words:
        found = dict(absent)
        for name, value in facts.items():
            found |= self._in_words(name, value, facts)
        return found

    def _in_words(self, name: str, value: Any, facts: Facts) -> Words:
        if name in ("seat", "other", "former"):
            player = (None, None) if value is None else (self.names[int(value)], int(value) == self.seat)
            return dict(zip(("name", "you") if name == "seat" else ("other", "me"), player, strict=True))
        if name == "change":
            return {"count": abs(value), "gain": value > 0}
        if isinstance(value, str):
            return self._of_text(name, value, facts)
        if isinstance(value, dict):
            return {name: self._of_record(name, value)}
        if not isinstance(value, list | tuple):
            return {name: value}
        if name == "path":
            origin = value[0] if len(value) > 1 else None
            return self.words({"origin": origin, "via": value[1:-1], "destination": value[-1]}, {})
        if name == "dice":
            return {name: ", ".join(die_text(it["result"], it["bonus"]) for it in value)}
        return {name: self.joined(self._of_list(name, value)), f"number_of_{name}": len(value)}

    def _of_text(self, name: str, value: str, facts: Facts) -> Words:
        if name in TITLES:
            return {name: self.title(value), f"{name}_id": value}
        if name in PLACES:
            flag = {"area": "ground", "origin": "from_ground"}.get(name)
            return {name: self.place(value)} | ({flag: value in PLANETS} if flag else {})
        match name:
            case "faction":
                return {name: self.say(f"ti4-name-{value}"), "faction_id": value}
            case "unit":
                return {
                    name: self.amounts({value: facts.get("number_of_units", 1)}),
                    "piece": self.piece(value),
                }
            case "reason" | "purpose":
                return {name: value, "by": self.title(value)}
            case "outcome":
                return self.outcome(value)
            case "promise":
                promise, _, vote = value.partition(":")
                return {name: promise} | (self.outcome(vote) if vote else {})
            case "item":
                return {name: value, "shown": self.title(value)}
            case "remark":
                return {name: value, "remarked": bool(value)}
            case "die":
                return {name: int(value) + 1}
        return {name: value}

    def _of_record(self, name: str, value: dict[str, Any]) -> str | None:
        if name == "pools":
            return self.joined(
                self.say("ti4-told-in-pool", pool=it, count=value[it]) for it in POOLS if value[it]
            )
        if name == "cargo":
            return self.amounts(sum(map(Counter, value.values()), Counter[str]()))
        return self.amounts(value) if name in ("units", "ships", "gives", "asks") else None

    def _of_list(self, name: str, items: Sequence[Any]) -> list[str]:
        if name in TITLE_LISTS:
            return [self.title(it) or "" for it in items]
        if name in PLACE_LISTS:
            return [self.place(it) for it in items]
        match name:
            case "targets":
                return [self._choice(it) for it in items]
            case "seats":
                return [self.names[it] for it in items]
            case "scores":
                return [f"{who} {points}" for who, points in zip(self.names, items, strict=True)]
        return []


def die_text(result: int, bonus: int) -> str:
    return f"{result}{bonus:+}" if bonus else str(result)
