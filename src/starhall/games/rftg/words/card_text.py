"""A card as text: its badge for lists, and its help, which follows from its powers."""

from collections.abc import Iterator

import msgspec
from rich.text import Text

from starhall.games.rftg.components.cards import Card, Cards
from starhall.games.rftg.components.clauses import Clause, PerCard
from starhall.games.rftg.components.powers import Power
from starhall.kernel.language import Phrasebook

GOOD_STYLES = {
    "novelty": "bright_blue",
    "rare": "dark_orange3",
    "genes": "green",
    "alien": "yellow",
    None: "",
}


def badge(card: Card) -> Text:
    """A development's cost stands in <>, a world's in (), and a defense in []."""
    brackets = "<>" if card.type == "development" else "()" if card.defense is None else "[]"
    cost = f"{brackets[0]}{card.number}{brackets[1]} "
    return Text.assemble((cost, "" if card.defense is None else "red"), (card.name, GOOD_STYLES[card.good]))


def kind(say: Phrasebook, card: Card) -> str:
    facts = {"type": card.type, "supply": card.supply, "good": card.good, "number": card.number}
    what = say("rftg-card-kind", military=card.defense is not None, **facts)
    return say("rftg-text-kind", kind=what, vp="?" if card.scoring else card.vp)


def power_help(say: Phrasebook, phase: str, power: Power) -> str:
    fields = msgspec.to_builtins(power)
    return say(f"rftg-power-{phase}-{fields['type']}", **fields)


def clause_help(say: Phrasebook, cards: Cards, clause: Clause) -> str:
    fields = msgspec.to_builtins(clause)
    fields |= fields.pop("match", {})
    named = cards.get(fields.get("id"))
    return say(f"rftg-clause-{fields['per']}", name=named and named.name, **fields)


def clauses_overlap(cards: Cards, card: Card) -> bool:
    """Whether some card fits two clauses of this 6-cost development. It then scores only for the first."""
    matches = [clause.match for clause in card.scoring if isinstance(clause, PerCard)]
    return any(sum(map(other.matches, matches)) > 1 for other in cards.values())


def effects(say: Phrasebook, cards: Cards, card: Card) -> Iterator[str]:
    for phase, powers in msgspec.structs.asdict(card.powers).items():
        for power in powers:
            yield f"{say(f'rftg-phase-{phase}')}: {power_help(say, phase, power)}"
    for clause in card.scoring:
        yield clause_help(say, cards, clause)
    if clauses_overlap(cards, card):
        yield say("rftg-help-first-clause")
