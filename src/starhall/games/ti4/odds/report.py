"""A battle's odds in words, for a terminal. It repeats the battle, to show how it was understood."""

from collections import Counter

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from starhall.games.ti4.odds.answer import Answer
from starhall.games.ti4.odds.checking import SIDES, idle
from starhall.games.ti4.odds.matchup import UNIT_NAMES, Matchup, Party, sheet_for
from starhall.kernel.language import Phrasebook

BAR = 30
COLORS = {"attacker": "red", "draw": "white", "defender": "blue"}


def _decimal(say: Phrasebook, number: float, digits: int) -> str:
    return f"{number:.{digits}f}".replace(".", say("ti4-odds-decimal-mark"))


def _percent(say: Phrasebook, chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    shown = chance if chance in (0, 1) else min(max(chance, 0.001), 0.999)
    sign = "<" if shown > chance + 0.0005 else ">" if shown < chance - 0.0005 else ""
    return f"{sign}{_decimal(say, 100 * shown, 1)}%"


def _name(say: Phrasebook, component: str) -> str:
    return say(f"ti4-name-{component}")


def _side(say: Phrasebook, side: str, party: Party, survivors: dict[str, float], unused: list[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, min_width=52)
    faction = [say(f"ti4-short-{party.faction}")] if party.faction else []
    table.add_column(": ".join([say(f"ti4-odds-{side}"), *faction]), header_style=f"bold {COLORS[side]}")
    for column in ("start", "left"):
        table.add_column(say(f"ti4-odds-{column}"), justify="right")
    for unit in UNIT_NAMES:
        if (number := party.units.get(unit, 0)) or unit in survivors:
            name = _name(say, sheet_for(party).units[unit].id)
            if damaged := party.damaged.get(unit):
                name += f" ({say('ti4-odds-damaged-count', count=damaged)})"
            left = _decimal(say, survivors.get(unit, 0.0), 2)
            table.add_row(name, str(number), left if unit in survivors or unit not in unused else "–")
    for name, times in Counter((*dict.fromkeys(party.technologies), *party.uses)).items():
        table.add_row(Text(_name(say, name), "italic"), f"×{times}" if times > 1 else "", "")
    return table


def report(say: Phrasebook, matchup: Matchup, answer: Answer) -> Group:
    chances = Table.grid(padding=(0, 2))
    chances.add_column()
    chances.add_column(justify="right", style="bold")
    for outcome, color in COLORS.items():
        chance = getattr(answer, outcome)
        bar = Text("█" * round(BAR * chance), color)
        chances.add_row(say(f"ti4-odds-outcome-{outcome}"), _percent(say, chance), bar)
    on_ground = matchup.place == "ground"
    title = say("ti4-odds-title", place="nebula" if matchup.nebula and not on_ground else matchup.place)
    parts: list[Text | Table] = [Text(title, "bold"), chances]
    notes = [say("ti4-odds-ground-draw")] if on_ground else []
    for at, side in enumerate(SIDES):
        unused = idle(matchup, at)
        bystanders = [it for it in UNIT_NAMES if it != "infantry"] if on_ground else ["pds"]
        parts += [Text(), _side(say, side, matchup.parties[at], answer.survivors[side], unused + bystanders)]
        if unused:
            notes.append(say("ti4-odds-idle", side=side, names=", ".join(_name(say, it) for it in unused)))
    if answer.stalemate:
        notes.append(say("ti4-odds-stalemate", chance=_percent(say, answer.stalemate)))
    if answer.samples:
        names = ", ".join(_name(say, it) for it in matchup.beyond_exact)
        error = _decimal(say, 100 * answer.error, 1)
        notes.append(say("ti4-odds-sampled", samples=answer.samples, error=error, names=names))
    else:
        notes.append(say("ti4-odds-exact"))
    return Group(*parts, Text(), *map(Text, notes))
