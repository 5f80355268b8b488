"""Reads a battle from JSON, in which a side is a record or the short notation, and gathers every mistake."""

from collections import Counter
from collections.abc import Container
from difflib import get_close_matches
from functools import partial
from typing import Any

import msgspec

from starhall.games.ti4.components.box import COMMAND_TOKENS, FACTIONS, NON_FIGHTER_SHIPS, TECHNOLOGIES
from starhall.games.ti4.hands import HAND_LIMIT
from starhall.games.ti4.odds.matchup import (
    EXTRAS,
    MOST_UNITS,
    UNIT_NAMES,
    Matchup,
    Party,
    sheet_for,
    upgrade_of,
)
from starhall.games.ti4.odds.names import Sort, likely, meaning_of, plain
from starhall.games.ti4.odds.notation import Complain, read_notation
from starhall.games.ti4.odds.staging import stage
from starhall.kernel.errors import StarhallError, quoted
from starhall.kernel.language import Phrasebook
from starhall.kernel.records import Message, message

SIDES = ("attacker", "defender")
_IDS: dict[Sort, Container[str]] = {
    "unit": UNIT_NAMES,
    "faction": FACTIONS,
    "technology": TECHNOLOGIES,
    "extra": EXTRAS,
}
"""These are taken without loading the names of both languages, which is slow."""
_MOST_ENTRIES = 100
"""In one list or table of a side."""


def read_matchup(say: Phrasebook, record: Any) -> Matchup:
    """`say` gives the names that the mistakes mention."""
    mistakes: list[Message] = []

    def complain(side: str | None, key: str, names: dict[str, str] | None = None, **args: Any) -> None:
        for arg, it in (names or {}).items():
            args[arg] = say(f"ti4-short-{it}" if say.knows(f"ti4-short-{it}") else f"ti4-name-{it}")
        if (mistake := message(f"ti4-odds-{key}", side=side, **args)) not in mistakes:
            mistakes.append(mistake)

    if not isinstance(record, dict):
        raise StarhallError(message("ti4-odds-not-a-battle", value=quoted(record)))
    settings = _settings(record, partial(complain, None))
    parties = []
    for side in SIDES:
        given, at_side, before = record.get(side), partial(complain, side), len(mistakes)
        party = Party()
        if isinstance(given, str):
            party, mentioned = read_notation(given, at_side)
            settings |= mentioned
        elif isinstance(given, dict):
            party = _party(given, at_side)
        else:
            at_side("not-a-side")
        _check(party, at_side, whole=len(mistakes) == before)
        parties.append(party)
    if {"space", "ground"} <= settings:
        complain(None, "two-places")
    defenders = {unit for unit, number in parties[1].units.items() if number}
    on_ground = "ground" in settings or (
        settings.isdisjoint(("space", "nebula")) and {"infantry"} <= defenders <= {"infantry", "pds"}
    )
    matchup = Matchup(parties[0], parties[1], "ground" if on_ground else "space", "nebula" in settings)
    for number, name in enumerate(SIDES) if not mistakes else ():
        _check_in_place(matchup, number, partial(complain, name))
    if mistakes:
        raise StarhallError(*mistakes)
    return matchup


def _settings(record: dict[str, Any], complain: Complain) -> set[str]:
    """Fields of the user's own are left alone, unless they look like a misspelling of ours."""
    known = Matchup.__struct_fields__
    for field in record:
        if field not in known and get_close_matches(field.lower()[:40], known, n=1, cutoff=0.75):
            complain("field", field=quoted(field), known=", ".join(known))
    settings, place, nebula = set(), record.get("place"), record.get("nebula")
    if isinstance(place, str) and plain(place) in ("space", "ground"):
        settings.add(plain(place))
    elif place is not None:
        complain("place", value=quoted(place))
    if nebula is True:
        settings.add("nebula")
    elif nebula is not None and nebula is not False:
        complain("nebula", value=quoted(nebula))
    return settings


def _count(given: Any) -> int | None:
    """Spreadsheets write 2 as `2.0` or as `"2"`."""
    try:
        number = msgspec.convert(given, int, strict=False)
    except msgspec.ValidationError:
        return None
    return number if number >= 0 else None


def _party(record: dict[str, Any], complain: Complain) -> Party:
    def find(field: str, sort: Sort, name: Any) -> str | None:
        if isinstance(name, str):
            if name in _IDS[sort] or (field == "upgrades" and name == "space_dock"):
                return name
            if (meaning := meaning_of(plain(name))) and meaning.sort == sort:
                return meaning.id
        complain("no-such", sort=sort, field=field, value=quoted(name), likely=likely(str(name), sort))
        return None

    def entries(field: str, kind: type[list[Any]] | type[dict[str, Any]]) -> Any:
        value = record.get(field)
        if isinstance(value, kind) and len(value) <= _MOST_ENTRIES:
            return value
        if value is not None:
            complain("not-a-list" if kind is list else "not-counts", field=field, most=_MOST_ENTRIES)
        return kind()

    def listed(field: str, sort: Sort) -> tuple[str, ...]:
        return tuple(filter(None, [find(field, sort, it) for it in entries(field, list)]))

    def counted(field: str) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for name, given in entries(field, dict).items():
            unit, number = find(field, "unit", name), _count(given)
            if number is None:
                complain("count", item=f"{quoted(name)}: {quoted(given)}")
            elif unit:
                counts[unit] += number
        return dict(counts)

    for field in [it for it in record if it not in Party.__struct_fields__][:_MOST_ENTRIES]:
        complain("field", field=quoted(field), known=", ".join(Party.__struct_fields__))
    faction = record.get("faction")
    return Party(
        None if faction in (None, "") else find("faction", "faction", faction),
        counted("units"),
        listed("upgrades", "unit"),
        listed("technologies", "technology"),
        counted("damaged"),
        listed("uses", "extra"),
    )


def _check(party: Party, complain: Complain, whole: bool) -> None:
    """Unless the side was read `whole`, what it seems to lack may only have been misspelt."""
    if (number := sum(party.units.values())) > MOST_UNITS:
        complain("too-many", count=quoted(number, 12), most=MOST_UNITS)
    if party.units.get("flagship", 0) > 1:
        complain("two-flagships")
    for unit in party.upgrades:
        if upgrade_of(party.faction, unit) is None:
            complain("no-upgrade", names={"name": unit})
    for name, times in Counter(party.uses).items():
        if times > EXTRAS[name].most:
            complain("too-often", names={"name": name}, most=EXTRAS[name].most)
    if not whole:
        return
    units = sheet_for(party).units
    if party.units.get("flagship") and "flagship" not in units:
        complain("whose-flagship")
    for unit, number in party.damaged.items():
        if number > party.units.get(unit, 0):
            complain("too-damaged", names={"name": unit})
        elif number and unit in units and not units[unit].sustain_damage:
            complain("cannot-be-damaged", names={"name": unit})
    for name in party.uses:
        # The Nekro Virus can copy a faction's technology, but not its abilities.
        owners = (EXTRAS[name].faction, "nekro" if name in TECHNOLOGIES else EXTRAS[name].faction)
        if (faction := EXTRAS[name].faction) and party.faction not in owners:
            complain("other-faction", names={"name": name, "faction": faction})


def _check_in_place(matchup: Matchup, side: int, complain: Complain) -> None:
    party, extras = matchup.parties[side], matchup.extras(side)
    for name in extras:
        if EXTRAS[name].side not in ("both", SIDES[side]):
            complain("other-side", names={"name": name})
    if (
        matchup.nebula
        and matchup.place == "space"
        and party.faction == "nekro"
        and party.units.get("flagship")
    ):
        units = sheet_for(party).units
        if party.units.get("infantry", 0) > sum(units[it].capacity * n for it, n in party.units.items() if n):
            complain("no-room")
    if matchup.beyond_exact:
        # The game's own limits hold in a battle that it plays out.
        if sum(times for name, times in extras.items() if EXTRAS[name].kind == "card") > HAND_LIMIT:
            complain("too-many-cards", most=HAND_LIMIT)
        forces = stage(matchup).players[side].units.values()
        if sum(n for it in forces for piece, n in it.items() if piece in NON_FIGHTER_SHIPS) > COMMAND_TOKENS:
            complain("too-many-to-sample", most=COMMAND_TOKENS)


def idle(matchup: Matchup, side: int) -> list[str]:
    """What a side lists that plays no part in this battle."""
    party, sources = matchup.parties[side], sheet_for(matchup.parties[side]).sources
    has_flagship = party.units.get("flagship")
    if matchup.place == "space":
        unused: tuple[str, ...] = () if has_flagship and "the_alastor" in sources else ("infantry",)
    elif side == 0:
        unused = ("pds",) if has_flagship and "matriarch" in sources else ("pds", "fighter")
    else:
        unused = tuple(it for it in UNIT_NAMES if it not in ("infantry", "pds"))
    return [
        *(it for it in unused if party.units.get(it)),
        *(it for it in dict.fromkeys(party.uses) if it not in matchup.extras(side)),
    ]
