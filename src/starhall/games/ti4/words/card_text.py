"""What each component is called and what it does, and finding one from what a person typed."""

from functools import cached_property

from rich.text import Text

from starhall.games.ti4.components.box import (
    AGENDAS,
    FACTIONS,
    OBJECTIVES,
    PLANETS,
    STRATEGY_CARDS,
    SYSTEMS,
    TECHNOLOGIES,
    UNITS,
)
from starhall.games.ti4.components.records import Dice, Unit
from starhall.games.ti4.view_records import PlanetView
from starhall.kernel.errors import StarhallError, quoted
from starhall.kernel.language import Phrasebook, phrasebook
from starhall.kernel.records import message
from starhall.kernel.text import likely_names, names_containing, plain_letters

NAME = "ti4-name-"


class CardText:
    def __init__(self, say: Phrasebook, errata: bool) -> None:
        self._say, self._errata = say, errata

    def name(self, component: str) -> str:
        return self._say(NAME + component)

    def english(self, component: str) -> str | None:
        """Our Polish names differ from those in the box, so the English one stands beside them."""
        english = phrasebook("en")(NAME + component)
        return None if english == self.name(component) else english

    def badge(self, component: str) -> Text:
        technology = TECHNOLOGIES.get(component)
        badge = Text.assemble((self.name(component), (technology and technology.color) or ""))
        return badge.append(f" ({english})", "dim") if (english := self.english(component)) else badge

    def _part(self, part: str, component: str) -> str | None:
        key = f"ti4-{part}-{component}"
        keys = (key,) if self._errata else (f"{key}-printed", key)
        return next((self._say(it) for it in keys if self._say.knows(it)), None)

    def effect(self, component: str) -> str:
        """In brief, for beside an option."""
        return self._part("help", component) or " ".join(self.lines(component))

    def part(self, part: str, component: str) -> str:
        return self._part(part, component) or ""

    def lines(self, component: str) -> list[str]:
        """All that there is to say."""
        say, lines = self._say, []
        if card := STRATEGY_CARDS.get(component):
            lines.append(say("ti4-text-initiative", number=card.initiative))
        if agenda := AGENDAS.get(component):
            lines.append(f"{self.name(agenda.kind)}. {say(f'ti4-vote-{agenda.vote}')}.")
        if objective := OBJECTIVES.get(component):
            lines.append(say("ti4-text-objective", deck=objective.deck, points=objective.points))
        if (technology := TECHNOLOGIES.get(component)) and technology.requires:
            needs = (say("ti4-text-prerequisite", color=it, count=n) for it, n in technology.requires.items())
            lines.append(say("ti4-text-requires", needs=", ".join(needs)))
        if unit := UNITS.get(component):
            lines.append(self.stats(unit))
        for part in ("timing", "help", "primary", "secondary", "for", "against"):
            if text := self._part(part, component):
                lines.append(say("ti4-text-part", part=part, text=text))
        if component in FACTIONS:
            lines += [f"{self.badge(it).plain}: {self.effect(it)}" for it in _belongings(component)]
        return lines

    def stats(self, unit: Unit) -> str:
        say = self._say

        def rolls(name: str, dice: Dice | None) -> str | None:
            return say("ti4-text-rolls", name=name, hit=dice.hit, dice=dice.dice) if dice else None

        parts = [
            unit.cost and say("ti4-text-cost", cost=unit.cost, batch=unit.batch),
            rolls(say("ti4-text-combat"), unit.combat),
            unit.move and say("ti4-text-move", move=unit.move),
            unit.capacity and say("ti4-text-capacity", capacity=unit.capacity),
            *(
                rolls(self.name(it), getattr(unit, it))
                for it in ("anti_fighter_barrage", "bombardment", "space_cannon")
            ),
            *(getattr(unit, it) and self.name(it) for it in ("sustain_damage", "planetary_shield")),
            unit.production and say("ti4-text-production", value=unit.production, adds=unit.adds_resources),
        ]
        return " · ".join(str(it) for it in parts if it)

    def planet(self, planet: str, card: PlanetView | None = None) -> str:
        """Its values, which laws may have changed on its holder's `card`, its trait and its specialty."""
        printed = PLANETS[planet]
        values = card or printed
        parts = [self._say("ti4-text-values", resources=values.resources, influence=values.influence)]
        if printed.trait:
            parts.append(self.name(printed.trait).lower())
        if printed.specialty:
            parts.append(self._say("ti4-text-specialty", color=printed.specialty))
        return ", ".join(parts)

    @cached_property
    def _known(self) -> dict[str, str]:
        known = {it: it for it in SYSTEMS} | {
            plain_letters(text): it.id for it in PLANETS.values() for text in (it.id, it.name)
        }
        for key in self._say.keys(NAME):
            component = key.removeprefix(NAME)
            for text in (component, self.name(component), self.english(component)):
                known[plain_letters(text or component)] = component
        return known | {plain_letters(self._say(f"ti4-short-{it}")): it for it in FACTIONS}

    def find(self, typed: str) -> str:
        """By id, name in either language or tile number. A misspelling gets a suggestion."""
        known, wanted = self._known, plain_letters(typed[:200])
        if wanted in known:
            return known[wanted]
        close = names_containing(wanted, known)
        if len({known[it] for it in close}) == 1:
            return known[close[0]]
        found = dict.fromkeys(known[it] for it in likely_names(wanted, known))
        names = [
            PLANETS[it].name if it in PLANETS else it if it in SYSTEMS else self.name(it) for it in found
        ]
        raise StarhallError(
            message("ti4-unknown-name", name=quoted(typed), likely=", ".join(names[:4]) or None)
        )


def _belongings(faction: str) -> list[str]:
    own = [it.id for it in UNITS.values() if it.faction == faction]
    own += [it.id for it in TECHNOLOGIES.values() if it.faction == faction]
    return [*(it.id for it in FACTIONS[faction].abilities), *dict.fromkeys(own)]
