"""The short way to write one side of a battle: `sol, 2 carrier II, 6 fighters, 1 damaged dreadnought`."""

import re
from collections import Counter
from collections.abc import Callable

from starhall.games.ti4.components.box import UNITS
from starhall.games.ti4.odds.matchup import EXTRAS, Party
from starhall.games.ti4.odds.names import Meaning, begun, likely, meaning_of, unaccented
from starhall.kernel.errors import quoted

MOST_LETTERS = 1000
_TOKENS = re.compile(r"(?<![^\s(])-[0-9]+|[0-9]+(?:\.[0-9]+)?|[^\W\d_]+|[^\W_]")
_LEVELS = {"i": 1, "ii": 2}
_LONGEST_NAME = 8
"""In tokens."""

Complain = Callable[..., None]


def _is_number(token: str) -> bool:
    return token[-1] in "0123456789"


class _Notation:
    def __init__(self, complain: Complain) -> None:
        self.complain = complain
        self.factions: list[str] = []
        self.units: Counter[str] = Counter()
        self.damaged: Counter[str] = Counter()
        self.levels: dict[str, set[int]] = {}
        self.bare_upgrades: list[str] = []
        """As in `cruiser II`: one cruiser, unless they are counted elsewhere."""
        self.technologies: list[str] = []
        self.uses: list[str] = []
        self.settings: set[str] = set()
        self.last_unit: str | None = None

    def read_item(self, text: str) -> None:
        # `cruiser2` and `cruiser_2` are the upgrade, while `cruiser: 2` and `cruiser x2` are two.
        spelled = re.sub(r"(?<=[a-z][a-wyz])_?([12])\b", lambda it: " " + "i" * int(it[1]), unaccented(text))
        spelled = re.sub(r"[:=*×]\s*([0-9]+)\s*$", r" x \1", spelled)
        tokens = _TOKENS.findall(spelled)
        while tokens and self._read_phrase(tokens, quoted(text.strip())):
            pass

    def _read_phrase(self, tokens: list[str], item: str) -> bool:
        """Takes a count, some words and a name off the front. False after a mistake."""
        count, words = None, set[str]()
        while tokens:
            if count is None and _is_number(tokens[0]):
                if (count := self._count(tokens.pop(0), item)) is None:
                    return False
                if tokens[:1] == ["x"]:
                    del tokens[0]
            elif (meaning := _take_name(tokens)) is None:
                unknown = " ".join(it for it in tokens if not _is_number(it) and it not in _LEVELS)
                self.complain("unknown", item=item, likely=likely(unknown))
                return False
            elif meaning.sort != "word":
                return self._enter(meaning, count, words, tokens, item)
            elif meaning.id in ("space", "ground", "nebula"):
                self.settings.add(meaning.id)
            else:
                words.add(meaning.id)
        if "damaged" in words and self.last_unit:  # As in `3 dreadnought (1 damaged)`.
            self.damaged[self.last_unit] += self.units[self.last_unit] if count is None else count
        elif count is not None or words - {"and"}:
            self.complain("of-what", item=item)
        return False

    def _count(self, token: str, item: str) -> int | None:
        if token.isdigit():
            return int(token)
        self.complain("count", item=item)
        return None

    def _enter(self, name: Meaning, count: int | None, words: set[str], rest: list[str], item: str) -> bool:
        level = 2 if "upgraded" in words else None
        # The Polish `i` is also `and`.
        if name.sort == "unit" and rest and (rest[0] == "ii" or rest == ["i"]):
            level = _LEVELS[rest.pop(0)]
        counted = len(rest) == 2 and rest[0] == "x"
        if (counted or len(rest) == 1) and _is_number(rest[-1]):
            if count is not None or (rest == ["2"] and name.sort == "unit" and level is None):
                self.complain("ambiguous", item=item)
                return False
            if (count := self._count(rest[-1], item)) is None:
                return False
            rest.clear()
        if name.sort == "unit" and "use" in words:
            ability = [
                it.id for it in UNITS.values() if (it.type, it.faction) == name[1:] and it.id in EXTRAS
            ]
            name = Meaning("extra", ability[0], name.faction) if ability else name
        if name.faction:
            self.factions.append(name.faction)
        if name.sort == "unit":
            self._enter_unit(name.id, count, level, "damaged" in words)
        elif name.sort == "extra":
            self.uses += [name.id] * min(1 if count is None else count, MOST_LETTERS)
        elif count is not None:
            self.complain("uncounted", item=item)
            return False
        else:
            (self.factions if name.sort == "faction" else self.technologies).append(name.id)
        return True

    def _enter_unit(self, unit: str, count: int | None, level: int | None, damaged: bool) -> None:
        self.last_unit = unit
        if level:
            self.levels.setdefault(unit, set()).add(level)
        if count is None and level == 2 and not damaged:
            self.bare_upgrades.append(unit)
            return
        self.units[unit] += 1 if count is None else count
        if damaged:
            self.damaged[unit] += 1 if count is None else count

    def party(self) -> Party:
        factions = list(dict.fromkeys(self.factions))
        if len(factions) > 1:
            self.complain("two-factions", names={"first": factions[0], "second": factions[1]})
        for unit in self.levels:
            if len(self.levels[unit]) > 1:
                self.complain("two-levels", names={"name": unit})
        units = dict.fromkeys(self.bare_upgrades, 1) | self.units
        upgrades = tuple(unit for unit, levels in self.levels.items() if 2 in levels)
        return Party(
            next(iter(factions), None),
            units,
            upgrades,
            tuple(self.technologies),
            dict(self.damaged),
            tuple(self.uses),
        )


def _take_name(tokens: list[str]) -> Meaning | None:
    """The longest that the tokens begin with."""
    for length in range(min(len(tokens), _LONGEST_NAME), 0, -1):
        spelling = "".join(tokens[:length])
        # Only whole words make a beginning: in `dreadnought i`, the `i` begins no `dreadnoughtii`.
        if meaning := meaning_of(spelling) or (begun(spelling) if len(tokens[length - 1]) > 2 else None):
            del tokens[:length]
            return meaning
    return None


def read_notation(text: str, complain: Complain) -> tuple[Party, set[str]]:
    """The side, and any of `space`, `ground` and `nebula` that it mentions."""
    notation = _Notation(complain)
    if len(text) > MOST_LETTERS:
        complain("too-long", most=MOST_LETTERS)
    elif not any(map(str.isalnum, text)):
        complain("empty")
    else:
        for item in re.split(r"[,;+&/\n()]", text.replace("ight/", "ight ")):
            notation.read_item(item)
    return notation.party(), notation.settings
