"""Finding a unit, a faction, a technology or an extra from what a person typed, in either language."""

import re
from difflib import get_close_matches
from functools import cache
from typing import Literal, NamedTuple
from unicodedata import normalize

from starhall.games.ti4.components.box import FACTIONS, TECHNOLOGIES, UNITS
from starhall.games.ti4.odds.matchup import EXTRAS, UNIT_NAMES
from starhall.kernel.language import LANGUAGES, phrasebook

Sort = Literal["unit", "faction", "technology", "extra", "word"]
WORDS = ("space", "ground", "nebula", "damaged", "upgraded", "use", "and")
_SHORTEST_BEGINNING = 4


class Meaning(NamedTuple):
    sort: Sort
    id: str
    faction: str | None = None
    """Of a unit that was called by its own name."""


def unaccented(text: str) -> str:
    letters = normalize("NFKD", text.casefold().replace("ł", "l"))
    return re.sub("[\u0300-\u036f'’]", "", letters).replace("armour", "armor").replace("defence", "defense")


def plain(text: str) -> str:
    return "".join(filter(str.isalnum, unaccented(text)))


@cache
def _known() -> dict[str, tuple[Meaning, str]]:
    """By plain spelling: what it means, and how it is properly written. Later entries win."""
    known: dict[str, tuple[Meaning, str]] = {}
    for language in LANGUAGES:
        say = phrasebook(language)
        entries = [
            *((Meaning("technology", it), it, "name") for it in TECHNOLOGIES if not TECHNOLOGIES[it].unit),
            *((Meaning("extra", it), it, "name") for it in EXTRAS if it not in UNITS),
            *((Meaning("faction", it), it, part) for it in FACTIONS for part in ("name", "short")),
            *(
                (Meaning("unit", it.type, it.faction), it.id, "name")
                for it in UNITS.values()
                if it.faction and it.type in UNIT_NAMES
            ),
            *((Meaning("unit", it), it, "name") for it in UNIT_NAMES),
        ]
        for meaning, component, part in entries:
            name = re.sub(" II?$", "", say(f"ti4-{part}-{component}"))
            for text in (re.sub("_[12]$", "", component), name) if language == "en" else (name,):
                known[plain(text)] = known[plain(re.sub("(?i)^the[ _]", "", text))] = meaning, name
        for meaning in (*(Meaning("unit", it) for it in UNIT_NAMES), *(Meaning("word", it) for it in WORDS)):
            spellings = say(f"ti4-odds-spellings-{meaning.id}").split(", ")
            known |= {plain(it): (meaning, spellings[0]) for it in spellings}
    return known


def meaning_of(spelling: str) -> Meaning | None:
    """Of a plain spelling, or of its English plural."""
    known = _known()
    found = known.get(spelling) or known.get(spelling.removesuffix("s"))
    return found[0] if found else None


def begun(spelling: str) -> Meaning | None:
    """The one thing whose name begins so, as `duranium` does."""
    if len(spelling) < _SHORTEST_BEGINNING:
        return None
    meanings = {meaning for text, (meaning, _) in _known().items() if text.startswith(spelling)}
    return meanings.pop() if len(meanings) == 1 else None


def likely(text: str, sort: Sort | None = None) -> str | None:
    """What a misspelling may have meant."""
    known = {it: name for it, (meaning, name) in _known().items() if sort in (None, meaning.sort)}
    return next((known[it] for it in get_close_matches(plain(text[:60]), known, n=1, cutoff=0.75)), None)
