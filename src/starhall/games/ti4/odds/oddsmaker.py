"""The tool `odds`, as `kernel.tools` describes it."""

from typing import TYPE_CHECKING, Any

from msgspec import Struct

from starhall.games.ti4.odds import exact
from starhall.games.ti4.odds.answer import Answer, answer_of
from starhall.games.ti4.odds.asking import battle_asked
from starhall.games.ti4.odds.checking import read_matchup
from starhall.games.ti4.odds.matchup import (
    EXTRAS,
    GROUND_TECHNOLOGIES,
    MOST_UNITS,
    SPACE_TECHNOLOGIES,
    UNIT_NAMES,
    Extra,
    Matchup,
)
from starhall.games.ti4.odds.model import Battle
from starhall.games.ti4.odds.report import report
from starhall.games.ti4.odds.sampling import sample
from starhall.games.ti4.odds.staging import battle_of
from starhall.kernel.language import Phrasebook
from starhall.kernel.machine import Machine
from starhall.kernel.records import Seat

if TYPE_CHECKING:
    from rich.console import RenderableType

QUICK_UNITS = 30
"""Of both sides together."""


class Menu(Struct, frozen=True):
    """What a calculator can offer."""

    units: tuple[str, ...]
    most_units: int
    technologies: dict[str, tuple[str, ...]]
    """By place."""
    extras: tuple[Extra, ...]


class BattleOddsmaker:
    menu_type, answer_type = Menu, Answer

    def menu(self) -> Menu:
        technologies = {"space": SPACE_TECHNOLOGIES, "ground": GROUND_TECHNOLOGIES}
        return Menu(UNIT_NAMES, MOST_UNITS, dict(technologies), tuple(EXTRAS.values()))

    def read(self, say: Phrasebook, record: Any) -> Matchup:
        return read_matchup(say, record)

    def is_quick(self, battle: Matchup | Battle) -> bool:
        if isinstance(battle, Battle):
            return sum(sum(army.force.units) for army in battle.armies) <= QUICK_UNITS
        units = sum(sum(party.units.values()) for party in battle.parties)
        return units <= QUICK_UNITS and not battle.beyond_exact

    def solve(self, battle: Matchup | Battle, samples: int | None = None) -> Answer:
        if isinstance(battle, Battle):
            return answer_of(exact.solve(battle))
        return answer_of(sample(battle, samples) if battle.beyond_exact else exact.solve(battle_of(battle)))

    def report(self, say: Phrasebook, battle: Matchup, answer: Answer) -> "RenderableType":
        return report(say, battle, answer)

    def in_play(self, machine: Machine, seat: Seat | None, question: Any) -> Battle | None:
        return battle_asked(machine, seat, question)


ODDSMAKER = BattleOddsmaker()
